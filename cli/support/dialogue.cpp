#include "cli/support/dialogue.hpp"

#include <utility>

#include <unistd.h>

#include "cli/support/console.hpp"
#include "cli/support/position.hpp"
#include "cli/support/script.hpp"
#include "cli/support/terminal.hpp"
#include "cli/support/waiting.hpp"
#include "domain/core/text.hpp"
#include "domain/history/save_marks.hpp"
#include "persistence/campaigns/fingerprint.hpp"

namespace ludolog::cli {

void Dialogue::declare(Syntax& syntax) {
    syntax.option("--journal", "OUT", journal_path_, tr("Record every step in this journal"));
    syntax.flag("--json", json_, tr("Answer each command with a line of JSON"));
}

bool Dialogue::is_interactive() const {
    static const bool is_on_a_terminal = ::isatty(STDIN_FILENO) == 1;
    return is_on_a_terminal && !json_ && journal_path_ != "-";
}

void Dialogue::open(const fs::path& path) {
    // Reading the input has printed its warnings already.
    Diagnostics warnings;
    try {
        journal_ = Journal::open(path, warnings);
    } catch (const BadInput& fault) {
        throw FileError(FileAction::Write, path,
                        tr("It exists, and cannot be gone on with ({code})", fault.diagnostic().code));
    }
    if (const auto& cause = journal_->read_only())
        throw ExitError(Exit::Misuse, sentences({*cause, tr("It is read-only here.")}));
}

/// An existing journal is never overwritten.
void Dialogue::go_on_in_existing(const Session& wanted) {
    open(journal_path_);
    const Session& found = journal_->session();
    if (found.mode() != wanted.mode() || wanted.tree().steps() > 0 ||
        fingerprint(found.level(0)) != fingerprint(wanted.level(0))) {
        throw FileError(FileAction::Write, journal_path_, tr("It holds another history"));
    }
    const Status status = found.status(found.head());
    const std::string file = printable(journal_path_);
    if (status == Status::Playing)
        return notice(tr("Going on in {file}, at step {step}.", file, found.head()));
    notice(sentences(
        {status == Status::Won
             ? tr("Going on in {file}, at step {step}, where the game is already won.", file, found.head())
             : tr("Going on in {file}, at step {step}, where the game is already lost.", file, found.head()),
         tr("To start afresh, send restart or name another journal.")}));
}

void Dialogue::begin(Input& input, std::unique_ptr<Session> session, bool is_from_input) {
    const bool stays = journal_path_.empty() || is_same_file(journal_path_, input.path());
    if (journal_path_ == "-" && json_)
        throw ExitError(Exit::Misuse, tr("--journal - and --json cannot share standard output."));
    keep_off_the_terminal(journal_path_);
    if (is_from_input && input.is_journal() && input.path() != "-" && stays) {
        open(input.path());
    } else if (journal_path_ != "-" && holds_anything(journal_path_)) {
        go_on_in_existing(*session);
    } else {
        journal_ = std::make_unique<Journal>(std::move(session));
        is_recorded_ = has_journal_option() && journal_path_ != "-";
        if (is_recorded_) journal_->save_as(journal_path_);
    }
}

void Dialogue::discard_journal() {
    const fs::path path = journal_->path();
    journal_.reset();
    std::error_code ignored;
    fs::remove(path, ignored);
}

void Dialogue::tell_of_journal() {
    if (const auto moved = journal_->take_relocation_notice()) notice(*moved);
    if (is_recorded_ || !journal_->write_error() || std::exchange(has_told_of_error_, true)) return;
    notice(sentences({*journal_->write_error(), tr("Until the input ends, the edits are only in memory.")}));
}

Outcome Dialogue::allows(const std::string& line) const {
    if (!is_utf8(line)) return Refusal{tr("This is not valid UTF-8. Save the commands as UTF-8. [encoding]")};
    return check_ ? check_(line) : Done{};
}

Exit Dialogue::run() {
    const Session& session = journal_->session();
    const IdleTask keep_the_journal_whole([this] {
        journal_->catch_up();
        tell_of_journal();
    });
    journal_->set_change_listener(IdleTask::call);
    if (const std::optional<StepId> step = saved_step_to_offer(session.tree()))
        notice(sentences({tr("This game went on after it was saved at step {step}.", *step),
                          tr("To go back there, send goto {step}.", *step)}));
    if (is_interactive()) run_console(*this);
    const Exit status = is_interactive() ? Exit::Fine : run_script(*this, json_);
    if (is_recorded_) journal_->save();
    tell_of_journal();
    if (journal_path_ == "-") {
        output().write(JournalEncoder(session).whole());
    } else if (!json_ && !is_interactive()) {
        show_position(session, session.head());
    }
    return status;
}

}  // namespace ludolog::cli
