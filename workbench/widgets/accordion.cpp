#include "workbench/widgets/accordion.hpp"

#include <algorithm>
#include <map>

#include <wx/scrolwin.h>

#include "workbench/widgets/accessibility.hpp"
#include "workbench/widgets/label.hpp"
#include "workbench/widgets/style_sheet.hpp"

namespace ludolog::workbench {
namespace {

constexpr double section_heading_height = 30;
constexpr double section_foot = 6;
/// Less than this shows too little to be of use.
constexpr double lowest_section_body = 44;

class SectionBody final : public wxScrolledCanvas {
public:
    explicit SectionBody(wxWindow* parent)
        : wxScrolledCanvas(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxVSCROLL | wxTAB_TRAVERSAL) {
        SetCanFocus(false);
        SetThemeEnabled(true);
        SetScrollRate(0, scaled(8));
        DisableKeyboardScrolling();
        keep_scrollbar_in_sight(*this);
    }

    bool AcceptsFocus() const override { return false; }
    bool AcceptsFocusFromKeyboard() const override { return true; }
};

}  // namespace

Section::Section(wxWindow* parent, const wxString& name)
    : Pane(parent, name),
      heading_(new ButtonRow(this)),
      actions_(new ButtonRow(this)),
      body_(new SectionBody(this)) {
    set_spoken_role(*this, SpokenRole::Group);
}

void Section::show_state() {
    set_spoken_name(*this, title_);
    content_->show_state();
}

void Section::show_heading() {
    heading_->show({{.label = title_,
                     .on_click = on_toggle_,
                     .icon = body_->IsShown() ? Icon::Down : Icon::Next,
                     .look = ButtonState::Look::Heading,
                     .kind = ButtonState::Kind::Switch,
                     .is_on = body_->IsShown()}});
}

void Section::show_actions(int room) {
    std::vector<ButtonState> states = action_states_;
    for (const ButtonState& state : states)
        room -= lettered_width(*this, state.label, {.scale = 0.92}) + scaled(14);
    for (ButtonState& state : states) {
        if (room < 0) {
            state.look = ButtonState::Look::Icon;
        } else {
            state.icon = Icon::None;
        }
    }
    actions_->show(std::move(states));
}

int Section::height_for(int width) const {
    return scaled(section_heading_height) + content_->height_for(width) + scaled(section_foot);
}

bool Section::Layout() {
    if (content_ == nullptr) return true;
    const wxSize size = GetSize();
    const int top = scaled(section_heading_height);
    const int margin = scaled(7);
    body_->Show(size.y > top);
    show_heading();
    show_actions(size.x - 2 * margin - heading_->unwrapped_width());
    const int actions = actions_->unwrapped_width();
    place(*heading_, {margin, scaled(3), size.x - 2 * margin - actions, top - scaled(4)});
    place(*actions_, {size.x - margin - actions, scaled(3), actions, top - scaled(4)});
    if (!body_->IsShown()) return true;
    place(*body_, {0, top, size.x, size.y - top});
    lay_out_content();
    return true;
}

void Section::lay_out_content() {
    auto& body = static_cast<SectionBody&>(*body_);
    const wxSize room = body.GetSize();
    const int width = content_->height_for(room.x) > room.y ? room.x - scrollbar_width : room.x;
    const wxSize size(width, content_->height_for(width));
    if (content_->GetSize() != size) body.SetVirtualSize(1, size.y);
    place(*content_, {body.CalcScrolledPosition({0, 0}), size});
}

Section* Accordion::add_section(const wxString& name) {
    auto* section = new Section(this, name);
    section->on_toggle_ = [this, section] { toggle(*section); };
    sections_.push_back(section);
    by_priority_.push_back(section);
    return section;
}

void Accordion::toggle(Section& section) {
    section.is_folded_ = section.body()->IsShown();
    by_priority_ = sections_;
    if (!section.is_folded_)
        std::ranges::stable_partition(by_priority_, [&](Section* each) { return each == &section; });
    Layout();
}

void Accordion::show_state() {
    bool is_first = true;
    for (Section* section : sections_) {
        if (!section->IsShown()) continue;
        set_style(*section, "rule-above", !std::exchange(is_first, false));
        section->show_state();
    }
}

bool Accordion::Layout() {
    const wxSize size = GetSize();
    const int heading = scaled(section_heading_height);
    int left_over = size.y - heading * static_cast<int>(std::ranges::count_if(sections_, &Section::IsShown));
    std::map<const Section*, int> bodies;
    for (const Section* section : by_priority_) {
        if (!section->IsShown() || section->is_folded_) continue;
        const int wanted = section->height_for(size.x) - heading;
        if (left_over < std::min(wanted, scaled(lowest_section_body))) continue;
        bodies[section] = std::min(wanted, left_over);
        left_over -= bodies[section];
    }
    int y = 0;
    for (Section* section : sections_) {
        if (!section->IsShown()) continue;
        place(*section, {0, y, size.x, heading + bodies[section]});
        y += heading + bodies[section];
    }
    return true;
}

}  // namespace ludolog::workbench
