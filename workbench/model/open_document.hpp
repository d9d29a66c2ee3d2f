#pragma once

#include "domain/player/player.hpp"
#include "persistence/campaigns/story.hpp"
#include "persistence/documents/document.hpp"
#include "persistence/system/file_stamp.hpp"
#include "workbench/model/assistant.hpp"
#include "workbench/model/background_analysis.hpp"
#include "workbench/model/document_history.hpp"
#include "workbench/model/playback.hpp"
#include "workbench/model/saved_step_offer.hpp"
#include "workbench/model/services.hpp"
#include "workbench/model/status_message.hpp"
#include "workbench/model/viewport.hpp"

namespace ludolog::workbench {

/// The story that a play goes on with.
struct StoryPlace {
    std::shared_ptr<Story> story;
    std::size_t index = 0;
};

/// One tab's document, with the parts that its panels show and act on. It keeps them in step with each other,
/// and tells its listeners of every change.
class OpenDocument {
public:
    OpenDocument(std::unique_ptr<Document> document, Services& services);

    void subscribe(std::function<void(UpdateKind)> listener) { listeners_.push_back(std::move(listener)); }
    void notify(UpdateKind update = UpdateKind::Controls);
    /// Forgets the listeners, `may_run` and `commit_typing`, for a page that goes before its tab.
    void disconnect();

    Services& services() const { return services_; }
    Document& document() const { return *document_; }
    const Session& session() const { return document_->session(); }
    /// Rises whenever the document has another session.
    int session_number() const { return session_number_; }
    Player& player() const { return document_->mode() == Mode::Edit ? *edit_player_ : *play_player_; }
    DocumentHistory& history() { return history_; }
    Playback& playback() { return playback_; }
    SavedStepOffer& saved_step_offer() { return saved_step_offer_; }
    Viewport& viewport() { return viewport_; }
    StatusMessage& status() { return status_; }
    /// Of the step that is shown, in Edit.
    BackgroundAnalysis& analysis() { return analysis_; }
    Assistant& assistant() { return assistant_; }

    /// Takes in what is being typed, and stops whatever would change the session by itself, as behind a
    /// dialog.
    void hold_still();
    /// Holds still, and makes the step that is shown the head, so that what is saved or played is what is
    /// seen.
    void go_to_shown_step();
    void go_to(StepId step);
    /// After records have been made without the player.
    void show_new_records() const { player().look_at(std::nullopt); }
    /// Goes to the step that is shown, and does something that may give the document another session. Tells
    /// of a refusal.
    bool change_session(const std::function<Outcome(Document&)>& change);
    /// For work that the next step makes pointless.
    void start_job(Job job) { step_worker_.start(std::move(job)); }

    /// The cells of the problem that the designer has picked. Without any, those of the verdict are marked.
    const std::vector<Cell>& marked() const { return marked_; }
    void mark(std::vector<Cell> cells);

    // These are the tab's to set.
    std::optional<StoryPlace> story;
    /// For a level of a folder whose page shows its file.
    bool is_saved_when_left = false;
    /// The version of its file that was last looked at.
    std::optional<FileStamp> followed_version;
    /// What the heat map over the board shows, if there is one.
    std::optional<TraceKind> heat_shown;
    /// Whatever shows the rules takes it, and scrolls there.
    std::optional<int> rule_line_to_show;
    /// False while something outside holds a game that moves by itself.
    std::function<bool()> may_run = [] { return true; };
    /// Sends what has been typed into a form and is no step yet.
    std::function<void()> commit_typing = [] {};

private:
    std::unique_ptr<Player> make_player();
    void begin_session();
    void on_step();
    void on_analysis();
    double animation_speed() const;

    std::unique_ptr<Document> document_;
    Services& services_;
    std::vector<std::function<void(UpdateKind)>> listeners_;
    int session_number_ = 0;
    std::vector<Cell> marked_;
    StatusMessage status_;
    Viewport viewport_;
    DocumentHistory history_{*this};
    Playback playback_;
    SavedStepOffer saved_step_offer_{*this};
    BackgroundAnalysis analysis_;
    Assistant assistant_;
    Worker step_worker_;
    Worker hint_worker_;
    PostedCall journal_changed_;
    std::unique_ptr<EventLoop::Timer> next_update_;
    /// The edit's stays during a test play, and so keeps its selection.
    std::unique_ptr<Player> edit_player_;
    std::unique_ptr<Player> play_player_;
};

}  // namespace ludolog::workbench
