#include "workbench/desk/desk.hpp"

#include "domain/core/text.hpp"
#include "persistence/system/host.hpp"

namespace ludolog::workbench {

Desk::Desk(std::unique_ptr<Document> document, Preferences& preferences)
    : document_(std::move(document)),
      preferences_(preferences),
      playback_([this]() -> const StepTree& { return session().tree(); },
                [this](bool is_next) { show_step(is_next); }),
      message_expiry_([this] {
          message_.reset();
          notify();
      }),
      judge_([this] {
          CallAfter([this] {
              if (auto verdict = judge_.take()) verdict_ = std::move(verdict);
              notify();
          });
      }) {
    document_->set_alarm([this] {
        CallAfter([this] {
            document_->catch_up();
            notify();
        });
    });
    if (const std::vector<Tool>& tools = document_->game().info().edit_tools; !tools.empty())
        tool_ = tools.front().id;
    begin_session();
}

void Desk::notify() {
    if (std::optional<std::string> news = document_->take_news()) {
        message_expiry_.cancel();
        message_ = {Tone::Warning, std::move(*news)};
    }
    for (const std::function<void()>& listener : listeners_) listener();
}

Millis Desk::animation_time() {
    const auto now = std::chrono::steady_clock::now();
    const std::chrono::duration<double, std::milli> passed = now - std::exchange(animation_read_at_, now);
    animation_time_ += passed.count() * preferences_.animation_speed / 100;
    return static_cast<Millis>(animation_time_);
}

Millis Desk::real_time_until(Millis animation_time) {
    return (animation_time - this->animation_time()) * 100 / preferences_.animation_speed + 1;
}

void Desk::begin_session() {
    ++session_number_;
    playback_.reset();
    view_ = session().make_view();
    view_->pick_tool(tool_);
    show_step(false);
}

void Desk::show_step(bool animated) {
    view_->show(session().state(shown_step()), animated ? std::optional(animation_time()) : std::nullopt);
    marked_.clear();
    view_->point_out({});
    verdict_.reset();
    if (document_->mode() == Mode::Edit) judge_.request(session().level(shown_step()));
    has_just_won_ =
        has_just_won_ && !playback_.is_in_the_past() && session().status(shown_step()) == Status::Won;
    notify();
}

void Desk::run(const Commands& commands) {
    if (commands.empty()) return;
    const StepId steps_before = session().tree().steps();
    const std::size_t records_before = playback_.length();
    Outcome outcome = playback_.is_in_the_past() ? document_->execute(cat("goto ", shown_step())) : Done{};
    if (outcome) playback_.reset();
    for (const std::string& command : commands) {
        if (outcome) outcome = document_->execute(command);
    }
    message_.reset();
    if (playback_.length() != records_before) {
        has_just_won_ = session().tree().steps() > steps_before;
        show_step(true);
    }
    outcome ? notify() : tell(Tone::Bad, outcome.refusal().reason);
}

void Desk::go_to(StepId step) {
    if (document_->read_only()) return playback_.seek_step(step);
    playback_.reset();
    message_.reset();
    has_just_won_ = false;
    const Outcome outcome = document_->execute(cat("goto ", step));
    show_step(false);
    if (!outcome) tell(Tone::Bad, outcome.refusal().reason);
}

void Desk::settle() {
    if (!playback_.is_in_the_past()) return;
    document_->read_only() ? playback_.seek(playback_.length()) : go_to(shown_step());
}

void Desk::after_switch(const Outcome& outcome) {
    has_just_won_ = false;
    message_.reset();
    outcome ? begin_session() : tell(Tone::Bad, outcome.refusal().reason);
}

void Desk::switch_to(Mode mode) {
    if (mode == document_->mode()) return;
    settle();
    after_switch(document_->switch_to(mode));
}

void Desk::edit_this_position() {
    settle();
    after_switch(document_->edit_this_position());
}

void Desk::start_new_game() {
    Random random(fresh_seed());
    const Result<AnyLevel> level =
        document_->game().generate(preferences_.settings_of(document_->game()), random);
    after_switch(level ? document_->start_play(*level) : level.refusal());
}

void Desk::pick_tool(const std::string& tool) {
    tool_ = tool;
    view_->pick_tool(tool);
    notify();
}

void Desk::mark(std::vector<Cell> cells) {
    marked_ = std::move(cells);
    view_->point_out(marked_);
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

void Desk::move_on_from_win() {
    if (!has_just_won_) return;
    const std::string result = session().position(session().head()).summary;
    document_->is_test_play() ? switch_to(Mode::Edit) : start_new_game();
    if (!message_) tell(Tone::Good, cat(result, "."));
}

void Desk::stay_with_win() {
    has_just_won_ = false;
    notify();
}

}  // namespace ludolog::workbench
