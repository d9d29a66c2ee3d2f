#include <limits>

#include <wx/slider.h>

#include "workbench/model/shortcut_names.hpp"
#include "workbench/panels/panels.hpp"
#include "workbench/widgets/accessibility.hpp"
#include "workbench/widgets/buttons.hpp"
#include "workbench/widgets/label.hpp"
#include "workbench/widgets/style_sheet.hpp"
#include "workbench/widgets/surface.hpp"

namespace ludolog::workbench {
namespace {

/// A dot over the slider for each undo. GTK's own marks would make it taller, and catch the knob.
class UndoMarks final : public Surface {
public:
    UndoMarks(wxWindow* parent, const TabHistory& history)
        : Surface(parent, "undos", &Theme::panel), history_(history) {
        set_spoken_role(*this, SpokenRole::Chart);
        set_spoken_name(*this, tr("Undos"));
    }

private:
    double compose(Scene& scene) override {
        const std::vector<Record>& records = history_.tree().records();
        double x = slider_inset / interface_scale();
        const double pitch =
            (room().width - 2 * x) / static_cast<double>(std::max<std::size_t>(1, records.size()));
        if (pitch < 4) return 0;
        Path marks;
        for (const Record& record : records) {
            x += pitch;
            if (record.kind == Record::Kind::Move) marks.add(Path::circle({x, room().height - 2}, 1.8));
        }
        scene.fill(std::move(marks), theme().warning);
        return 0;
    }

    const TabHistory& history_;
};

class Timeline final : public Pane {
public:
    Timeline(wxWindow* parent, const TabHistory& history, Playback& playback)
        : Pane(parent, "timeline"),
          playback_(playback),
          buttons_(new ButtonRow(this, 2)),
          marks_(new UndoMarks(this, history)),
          slider_(new wxSlider(this, wxID_ANY, 0, 0, 1)),
          count_(new Label(this, Label::Kind::RightCaption, quiet_lettering)) {
        set_style(*this, "side");
        set_style(*this, "rule-above");
        set_style(*slider_, "timeline");
        set_spoken_role(*this, SpokenRole::ToolBar);
        set_spoken_name(*this, tr("Playback"));
        set_spoken_name(*slider_, tr("Timeline"));
        SetMinSize({-1, scaled(height)});
        slider_->SetName("track");
        slider_->Bind(wxEVT_SLIDER, [this](wxCommandEvent&) {
            playback_.seek(static_cast<std::size_t>(slider_->GetValue()));
        });
    }

    void show_state() override {
        const int length = as_slider_value(playback_.length());
        buttons_->show(buttons(length > 0));
        slider_->Enable(length > 0);
        if (slider_->GetMax() != std::max(1, length)) {
            slider_->SetRange(0, std::max(1, length));
            slider_->SetPageSize(std::max(1, length / 10));
        }
        slider_->SetValue(as_slider_value(playback_.position()));
        count_->show(fmt::format("{} / {}", playback_.position(), playback_.length()));
        marks_->recompose();
    }

    bool Layout() override {
        const wxSize size = GetSize();
        const int buttons = buttons_->unwrapped_width();
        // By the number of digits alone, so that the slider stays put under the pointer.
        const int count = scaled(18 + 17 * static_cast<double>(fmt::format("{}", playback_.length()).size()));
        const int left = buttons + scaled(18);
        const int right = size.x - count - scaled(panel_padding);
        const int top = (size.y - slider_height) / 2;
        place(*buttons_, {scaled(10), scaled(5), buttons, buttons_->height_for(buttons)});
        place(*marks_, {left, 1, right - left, top - 1});
        place(*slider_, {left, top, right - left, slider_height});
        place(*count_, {right, 1, count, size.y - 1});
        return true;
    }

private:
    static constexpr double height = 42;
    static constexpr int slider_height = 22;

    static int as_slider_value(std::size_t count) {
        return static_cast<int>(std::min<std::size_t>(count, std::numeric_limits<int>::max()));
    }

    std::vector<ButtonState> buttons(bool has_records) {
        const std::string speed =
            playback_.speed() < 1 ? "½×" : fmt::format("{}×", static_cast<int>(playback_.speed()));
        const auto next_speed = [this] {
            playback_.next_speed();
            show_state();
        };
        const bool runs = playback_.is_running();
        return {icon_action(
                    Icon::First, tr("To the start"), "", [this] { playback_.seek(0); }, has_records),
                icon_action(
                    Icon::Previous, tr("Earlier"), spell_shortcut("Alt+Left"),
                    [this] { playback_.nudge(-1); }, has_records),
                icon_action(
                    runs ? Icon::Pause : Icon::Play, runs ? tr("Pause the playback") : tr("Play back"),
                    spell_shortcut("Ctrl+P"), [this] { playback_.toggle(); }, has_records),
                icon_action(
                    Icon::Next, tr("Later"), spell_shortcut("Alt+Right"), [this] { playback_.nudge(1); },
                    has_records),
                icon_action(
                    Icon::Last, tr("To the present"), "", [this] { playback_.seek(playback_.length()); },
                    has_records),
                {.label = speed,
                 .on_click = next_speed,
                 .tip = tr("Playback speed"),
                 .look = ButtonState::Look::Segment,
                 .spoken_name = tr("Playback speed {speed}", speed),
                 .least_width = 54}};
    }

    Playback& playback_;
    ButtonRow* buttons_;
    Surface* marks_;
    wxSlider* slider_;
    Label* count_;
};

}  // namespace

Pane* make_timeline(wxWindow* parent, const TabHistory& history, Playback& playback) {
    return new Timeline(parent, history, playback);
}

}  // namespace ludolog::workbench
