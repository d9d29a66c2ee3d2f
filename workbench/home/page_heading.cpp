#include "workbench/home/page_heading.hpp"

#include "workbench/widgets/theme.hpp"

namespace ludolog::workbench {

PageHeading::PageHeading(wxWindow* parent, Kind kind)
    : Pane(parent, "heading"),
      kind_(kind),
      picture_(new Thumbnail(this)),
      title_(new Label(this, Label::Kind::Caption,
                       {.scale = kind == Kind::Section ? 1.2 : 1.95, .is_bold = true})),
      subtitle_(new Label(this, Label::Kind::Caption, {.is_quiet = true})),
      buttons_(new ButtonRow(this)) {
    set_spoken_role(*title_, SpokenRole::Heading);
    constexpr std::array heights{52, 104, 32};
    SetMinSize({1, scaled(heights.at(static_cast<std::size_t>(kind)))});
}

void PageHeading::show(Content content) {
    picture_->show(std::move(content.draw), tr("A picture of {title}", content.title));
    title_->show(content.title);
    subtitle_->show(content.subtitle);
    subtitle_->Show(!content.subtitle.empty());
    buttons_->show(std::move(content.buttons));
}

bool PageHeading::Layout() {
    const wxSize size = GetSize();
    const int line = scaled(32);
    const int left = picture_->IsShown() ? size.y + scaled(16) : 0;
    const int buttons_width = buttons_->unwrapped_width();
    const int width = size.x - left - (kind_ == Kind::Story ? 0 : buttons_width);
    place(*picture_, {0, 0, size.y, size.y});
    picture_->draw_if_stale();
    place(*title_, {left, 0, width, line});
    // A long subtitle passes below the buttons.
    const bool is_long = subtitle_->IsShown() && subtitle_->unwrapped_width() > width;
    place(*subtitle_, {left, line, is_long ? size.x - left : width, scaled(kind_ == Kind::Story ? 26 : 20)});
    place(*buttons_, kind_ == Kind::Story
                         ? wxRect(left, size.y - line, width, line)
                         : wxRect(left + width, is_long ? 0 : (size.y - line) / 2, buttons_width, line));
    return true;
}

}  // namespace ludolog::workbench
