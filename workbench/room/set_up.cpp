#include "workbench/room/set_up.hpp"

#include <wx/dirdlg.h>
#include <wx/display.h>
#include <wx/filedlg.h>

#include "domain/core/text.hpp"
#include "workbench/camera/devices.hpp"
#include "workbench/room/preview.hpp"
#include "workbench/room/projector_window.hpp"
#include "workbench/room/set_up_parts.hpp"
#include "workbench/widgets/keys.hpp"
#include "workbench/widgets/strings.hpp"
#include "workbench/widgets/style_sheet.hpp"

namespace ludolog::workbench {
namespace {

using camera::Magnet;

constexpr double margin = 28;
constexpr double steps_width = 400;

ButtonState choice(std::string label, bool is_chosen, std::function<void()> on_click, std::string tip = {}) {
    return {.label = std::move(label),
            .on_click = std::move(on_click),
            .tip = std::move(tip),
            .kind = ButtonState::Kind::Choice,
            .is_on = is_chosen};
}

Scene swatch_of(Colour shade) {
    Scene scene(24, 24);
    scene.add({Path::circle(scene.box().centre(), 11), shade, theme().line, 1});
    return scene;
}

/// A video file, or a folder of pictures, to stand in for a camera.
std::optional<fs::path> ask_for_recording(wxWindow* parent, bool is_folder) {
    const wxString path =
        is_folder ? wxDirSelector(to_wx(tr("Choose a folder of pictures")), "", wxDD_DIR_MUST_EXIST,
                                  wxDefaultPosition, parent)
                  : wxFileSelector(to_wx(tr("Choose a video")), "", "", "", to_wx(tr("All files") + "|*"),
                                   wxFD_OPEN | wxFD_FILE_MUST_EXIST, parent);
    return path.empty() ? std::nullopt : std::optional(path_from_wx(path));
}

class SetUp final : public Pane {
public:
    SetUp(wxWindow* parent, CameraSession& camera) : Pane(parent, "set-up"), camera_(camera) {
        set_style(*this, "ground");
        set_spoken_role(*this, SpokenRole::Group);
        set_spoken_name(*this, tr("Play with real magnets"));
        Hide();
        // From the projector's window.
        Bind(wxEVT_KEY_DOWN, &SetUp::start_on_enter, this);
    }

    void SetFocus() override {
        show_state();
        if (preview_ != nullptr) preview_->SetFocus();
    }

    void show_state() override {
        if (!camera_.is_setting_up()) {
            if (preview_ != nullptr) preview_->show(nullptr, false);
            return;
        }
        // Most documents never have a camera.
        if (preview_ == nullptr) build();
        show_projector_step();
        show_camera_step();
        show_start_step();
        show_colours();
        preview_->show(camera_.report(), taught_.has_value());
        Layout();
    }

    bool Layout() override {
        if (preview_ == nullptr) return true;
        const int top = scaled(margin + 58);
        // Long texts in a low window take their room from the preview.
        int steps = scaled(steps_width);
        while (top + steps_->height_for(steps) > GetSize().y && steps < GetSize().x * 3 / 5)
            steps += scaled(20);
        const int left = scaled(2 * margin) + steps;
        const int width = std::max(scaled(120), GetSize().x - left - scaled(margin));
        place(*title_, {scaled(margin), scaled(margin), GetSize().x - scaled(2 * margin), scaled(34)});
        place(*steps_, {scaled(margin), top, steps, steps_->height_for(steps)});
        const wxSize size = preview_->size_within({width, std::max(scaled(90), GetSize().y - scaled(290))});
        place(*preview_, {wxPoint(left, top), size});
        place(*colours_, {left, top + size.y, width, colours_->height_for(width)});
        return true;
    }

private:
    void build() {
        title_ = new Label(this, Label::Kind::Caption, {.scale = 1.8, .is_bold = true});
        title_->show(tr("Play with real magnets"));
        set_spoken_role(*title_, SpokenRole::Heading);
        steps_ = new Column(this);
        projector_step_ = steps_->add(new SetUpStep(steps_, 1, tr("Switch on the projector")), {});
        camera_step_ = steps_->add(new SetUpStep(steps_, 2, tr("Aim the camera")), {.gap_above = 22});
        start_step_ = steps_->add(new SetUpStep(steps_, 3, trc("verb", "Start")), {.gap_above = 10});
        // Room for three lines, so that the buttons below stay where they are while the camera is moved.
        Column* remarks = camera_step_->body().add(new Column(&camera_step_->body()), {.gap_above = 12});
        remarks->SetMinSize({1, scaled(60)});
        camera_remark_ = remarks->add(new RemarkLine(remarks), {});
        size_remark_ = remarks->add(new RemarkLine(remarks), {.gap_above = 8});
        Column& pace = start_step_->body();
        pace_buttons_ = pace.add(new ButtonRow(&pace), {.gap_above = 18});
        pace_text_ = pace.add(new Label(&pace, Label::Kind::Message, quiet_lettering), {.gap_above = 8});

        preview_ = new Preview(this, [this](camera::Pixel pixel) { teach(pixel); });
        preview_->Bind(wxEVT_KEY_DOWN, [this](wxKeyEvent& event) {
            if (taught_) return event.Skip();
            start_on_enter(event);
        });
        colours_ = new Column(this);
        colours_->add(new Label(colours_, Label::Kind::Message, quiet_lettering), {.gap_above = 14})
            ->show(
                tr("Magnets that are recognised get a ring. If yours have unusual shades, pick a colour here "
                   "and click such a magnet in the preview."));
        swatches_.emplace(*colours_->add(new Flow(colours_, 4), {.gap_above = 8}));
        lesson_line_ = colours_->add(new RemarkLine(colours_), {.gap_above = 10});
    }

