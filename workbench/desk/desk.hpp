#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <wx/event.h>

#include "persistence/documents/critic.hpp"
#include "persistence/documents/document.hpp"
#include "workbench/desk/pacer.hpp"
#include "workbench/desk/playback.hpp"
#include "workbench/room/room.hpp"
#include "workbench/shell/shell.hpp"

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
    Desk(std::unique_ptr<Document> document, Shell& shell);

    void add_listener(std::function<void()> listener) { listeners_.push_back(std::move(listener)); }
    /// Tells the listeners. The board calls it too, after input that has changed the view alone.
    void notify();
    /// Called instead of the others when only the running game has moved.
    void set_frame_listener(std::function<void()> listener) { frame_listener_ = std::move(listener); }

    Document& document() { return *document_; }
    const Document& document() const { return *document_; }
    const Session& session() const { return document_->session(); }
    View& view() { return *side().view; }
    Playback& playback() { return playback_; }
    /// The head, unless the timeline is looking back.
    StepId shown_step() const { return playback_.step(); }
    const Position& shown_position() const { return shown_position_; }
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
    /// The same level, dealt anew.
    void play_again();

    /// A bot moves by itself, unless the player has gone back to its turn.
    bool has_waiting_bot() const;
    void let_bot_move();

    // For a game that moves by itself.
    const Pacer& pacer() const { return pacer_; }
    void toggle_running();
    void toggle_slow_motion();
    void pause();

    Room& room() { return room_; }
    const Room& room() const { return room_; }

    /// Makes a win lead on to the story's next level.
    void follow_story(std::shared_ptr<Story> story, std::size_t index);
    const std::shared_ptr<Story>& story() const { return story_; }

    const std::vector<Tool>& tools() const { return document_->game().info().tools(document_->mode()); }
    const std::string& tool() { return side().tool; }
    void pick_tool(const std::string& tool);

    /// Of the step that is shown, in Edit.
    Critic& critic() { return critic_; }
    const std::optional<Verdict>& verdict() const { return critic_.verdict(); }
    const std::optional<Findings>& findings() const { return critic_.findings(); }
    /// Starts a test play, and plays the solver's proof back in it.
    void show_solution();
    /// Opens a recorded play on the level as it is now, where it goes wrong.
    void open_playtest(const fs::path& file);
    void add_playtests(const std::vector<fs::path>& files);
    void remove_playtest(const fs::path& file);
    /// What the heat map over the board shows, if there is one.
    std::optional<Deed> heat_shown() const { return heat_shown_; }
    void show_heat(std::optional<Deed> deed);
    /// A hint's way back from a game that can no longer be won.
    const std::optional<Hint>& way_back() const { return way_back_; }
    const std::vector<Cell>& marked() const { return marked_; }
    void mark(std::vector<Cell> cells);

    const std::optional<Message>& message() const { return message_; }
    /// Shows for a while, or until the next action.
    void tell(Tone tone, std::string text);
    /// Shows until the next action.
    void tell_warnings(const Diagnostics& warnings);

    /// Whether the last command ended the game, and the player has yet to move on or stay.
    bool has_just_ended() const { return has_just_ended_; }
    enum class Sequel { Editor, NextLevel, NewGame, Again, Home };
    Sequel sequel() const;
    bool moves_on_by_itself() const;
    void move_on();
    void stay_with_result();

private:
    /// What is kept of Edit while playing, and the other way round.
    struct Side {
        std::unique_ptr<View> view;
        std::string tool;
    };

    double animation_rate() const;
    Side& side() { return document_->mode() == Mode::Edit ? edit_side_ : play_side_; }
    void carry_out(const Commands& commands);
    void collect_work();
    void point_out_cause();
    void change_playtests(const std::function<void()>& change);
    void show_hint();
    void on_bots_turn();
    void note_win();
    std::size_t place_in_story() const;
    void play_next_level();
    void begin_session();
    /// Takes the outcome of something that may have replaced the session.
    void after_switch(const Outcome& outcome);
    void show_step(bool animated);

    std::unique_ptr<Document> document_;
    Shell& shell_;
    Preferences& preferences_;
    std::vector<std::function<void()>> listeners_;
    std::function<void()> frame_listener_ = [] {};
    Side edit_side_;
    Side play_side_;
    Pacer pacer_;
    std::shared_ptr<Story> story_;
    std::size_t story_index_ = 0;
    Playback playback_;
    Position shown_position_;
    int session_number_ = 0;
    double animation_time_ = 0;
    std::chrono::steady_clock::time_point animation_read_at_ = std::chrono::steady_clock::now();
    std::optional<Deed> heat_shown_;
    std::optional<Hint> way_back_;
    std::vector<Cell> marked_;
    std::optional<Message> message_;
    Alarm message_expiry_;
    bool has_just_ended_ = false;
    Alarm bots_turn_{[this] { on_bots_turn(); }};
    Critic critic_;
    Worker solver_;
    Room room_;
};

}  // namespace ludolog::workbench
