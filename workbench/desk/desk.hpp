#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <wx/event.h>

#include "persistence/documents/document.hpp"
#include "workbench/desk/judge.hpp"
#include "workbench/desk/playback.hpp"
#include "workbench/shell/preferences.hpp"

namespace ludolog::workbench {

enum class Tone { Good, Warning, Bad };

struct Message {
    Tone tone = Tone::Good;
    std::string text;
};

/// One tab's document, and all that its panels show of it besides: the view, the tool, the verdict,
/// a message. Panels act through the desk and listen to it; they never know of each other.
class Desk final : public wxEvtHandler {
public:
    Desk(std::unique_ptr<Document> document, Preferences& preferences);

    void add_listener(std::function<void()> listener) { listeners_.push_back(std::move(listener)); }

    Document& document() { return *document_; }
    const Document& document() const { return *document_; }
    const Session& session() const { return document_->session(); }
    View& view() { return *view_; }
    Playback& playback() { return playback_; }
    /// The head, unless the timeline is looking back.
    StepId shown_step() const { return playback_.step(); }
    /// Rises whenever the document has another session.
    int session_number() const { return session_number_; }
    /// Runs at the user's animation speed.
    Millis animation_time();
    Millis real_time_until(Millis animation_time);

    /// Carries commands out from the step that is shown, up to the first refusal.
    void run(const Commands& commands);
    void go_to(StepId step);
    /// Makes the step that is shown the head, so that what is saved or played is what is seen.
    void settle();
    void switch_to(Mode mode);
    void edit_this_position();
    void start_new_game();

    const std::string& tool() const { return tool_; }
    void pick_tool(const std::string& tool);

    /// On the step that is shown, in Edit. Empty while the solver is at work.
    const std::optional<Verdict>& verdict() const { return verdict_; }
    const std::vector<Cell>& marked() const { return marked_; }
    void mark(std::vector<Cell> cells);

    const std::optional<Message>& message() const { return message_; }
    /// Shows for a while, or until the next action.
    void tell(Tone tone, std::string text);
    /// Shows until the next action.
    void tell_warnings(const Diagnostics& warnings);

    /// Whether the last command won the game, and the player has yet to move on or stay.
    bool has_just_won() const { return has_just_won_; }
    void move_on_from_win();
    void stay_with_win();

private:
    void begin_session();
    /// Takes the outcome of something that may have replaced the session.
    void after_switch(const Outcome& outcome);
    void show_step(bool animated);
    void notify();

    std::unique_ptr<Document> document_;
    Preferences& preferences_;
    std::vector<std::function<void()>> listeners_;
    std::unique_ptr<View> view_;
    Playback playback_;
    int session_number_ = 0;
    double animation_time_ = 0;
    std::chrono::steady_clock::time_point animation_read_at_ = std::chrono::steady_clock::now();
    std::string tool_;
    std::optional<Verdict> verdict_;
    std::vector<Cell> marked_;
    std::optional<Message> message_;
    Alarm message_expiry_;
    bool has_just_won_ = false;
    Judge judge_;
};

}  // namespace ludolog::workbench