    void start_on_enter(wxKeyEvent& event) {
        if (key_press_of(event).value_or(KeyPress{}).key != Key::Enter) return event.Skip();
        camera_.start();
    }

    void show_projector_step() {
        const bool has_choice = wxDisplay::GetCount() > 1;
        const std::optional<unsigned> chosen = display_for(camera_.preferences().projector_display);
        std::vector<ButtonState> buttons;
        for (unsigned index = 0; has_choice && index < wxDisplay::GetCount(); ++index) {
            const wxSize size = wxDisplay(index).GetGeometry().GetSize();
            buttons.push_back(choice(
                tr("Display {number}", index + 1), chosen == index,
                [this, index] { camera_.choose_display(static_cast<int>(index)); },
                fmt::format("{} × {}", size.x, size.y)));
        }
        if (has_choice)
            buttons.push_back(choice(tr("A window"), !chosen && camera_.is_projecting(),
                                     [this] { camera_.choose_display(CameraPreferences::in_a_window); }));
        if (!has_choice && !camera_.is_projecting())
            buttons.push_back({tr("Show the picture"), [this] { camera_.show_picture(); }});
        projector_step_->show(
            sentences({tr("The whiteboard must show all of the white rectangle, with its two red chevrons."),
                       has_choice ? tr("Which display is the projector?")
                                  : tr("There is one display, so the picture is in a window: make that as "
                                       "large as you can.")}),
            camera_.can_start(), std::move(buttons));
    }

    std::vector<ButtonState> source_buttons() {
        const fs::path source = camera_.preferences().source;
        const std::vector<camera::Device> cameras = camera::list_cameras();
        std::vector<ButtonState> buttons;
        for (const camera::Device& device : cameras) {
            const bool is_chosen = source == device.path || (source.empty() && buttons.empty());
            buttons.push_back(choice(
                cameras.size() == 1 ? tr("Camera") : tr("Camera {number}", buttons.size() + 1), is_chosen,
                [this, path = device.path] { camera_.choose_source(path); }, device.name));
        }
        std::error_code ignored;
        const bool is_recording = !camera::names_a_camera(source);
        if (cameras.empty())
            buttons.push_back(choice(tr("Camera"), !is_recording, [this] { camera_.choose_source({}); }));
        for (const bool is_folder : {false, true}) {
            const bool is_chosen = is_recording && fs::is_directory(source, ignored) == is_folder;
            const auto ask = [this, is_folder] {
                if (const std::optional<fs::path> path = ask_for_recording(this, is_folder))
                    camera_.choose_source(*path);
            };
            buttons.push_back(
                choice(is_folder ? tr("Pictures…") : tr("Video…"), is_chosen, ask,
                       is_chosen ? source.string() : tr("A recording can stand in for the camera")));
        }
        // Not radio buttons, since the one that is on can be pressed to choose another recording.
        for (ButtonState& button : buttons) button.kind = ButtonState::Kind::Switch;
        return buttons;
    }

    Remark camera_remark() const {
        const std::shared_ptr<const camera::Report>& report = camera_.report();
        if (!report) return {Icon::Info, theme().accent, tr("Waiting for the camera…")};
        if (!report->outage.empty()) return {Icon::Error, theme().bad, report->outage};
        if (report->phase == camera::Phase::Watching)
            return {Icon::Tick, theme().good, tr("The camera follows the board.")};
        if (report->survey.calibration) return {Icon::Tick, theme().good, advice_for(camera::Fault::None)};
        return {Icon::Warning, theme().warning, advice_for(report->survey.fault)};
    }

