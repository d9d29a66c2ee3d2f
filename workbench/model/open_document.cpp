#include "workbench/model/open_document.hpp"

#include "domain/design/diff.hpp"
#include "persistence/documents/playtest_folders.hpp"

namespace ludolog::workbench {

OpenDocument::OpenDocument(std::unique_ptr<Document> document, Services& services)
    : document_(std::move(document)),
      services_(services),
      status_(services.loop, [this] { notify(); }),
      viewport_([this] { notify(UpdateKind::Picture); }),
      playback_(services.loop, history_),
      analysis_(services.loop, [this] { on_analysis(); }),
      assistant_(services.loop, [this] { notify(); }),
      step_worker_(services.loop),
      hint_worker_(services.loop),
      journal_changed_(services.loop,
                       [this] {
                           document_->journals().catch_up();
                           notify();
                       }),
      next_update_(services.loop.make_timer([this] { player().update(); })) {
    document_->journals().set_change_listener(journal_changed_.sender());
    begin_session();
}

std::unique_ptr<Player> OpenDocument::make_player() {
    const auto on_command = [this](const Outcome& outcome) {
        status_.replace_quietly(
            outcome ? std::nullopt
                    : std::optional(StatusMessage::Content{Tone::Bad, outcome.refusal().reason}));
    };
    const auto may_change = [this]() -> Outcome {
        if (!document_->read_only()) return Done{};
        return Refusal{tr("This journal is open for reading only. Save As makes a copy to go on with.")};
    };
    return std::make_unique<Player>(
        document_->session(), PlayerHost{.clock = [this] { return services_.loop.now(); },
                                         .on_update = [this](UpdateKind update) { notify(update); },
                                         .on_command = on_command,
                                         .animation_speed = [this] { return animation_speed(); },
                                         .start_job = [this](Job job) { hint_worker_.start(std::move(job)); },
                                         .may_change = may_change,
                                         .may_run = [this] { return may_run(); }});
}

/// A game that moves by itself has its own pace, which only playback changes.
double OpenDocument::animation_speed() const {
    if ((document_->mode() == Mode::Edit ? edit_player_ : play_player_) == nullptr) return 1;
    const int percent =
        player().real_time() == nullptr ? services_.preferences.get(Preferences::animation_speed) : 100;
    return (playback_.is_running() ? playback_.speed() : 1) * percent / 100;
}

void OpenDocument::begin_session() {
    ++session_number_;
    playback_.pause();
    play_player_.reset();
    if (document_->mode() == Mode::Play) play_player_ = make_player();
    if (document_->mode() == Mode::Edit && !edit_player_) edit_player_ = make_player();
    player().look_at(std::nullopt);
}

void OpenDocument::notify(UpdateKind update) {
    if (update == UpdateKind::Step) on_step();
    if (update != UpdateKind::Picture) {
        if (const auto moved = document_->journals().take_relocation_notice()) return status_.warn(*moved);
    }
    for (const auto& listener : listeners_) listener(update);
    next_update_->stop();
    if (const std::optional<Millis> delay = player().time_to_next_update()) next_update_->start(*delay);
}

void OpenDocument::disconnect() {
    listeners_.clear();
    may_run = [] { return true; };
    commit_typing = [] {};
}

void OpenDocument::on_step() {
    marked_.clear();
    history_.compare_again();
    if (history_.comparison()) player().view().mark(marked_ = cells_of(history_.comparison()->changes));
    step_worker_.cancel();
    const bool is_edit = document_->mode() == Mode::Edit;
    assistant_.turn_to(is_edit ? std::optional(session().level(player().shown_step())) : std::nullopt,
                       analysis_.last_win());
    if (is_edit)
        return analysis_.analyse(session(), player().shown_step(), play_sources(document_->journals()));
    analysis_.stop();
    if (!player().has_just_ended() || session().status(session().head()) != Status::Won ||
        document_->is_test_play())
        return;
    try {
        services_.best_results.note_win(session());
    } catch (const FileError& failure) {
        status_.warn(sentences({tr("This result is not remembered."), failure.what()}));
    }
}

void OpenDocument::on_analysis() {
    if (marked_.empty() && analysis_.verdict()) player().view().mark(analysis_.verdict()->cause());
    notify();
}

void OpenDocument::mark(std::vector<Cell> cells) {
    marked_ = std::move(cells);
    player().view().mark(marked_);
    if (!marked_.empty()) viewport_.bring_into_sight(player().view().box_of(marked_.front()));
    on_analysis();
}

void OpenDocument::hold_still() {
    commit_typing();
    player().set_running(false);
    step_worker_.cancel();
    if (document_->game().info().moves_on_after_a_win) player().dismiss_result();
}

void OpenDocument::go_to_shown_step() {
    hold_still();
    if (!player().is_looking_back()) return;
    if (document_->read_only()) return playback_.seek(playback_.length());
    go_to(player().shown_step());
}

void OpenDocument::go_to(StepId step) {
    if (document_->read_only()) return playback_.seek_step(step);
    player().run({fmt::format("goto {}", step)});
}

bool OpenDocument::change_session(const std::function<Outcome(Document&)>& change) {
    go_to_shown_step();
    player().dismiss_result();
    status_.replace_quietly(std::nullopt);
    const Outcome outcome = change(*document_);
    if (!outcome) status_.tell(Tone::Bad, outcome.refusal().reason);
    if (outcome) begin_session();
    return static_cast<bool>(outcome);
}

}  // namespace ludolog::workbench
