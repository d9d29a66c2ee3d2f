#pragma once

#include "domain/game/editing_tools.hpp"
#include "domain/player/current_hint.hpp"
#include "domain/player/display.hpp"
#include "domain/player/play_stats.hpp"

namespace ludolog {

/// How much a host has to show anew. Each includes those before it.
enum class UpdateKind { Picture, Controls, Step };

/// What a player needs of the window, the page or the terminal around it.
struct PlayerHost {
    /// It also gives records their times.
    std::function<Millis()> clock;
    std::function<void(UpdateKind)> on_update = [](UpdateKind /*update*/) {};
    /// Told how each of the person's commands went, before the update.
    std::function<void(const Outcome&)> on_command = [](const Outcome& /*outcome*/) {};
    /// 1 is the usual speed. With 0 nothing is animated, and a bot moves at once.
    std::function<double()> animation_speed = [] { return 1.0; };
    /// For hints. Without it, they are worked out at once.
    StartJob start_job{};
    /// Refuses while the session must stay as it is.
    std::function<Outcome()> may_change = [] { return Done{}; };
    /// False while a game that moves by itself must stand still.
    std::function<bool()> may_run = [] { return true; };
};

/// Drives a session, an edit or a play, for a person: it turns input into commands, and owns the clock, the
/// bot's turn, the hint and the result. A host gives it input, calls `update` when that is due, and paints.
class Player {
public:
    /// The session must outlive it.
    Player(Session& session, PlayerHost host);

    const Session& session() const { return session_; }
    View& view() const { return display_.view(); }
    /// The view's, with the way back from a lost game, or the move of a waiting bot, as the offer.
    Controls controls() const;

    /// Carries commands out from the step that is shown, up to the first refusal.
    void run(const Commands& commands);
    void point(const Pointer& pointer);
    /// Whether the key means anything.
    bool press(const KeyPress& press);
    const std::string& tool() const { return tool_; }
    void pick_tool(std::string tool);

    // These do nothing in a view without `EditingTools`. To cut is to copy and delete.
    bool can(EditAction action) const { return editing() != nullptr && editing()->can(action); }
    void perform(EditAction action);
    void choose_option(std::string_view id);
    std::optional<std::string> copy() const {
        return editing() == nullptr ? std::nullopt : editing()->copy();
    }
    bool can_paste() const { return editing() != nullptr; }
    void paste(std::string_view text);

    /// Shows an earlier step and records nothing, until the next command. Without a step, shows the head
    /// again.
    void look_at(std::optional<StepId> step, bool animated = false);
    bool is_looking_back() const { return is_looking_back_; }
    StepId shown_step() const { return display_.step(); }

    /// Null unless the game moves by itself.
    RealTime* real_time() const { return display_.real_time(); }
    const TickClock& clock() const { return clock_; }
    void set_running(bool runs);
    void set_slow_motion(bool is_slow);

    /// Makes the ticks and the bot's move that are due, and moves animations on.
    void update();
    /// Empty while nothing happens by itself.
    std::optional<Millis> time_to_next_update();

    Scene draw(const Look& look) { return display_.draw(look); }
    const Position& position() { return display_.position(); }
    std::string summary() { return display_.summary(); }
    /// What the host should bring into sight, once: the keyboard's place, a new hint, or the running action.
    std::optional<Box> take_box_to_reveal();
    const CurrentHint& hint() const { return hint_; }

    /// Whether the last command ended the game, and the person has yet to move on or stay.
    bool has_just_ended() const { return has_just_ended_; }
    /// The same, once the last move has been shown to its end.
    bool is_result_due() { return has_just_ended_ && !display_.time_to_next_change(); }
    void dismiss_result();
    PlayStats stats() const { return PlayStats(session_, display_.seen_at()); }

private:
    EditingTools* editing() const { return view().capability<EditingTools>(); }
    void follow_views_tool();
    bool press_common_key(const KeyPress& press);
    bool is_a_move(const std::string& command) const;
    Outcome carry_out(const Commands& commands);
    void show_hint(bool is_new);
    void stop_clock();
    void end_stretch();
    bool is_ticking() const;
    bool is_bot_waiting() const;
    std::optional<Millis> time_to_bots_move();

    Session& session_;
    PlayerHost host_;
    Display display_;
    CurrentHint hint_;
    TickClock clock_;
    std::string tool_;
    std::optional<Box> hint_to_reveal_;
    bool reveals_focus_ = false;
    Millis last_step_at_;
    bool is_looking_back_ = false;
    bool has_just_ended_ = false;
};

}  // namespace ludolog