    void show_camera_step() {
        camera_step_->show(
            tr("Stand it upright where nobody will knock it, with the whole rectangle filling most "
               "of its view."),
            camera_.can_start(), source_buttons());
        camera_remark_->show(camera_remark());
        const std::shared_ptr<const camera::Report>& report = camera_.report();
        size_remark_->show({Icon::Warning, theme().warning,
                            report && report->reader
                                ? warning_for(report->reader->calibration().map, report->reader->grid())
                                : ""});
    }

    void show_start_step() {
        const bool waits = camera_.preferences().waits_for_players;
        start_step_->show(tr("Stick a magnet inside a cell, and take your hand away."), false,
                          {{.label = trc("verb", "Start"),
                            .on_click = [this] { camera_.start(); },
                            .tip = tr("Enter"),
                            .icon = Icon::Play,
                            .look = ButtonState::Look::Primary,
                            .is_enabled = camera_.can_start(),
                            .least_width = 100},
                           {tr("Play with the mouse"), [this] { camera_.use_mouse(); },
                            tr("This is remembered. The camera button above the board comes back here.")}});
        pace_buttons_->show({choice(tr("Time to think"), waits, [this] { camera_.set_waiting(true); }),
                             choice(tr("Non-stop"), !waits, [this] { camera_.set_waiting(false); })});
        pace_text_->show(
            waits ? tr("The runner waits until the last magnet is placed, or one is put on its door.")
                  : tr("The runner sets off at once, and again after each death."));
    }

    void show_colours() {
        const camera::Shades shades = camera_.preferences().shades;
        std::vector<ButtonState> buttons;
        buttons.reserve(magnets::all_magnets.size() + 1);
        for (const Magnet magnet : magnets::all_magnets) {
            buttons.push_back({.label = std::string(word_for(magnet)),
                               .on_click = [this, magnet] { pick_colour(magnet); },
                               .tip = tr("Teach {colour}", word_for(magnet)),
                               .look = ButtonState::Look::Tile,
                               .kind = ButtonState::Kind::Switch,
                               .is_on = taught_ == magnet,
                               .least_width = 56});
        }
        const auto forget = [this] {
            camera_.set_shades({});
            lesson_ = {};
            SetFocus();
        };
        if (shades != camera::Shades()) buttons.push_back({tr("Usual shades"), forget});
        swatches_->show(std::move(buttons));
        for (std::size_t index = 0; index < magnets::all_magnets.size(); ++index)
            swatches_->show_picture(index, swatch_of(shades[magnets::all_magnets[index]]));
        lesson_line_->show(lesson_);
    }

    void pick_colour(Magnet magnet) {
        taught_ = taught_ == magnet ? std::nullopt : std::optional(magnet);
        lesson_ = {Icon::Info, theme().accent,
                   taught_
                       ? tr("Click a magnet that is to count as {colour}, or move the cross onto it with the "
                            "arrows and press Enter.",
                            word_for(magnet))
                       : ""};
        SetFocus();
    }

    void teach(camera::Pixel pixel) {
        const std::shared_ptr<const camera::Report> report = camera_.report();
        if (!taught_ || !report) return;
        const auto shade =
            report->reader ? report->reader->shade_at(report->frame, report->slide, pixel) : std::nullopt;
        camera::Shades shades = camera_.preferences().shades;
        const Outcome outcome =
            shade
                ? shades.teach(*taught_, *shade)
                : Refusal{tr(
                      "The magnet must be on the projected picture, and the camera must see both chevrons.")};
        if (outcome) {
            lesson_ = {Icon::Tick, theme().good,
                       tr("That shade now counts as {colour}.", word_for(*taught_))};
            taught_.reset();
            camera_.set_shades(shades);
        } else {
            lesson_ = {Icon::Warning, theme().warning, outcome.refusal().reason};
        }
        show_state();
    }

    CameraSession& camera_;
    /// The colour that the next click in the preview teaches.
    std::optional<Magnet> taught_;
    Remark lesson_;

    Label* title_ = nullptr;
    Column* steps_ = nullptr;
    SetUpStep* projector_step_ = nullptr;
    SetUpStep* camera_step_ = nullptr;
    SetUpStep* start_step_ = nullptr;
    RemarkLine* camera_remark_ = nullptr;
    RemarkLine* size_remark_ = nullptr;
    ButtonRow* pace_buttons_ = nullptr;
    Label* pace_text_ = nullptr;
    Preview* preview_ = nullptr;
    Column* colours_ = nullptr;
    std::optional<ButtonSet> swatches_;
    RemarkLine* lesson_line_ = nullptr;
};

}  // namespace

Pane* make_set_up(wxWindow* parent, CameraSession& camera) {
    return new SetUp(parent, camera);
}

}  // namespace ludolog::workbench
