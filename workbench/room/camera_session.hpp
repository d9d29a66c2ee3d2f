#pragma once

#include <functional>
#include <memory>

#include <wx/timer.h>

#include "domain/game/projection.hpp"
#include "workbench/model/open_document.hpp"
#include "workbench/room/camera_preferences.hpp"

namespace ludolog::camera {
class Watcher;
struct Report;
}  // namespace ludolog::camera

namespace ludolog::workbench {

class ProjectorWindow;

/// The projector and the camera of one tab. It turns what the camera sees into ordinary commands,
/// and holds the game while it sees nothing. Both are on only while the tab is in front.
class CameraSession {
public:
    explicit CameraSession(OpenDocument& tab);
    CameraSession(const CameraSession&) = delete;
    CameraSession& operator=(const CameraSession&) = delete;
    ~CameraSession();

    /// `on_report` is called for each frame during the set-up, and `on_key` for keys in the projector's
    /// window.
    void set_listeners(std::function<void()> on_report, std::function<void(wxKeyEvent&)> on_key);

    void bring_forward();
    void put_aside();

    /// Whether the game can be played before a camera.
    bool is_possible() const { return pieces() != nullptr; }
    bool is_setting_up() const { return is_setting_up_; }
    /// Whether the magnets come from the camera.
    bool is_watching() const { return is_watching_; }
    /// Why the camera cannot go on with the game, or nothing.
    const std::string& trouble() const { return trouble_; }
    bool is_about_to_run() const { return is_about_to_run_; }
    /// Whether the game waits for the people at the board.
    bool is_waiting() const { return is_watching_ && pieces()->is_waiting(); }
    /// Empty if none is.
    std::string why_a_piece_is_ignored() const;

    // The set-up.
    CameraPreferences preferences() const { return CameraPreferences(tab_.services().preferences); }
    /// The latest, or null before the first.
    const std::shared_ptr<const camera::Report>& report() const { return report_; }
    bool can_start() const;
    bool is_projecting() const { return projector_ != nullptr; }
    void set_up();
    void start();
    void use_mouse();
    void choose_source(const fs::path& source);
    void show_picture();
    void set_waiting(bool waits);
    void choose_display(int display);
    void set_shades(const camera::Shades& shades);

private:
    RealPieces* pieces() const { return tab_.player().view().capability<RealPieces>(); }
    bool holds_the_game() const { return is_setting_up_ || !trouble_.empty(); }
    void remember(const std::function<void(CameraPreferences&)>& change);
    void follow_tab();
    void begin_session();
    void project();
    double level_aspect();
    void switch_on();
    void open_projector();
    void follow_displays();
    void take_key(wxKeyEvent& event);
    void switch_off();
    void watch_level();
    void take_report();
    void set_trouble(std::string trouble);
    void follow(const camera::Report& report);

    OpenDocument& tab_;
    int session_number_ = 0;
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
    bool is_piece_covered_ = false;
    std::shared_ptr<const camera::Report> report_;
    std::unique_ptr<ProjectorWindow> projector_;
    /// The one that it fills.
    std::optional<unsigned> display_;
    wxTimer display_check_;
    PostedCall report_is_in_;
    std::unique_ptr<camera::Watcher> watcher_;
};

}  // namespace ludolog::workbench
