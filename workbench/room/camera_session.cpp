#include "workbench/room/camera_session.hpp"

#include "domain/core/text.hpp"
#include "workbench/camera/watcher.hpp"
#include "workbench/room/projector_card.hpp"
#include "workbench/room/projector_window.hpp"

namespace ludolog::workbench {
namespace {

using camera::Phase;

/// How much a level may be stretched to fit the last calibration.
constexpr double most_stretch = 1.15;

std::string trouble_in(const camera::Report& report) {
    if (report.is_disoriented) return camera::unknown_orientation_advice();
    if (!report.outage.empty() || report.phase != Phase::Realigning) return report.outage;
    return sentences({tr("The camera is out of line with the picture."),
                      report.survey.calibration ? tr("Hold it still.") : advice_for(report.survey.fault)});
}

}  // namespace

CameraSession::CameraSession(OpenDocument& tab)
    : tab_(tab), report_is_in_(tab.services().loop, [this] { take_report(); }) {
    tab.may_run = [this] { return !holds_the_game(); };
    display_check_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) { follow_displays(); });
    tab.subscribe([this](UpdateKind /*update*/) { follow_tab(); });
    follow_tab();
}

CameraSession::~CameraSession() = default;

void CameraSession::set_listeners(std::function<void()> on_report, std::function<void(wxKeyEvent&)> on_key) {
    on_report_ = std::move(on_report);
    on_key_ = std::move(on_key);
}

void CameraSession::follow_tab() {
    if (std::exchange(session_number_, tab_.session_number()) != tab_.session_number()) begin_session();
    project();
}

void CameraSession::remember(const std::function<void(CameraPreferences&)>& change) {
    CameraPreferences changed = preferences();
    change(changed);
    changed.store_in(tab_.services().preferences);
}

std::string CameraSession::why_a_piece_is_ignored() const {
    const std::string cause = is_possible() ? pieces()->why_ignored() : "";
    return cause.empty() ? cause : sentences({tr("A crossed magnet is ignored."), cause});
}

double CameraSession::level_aspect() {
    const RealBoard board = pieces()->pieces();
    return 1.0 * board.width() / board.height();
}

/// A designer's test play, and a play that is opened again, do not wait for a camera.
void CameraSession::begin_session() {
    if (pieces() == nullptr) return switch_off();
    if (is_watching_ && std::max(level_aspect() / aspect_, aspect_ / level_aspect()) <= most_stretch)
        return watch_level();
    const bool is_fresh =
        tab_.session().tree().steps() == 0 && !tab_.document().is_test_play() && !tab_.document().read_only();
    const bool wants_camera = is_watching_ || (is_fresh && !preferences().plays_with_mouse);
    switch_off();
    is_setting_up_ = wants_camera;
    switch_on();
}

void CameraSession::bring_forward() {
    is_in_front_ = true;
    switch_on();
}

void CameraSession::put_aside() {
    is_in_front_ = false;
    const bool was_on = watcher_ != nullptr;
    if (was_on) switch_off();
    is_setting_up_ = is_setting_up_ || was_on;
}

void CameraSession::switch_on() {
    if (!is_setting_up_ || !is_in_front_ || watcher_) return;
    aspect_ = level_aspect();
    watcher_ = std::make_unique<camera::Watcher>(camera::opener_for(preferences().source),
                                                 camera::Tracker(aspect_, pieces()->pieces()),
                                                 preferences().shades, report_is_in_.sender());
    if (!projector_) display_.reset();
    // A window that cannot be put in a corner would open on top of the steps, so it waits to be asked for.
    if (!projector_ && (can_place_windows() || display_for(preferences().projector_display)))
        open_projector();
    display_check_.Start(500);
}

/// The projector may be plugged in only now, and Wayland tells late which display the workbench is on.
void CameraSession::follow_displays() {
    if (!watcher_ || is_watching_) return display_check_.Stop();
    if (display_for(preferences().projector_display) != display_) show_picture();
}

void CameraSession::take_key(wxKeyEvent& event) {
    // The way out if the picture has been sent to the display that has the steps.
    if (is_setting_up_ && display_ && event.GetKeyCode() == WXK_ESCAPE)
        return choose_display(CameraPreferences::in_a_window);
    on_key_(event);
}

void CameraSession::open_projector() {
    const auto give_up = [this] {
        tab_.player().set_running(false);
        switch_off();
        tab_.notify();
    };
    display_ = display_for(preferences().projector_display);
    projector_ = std::make_unique<ProjectorWindow>(
        aspect_, display_,
        ProjectorWindow::Handlers{[this](wxKeyEvent& event) { take_key(event); }, give_up,
                                  [this] { start(); }});
    project();
}

void CameraSession::switch_off() {
    if (is_watching_ && pieces() != nullptr) pieces()->see(std::nullopt);
    watcher_.reset();
    projector_.reset();
    report_.reset();
    trouble_.clear();
    is_setting_up_ = is_watching_ = is_about_to_run_ = false;
}

