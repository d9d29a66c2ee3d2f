// What follows the end of a game: its result, and the next level, game or deal.

#include "domain/core/text.hpp"
#include "persistence/system/host.hpp"
#include "workbench/desk/desk.hpp"

namespace ludolog::workbench {

void Desk::note_win() {
    try {
        if (!document_->is_test_play()) shell_.best_results().note_win(session());
    } catch (const FileError& failure) {
        tell(Tone::Warning, cat("This result is not remembered. ", failure.what()));
    }
}

void Desk::start_new_game() {
    pause();
    story_.reset();
    Random random(fresh_seed());
    const Result<AnyLevel> level =
        document_->game().generate(preferences_.settings_of(document_->game()), random);
    after_switch(level ? document_->start_play(*level) : level.refusal());
}

void Desk::play_again() {
    pause();
    after_switch(document_->play_again());
}

void Desk::follow_story(std::shared_ptr<Story> story, std::size_t index) {
    story_ = std::move(story);
    story_index_ = index;
}

/// Looked up again, since the story may have been reordered meanwhile.
std::size_t Desk::place_in_story() const {
    return story_->find(session().level(0), story_index_).value_or(story_index_);
}

Desk::Sequel Desk::sequel() const {
    if (document_->is_test_play()) return Sequel::Editor;
    const bool is_lost = session().status(session().head()) == Status::Lost;
    if (document_->game().info().is_for_two || (is_lost && (story_ || !document_->game().can_generate())))
        return Sequel::Again;
    if (story_) return place_in_story() + 1 < story_->size() ? Sequel::NextLevel : Sequel::Home;
    return document_->game().can_generate() ? Sequel::NewGame : Sequel::Home;
}

bool Desk::moves_on_by_itself() const {
    return document_->game().info().moves_on_after_a_win &&
           session().status(session().head()) == Status::Won &&
           (sequel() == Sequel::Editor || sequel() == Sequel::NewGame);
}

void Desk::play_next_level() {
    story_index_ = place_in_story();
    const Result<AnyLevel> level = story_->playable(story_index_ + 1);
    // A document keeps to one game, and one that has been edited keeps to its level.
    if (level && (&level->game() != &document_->game() || edit_side_.view)) {
        stay_with_result();
        return shell_.play_story(story_, story_index_ + 1);
    }
    ++story_index_;
    after_switch(level ? document_->start_play(*level) : level.refusal());
}

void Desk::move_on() {
    if (!has_just_ended_) return;
    const std::string result = shown_position_.summary;
    switch (sequel()) {
        case Sequel::Editor: switch_to(Mode::Edit); break;
        case Sequel::NewGame: start_new_game(); break;
        case Sequel::Again: return play_again();
        case Sequel::NextLevel: return play_next_level();
        case Sequel::Home: return shell_.go_home();
    }
    if (!message_) tell(Tone::Good, cat(result, "."));
}

void Desk::stay_with_result() {
    has_just_ended_ = false;
    notify();
}

}  // namespace ludolog::workbench
