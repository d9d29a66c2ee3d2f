#pragma once

#include <functional>
#include <memory>

#include <wx/event.h>

#include "domain/scene/projection.hpp"
#include "workbench/shell/preferences.hpp"
#include "workbench/widgets/alarm.hpp"

namespace ludolog::camera {
class Watcher;
struct Report;
}  // namespace ludolog::camera

namespace ludolog::workbench {

class Desk;
class ProjectorWindow;

/// The projector and the camera of one desk. It turns what the camera sees into ordinary commands,
/// and holds the game while it sees nothing. Both are on only while the desk's tab is in front.
class Room final : public wxEvtHandler {
public:
    Room(Desk& desk, Preferences& preferences);
    ~Room() override;

    /// `on_report` is called for each frame during the set-up, and `on_key` for keys in the projector's
    /// window.
    void set_listeners(std::function<void()> on_report, std::function<void(wxKeyEvent&)> on_key);

    // For the desk and its page.
    void begin_session();
    /// Brings the projector up to date.
    void project();
    void bring_forward();
    void put_aside();

    bool is_setting_up() const { return is_setting_up_; }
    /// Whether the magnets come from the camera.
    bool is_watching() const { return is_watching_; }
    /// Why the camera cannot go on with the game, or nothing.
    const std::string& trouble() const { return trouble_; }
    bool is_about_to_run() const { return is_about_to_run_; }
    bool holds_the_game() const { return is_setting_up_ || !trouble_.empty(); }

    // The set-up.
    const Preferences& preferences() const { return preferences_; }
    /// The latest, or null before the first.
    const std::shared_ptr<const camera::Report>& report() const { return report_; }
    bool can_start() const;
    void set_up();
    void start();
    void use_mouse();
    void choose_source(const fs::path& source);
    void choose_display(int display);
    void set_shades(const camera::Shades& shades);

private:
    RealPieces* pieces();
    double level_aspect();
    void switch_on();
    void open_projector();
    void switch_off();
    void watch_level();
    void take_report();
    void set_trouble(std::string trouble);
    void follow(const RealBoard& board);

    Desk& desk_;
    Preferences& preferences_;
    std::function<void()> on_report_ = [] {};
    std::function<void(wxKeyEvent&)> on_key_ = [](wxKeyEvent&) {};
    bool is_in_front_ = false;
    bool is_setting_up_ = false;
    bool is_watching_ = false;
    std::string trouble_;
    /// Whether the game is to run as soon as the camera has seen what is on the board.
    bool is_about_to_run_ = false;
    /// Of the picture that was calibrated.
    double aspect_ = 1;
    RealBoard board_;
    std::shared_ptr<const camera::Report> report_;
    std::unique_ptr<ProjectorWindow> projector_;
    Alarm next_picture_{[this] { project(); }};
    std::unique_ptr<camera::Watcher> watcher_;
};

}  // namespace ludolog::workbench