void CameraSession::set_up() {
    if (pieces() == nullptr) return;
    tab_.go_to_shown_step();
    tab_.player().dismiss_result();
    is_setting_up_ = true;
    switch_on();
    tab_.notify();
}

bool CameraSession::can_start() const {
    return is_watching_ ? trouble_.empty() : report_ && report_->survey.calibration;
}

void CameraSession::start() {
    if (!can_start()) return;
    remember([&](CameraPreferences& all) { all.plays_with_mouse = false; });
    if (!projector_) open_projector();
    is_setting_up_ = false;
    if (!std::exchange(is_watching_, true)) watch_level();
    is_about_to_run_ = true;
    tab_.notify();
}

void CameraSession::watch_level() {
    board_ = pieces()->pieces();
    pieces()->see(board_);
    watcher_->start(board_);
    // Nobody at the board has a keyboard to set it going.
    is_about_to_run_ = true;
}

void CameraSession::use_mouse() {
    remember([&](CameraPreferences& all) { all.plays_with_mouse = true; });
    switch_off();
    tab_.notify();
}

void CameraSession::choose_source(const fs::path& source) {
    remember([&](CameraPreferences& all) { all.source = source; });
    std::unique_ptr<ProjectorWindow> kept = std::move(projector_);
    switch_off();
    if (aspect_ == level_aspect()) projector_ = std::move(kept);
    set_up();
}

void CameraSession::choose_display(int display) {
    remember([&](CameraPreferences& all) { all.projector_display = display; });
    show_picture();
}

void CameraSession::show_picture() {
    open_projector();
    tab_.notify();
}

void CameraSession::set_waiting(bool waits) {
    remember([&](CameraPreferences& all) { all.waits_for_players = waits; });
    tab_.notify();
}

void CameraSession::set_shades(const camera::Shades& shades) {
    remember([&](CameraPreferences& all) { all.shades = shades; });
    if (watcher_) watcher_->set_shades(shades);
}

void CameraSession::take_report() {
    std::optional<camera::Report> report = watcher_ ? watcher_->take() : std::nullopt;
    if (!report) return;
    report_ = std::make_shared<const camera::Report>(std::move(*report));
    if (is_watching_) {
        set_trouble(trouble_in(*report_));
        follow(*report_);
        if (report_->is_settled && !holds_the_game() && std::exchange(is_about_to_run_, false)) {
            pieces()->wait_for_players(preferences().waits_for_players);
            if (!tab_.player().is_looking_back()) tab_.player().set_running(true);
            tab_.notify();
        }
    }
    if (projector_) projector_->offer_start(is_setting_up_, can_start());
    if (is_setting_up_) on_report_();
}

void CameraSession::set_trouble(std::string trouble) {
    if (trouble == trouble_) return;
    trouble_ = std::move(trouble);
    is_about_to_run_ = is_about_to_run_ || tab_.player().clock().is_running;
    tab_.player().set_running(false);

    tab_.notify();
}

/// The board is the truth, but a player who has gone back is left in peace until the game runs or
/// a magnet moves. Otherwise no `place` could ever be undone.
void CameraSession::follow(const camera::Report& report) {
    const bool has_changed = report.board != board_;
    board_ = report.board;
    pieces()->see(board_);
    const bool was_covered = std::exchange(is_piece_covered_, report.is_magnet_covered);
    pieces()->set_piece_covered(is_piece_covered_);
    const bool has_gone_back =
        tab_.session().tree().redo_target() && !tab_.player().clock().is_running && !has_changed;
    const bool may_act = !has_gone_back && !tab_.player().is_looking_back() &&
                         !tab_.playback().is_running() && !tab_.document().read_only();
    if (may_act) tab_.player().run(pieces()->catch_up());
    if (has_changed || (was_covered != is_piece_covered_ && is_waiting())) tab_.notify();
}

void CameraSession::project() {
    if (!projector_ || !watcher_) return;
    projector_->offer_start(is_setting_up_, can_start());
    if (!is_watching_ || (report_ && report_->phase == Phase::Realigning)) {
        constexpr double height = 1000;
        watcher_->show(nullptr);
        return projector_->show(std::make_shared<const Scene>(draw_calibration(aspect_ * height, height)));
    }
    pieces()->show_hint(tab_.player().is_looking_back() ? nullptr : tab_.player().hint().move());
    Scene scene = tab_.player().draw({.projection = Projection::Level});
    if (!tab_.player().clock().is_running && !is_about_to_run_ && !tab_.session().is_over())
        draw_pause_sign(scene);
    const bool has_card = tab_.player().has_just_ended() || !trouble_.empty();
    if (tab_.player().has_just_ended()) {
        draw_projector_card(scene, tab_.player().summary(), tr("Press Enter to go on."));
    } else if (has_card) {
        draw_projector_card(scene, tr("Paused"), trouble_);
    }
    const auto shown = std::make_shared<const Scene>(std::move(scene));
    // No magnet is read under a card, but its text shows which way up the camera is as well as a level does.
    watcher_->show(has_card && !(report_ && report_->is_disoriented) ? nullptr : shown);
    projector_->show(shown);
}

}  // namespace ludolog::workbench
