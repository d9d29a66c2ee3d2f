#include "workbench/desk/desk.hpp"

#include "domain/core/text.hpp"
#include "domain/scene/hosting.hpp"

namespace ludolog::workbench {
namespace {

constexpr Millis bots_pause = 150;

}  // namespace

Desk::Desk(std::unique_ptr<Document> document, Shell& shell)
    : document_(std::move(document)),
      shell_(shell),
      preferences_(shell.preferences()),
      pacer_([this](const Commands& stretch) { carry_out(stretch); },
             [this] {
                 frame_listener_();
                 room_.project();
             }),
      playback_([this]() -> const StepTree& { return session().tree(); },
                [this](bool is_next) { show_step(is_next); },
                [this] {
                    return pacer_.game() == nullptr ? std::nullopt
                                                    : std::optional(pacer_.game()->replay_length());
                },
                [this] { pause(); }),
      message_expiry_([this] {
          message_.reset();
          notify();
      }),
      critic_([this] { CallAfter([this] { collect_work(); }); }),
      solver_([this] { CallAfter([this] { collect_work(); }); }),
      room_(*this, preferences_) {
    document_->set_alarm([this] {
        CallAfter([this] {
            document_->catch_up();
            notify();
        });
    });
    begin_session();
}

void Desk::notify() {
    if (std::optional<std::string> news = document_->take_news()) {
        message_expiry_.cancel();
        message_ = {Tone::Warning, std::move(*news)};
    }
    room_.project();
    for (const std::function<void()>& listener : listeners_) listener();
}

/// A game that moves by itself has its own pace, which only playback changes.
double Desk::animation_rate() const {
    const double of_playback = playback_.is_running() ? playback_.speed() : 1;
    return of_playback * (pacer_.game() == nullptr ? preferences_.animation_speed / 100.0 : 1);
}

Millis Desk::animation_time() {
    const auto now = std::chrono::steady_clock::now();
    const std::chrono::duration<double, std::milli> passed = now - std::exchange(animation_read_at_, now);
    animation_time_ += passed.count() * animation_rate();
    return static_cast<Millis>(animation_time_);
}

Millis Desk::real_time_until(Millis animation_time) {
    return static_cast<Millis>(static_cast<double>(animation_time - this->animation_time()) /
                               animation_rate()) +
           1;
}

void Desk::begin_session() {
    ++session_number_;
    playback_.reset();
    // A document has one edit, whose view keeps its selection across a test play, but many plays.
    if (!side().view || document_->mode() == Mode::Play) side().view = session().make_view();
    view().show(session().state(session().head()));
    const Tool* first = first_tool_in_stock(session(), view());
    if (first != nullptr && (tool().empty() || document_->mode() == Mode::Play)) side().tool = first->id;
    view().pick_tool(tool());
    pacer_.attach(view().real_time());
    room_.begin_session();
    show_step(false);
}

void Desk::show_step(bool animated) {
    view().show(session().state(shown_step()), animated ? std::optional(animation_time()) : std::nullopt);
    shown_position_ = session().position(shown_step());
    marked_.clear();
    view().point_out({});
    way_back_.reset();
    solver_.cancel();
    if (!document_->game().info().bots.empty()) bots_turn_.set(bots_pause);
    document_->mode() == Mode::Edit ? critic_.review(session(), shown_step(), document_->playtest_folders())
                                    : critic_.rest();
    has_just_ended_ =
        has_just_ended_ && !playback_.is_in_the_past() && session().status(shown_step()) != Status::Playing;
    notify();
}

void Desk::run(const Commands& commands) {
    if (commands.empty()) return;
    stops_the_clock(commands) ? pacer_.pause() : pacer_.end_stretch();
    message_.reset();
    carry_out(commands);
    pacer_.wake();
}

void Desk::carry_out(const Commands& commands) {
    const StepId steps_before = session().tree().steps();
    const std::size_t records_before = playback_.length();
    Outcome outcome = playback_.is_in_the_past() ? document_->execute(cat("goto ", shown_step())) : Done{};
    if (outcome) playback_.reset();
    if (outcome) outcome = document_->execute_gesture(commands);
    if (playback_.length() != records_before) {
        has_just_ended_ = session().tree().steps() > steps_before;
        if (session().status(session().head()) != Status::Playing) pacer_.pause();
        show_step(true);
        show_hint();
        if (has_just_ended_ && session().status(session().head()) == Status::Won) note_win();
    }
    if (!outcome) tell(Tone::Bad, outcome.refusal().reason);
}

void Desk::show_hint() {
    const std::optional<Result<Hint>> hint = session().latest_hint();
    if (!hint) return;
    if (*hint && (*hint)->goes_back) {
        way_back_ = **hint;
        return stay_with_result();
    }
    if (*hint) point_at(**hint, view());
    *hint ? tell(Tone::Good, (*hint)->text) : tell(Tone::Warning, hint->refusal().reason);
}

bool Desk::has_waiting_bot() const {
    return session().tree().redo_target() && session().automatic_command();
}

void Desk::let_bot_move() {
    if (const std::optional<std::string> command = session().automatic_command()) run({*command});
}

void Desk::on_bots_turn() {
    if (playback_.is_in_the_past() || document_->read_only() || has_waiting_bot() ||
        !session().automatic_command())
        return;
    // Each move is shown to its end before the next.
    view().draw({}, animation_time()).next_change() ? bots_turn_.set(bots_pause) : let_bot_move();
}

void Desk::toggle_running() {
    if (pacer_.is_running()) return pause();
    settle();
    if (const auto& cause = document_->read_only()) return tell(Tone::Bad, *cause);
    if (room_.holds_the_game()) return;
    pacer_.start();
    notify();
}

void Desk::toggle_slow_motion() {
    pacer_.set_slow(!pacer_.is_slow());
    notify();
}

void Desk::pause() {
    if (!pacer_.is_running()) return;
    pacer_.pause();
    notify();
}

void Desk::go_to(StepId step) {
    pause();
    if (document_->read_only()) return playback_.seek_step(step);
    playback_.reset();
    message_.reset();
    has_just_ended_ = false;
    const Outcome outcome = document_->execute(cat("goto ", step));
    show_step(false);
    if (!outcome) tell(Tone::Bad, outcome.refusal().reason);
}

void Desk::settle() {
    pause();
    if (!playback_.is_in_the_past()) return;
    document_->read_only() ? playback_.seek(playback_.length()) : go_to(shown_step());
}

void Desk::after_switch(const Outcome& outcome) {
    has_just_ended_ = false;
    message_.reset();
    outcome ? begin_session() : tell(Tone::Bad, outcome.refusal().reason);
}

void Desk::switch_to(Mode mode) {
    if (mode == document_->mode()) return;
    if (mode == Mode::Edit && story_ && story_->is_editable() && !edit_side_.view)
        return shell_.open_level(story_->path(), place_in_story());
    settle();
    after_switch(document_->switch_to(mode));
}

void Desk::edit_this_position() {
    settle();
    after_switch(document_->edit_this_position());
}

void Desk::pick_tool(const std::string& tool) {
    side().tool = tool;
    view().pick_tool(tool);
    notify();
}

void Desk::mark(std::vector<Cell> cells) {
    marked_ = std::move(cells);
    point_out_cause();
    notify();
}

void Desk::tell(Tone tone, std::string text) {
    constexpr Millis time_to_notice = 3000;
    constexpr Millis time_per_character = 40;
    message_expiry_.set(time_to_notice + time_per_character * count_characters(text));
    message_ = {tone, std::move(text)};
    notify();
}

void Desk::tell_warnings(const Diagnostics& warnings) {
    constexpr std::size_t most_told = 3;
    if (warnings.empty()) return;
    std::string text;
    for (std::size_t i = 0; i < std::min(warnings.size(), most_told); ++i)
        text += cat(i == 0 ? "" : " ", warnings[i].message);
    if (warnings.size() > most_told) text += cat(" And ", warnings.size() - most_told, " more.");
    tell(Tone::Warning, text);
    message_expiry_.cancel();
}

}  // namespace ludolog::workbench
