// Which journal a dialogue goes on in.

#include "cli/support/dialogue.hpp"
#include "cli/support/terminal.hpp"
#include "domain/core/text.hpp"
#include "persistence/documents/fingerprint.hpp"

namespace ludolog::cli {

void Dialogue::open(const fs::path& path) {
    // Reading the input has printed its warnings already.
    Diagnostics warnings;
    try {
        journal_ = Journal::open(path, warnings);
    } catch (const BadInput& fault) {
        throw FileError("write", path,
                        cat("It exists, and cannot be gone on with (", fault.diagnostic().code, ")"));
    }
    if (const auto& cause = journal_->read_only())
        throw Stop(Exit::Misuse, cat(*cause, " It is read-only here."));
}

/// An existing journal is never overwritten.
void Dialogue::go_on_in_existing(const Session& wanted) {
    open(journal_path_);
    const Session& found = journal_->session();
    if (found.mode() != wanted.mode() || wanted.tree().steps() > 0 ||
        fingerprint(found.level(0)) != fingerprint(wanted.level(0))) {
        throw FileError("write", journal_path_, "It holds another history");
    }
    const Status status = found.status(found.head());
    notice(cat("Going on in ", printable(journal_path_), ", at step ", found.head(),
               status == Status::Playing ? "."
                                         : cat(", where the game is already ", name_of(status),
                                               ". To start afresh, send restart or name another journal.")));
}

void Dialogue::begin(Input& input, std::unique_ptr<Session> session, bool is_from_input) {
    const bool stays = journal_path_.empty() || is_same_file(journal_path_, input.path());
    if (journal_path_ == "-" && json_)
        throw Stop(Exit::Misuse, "--journal - and --json cannot share standard output.");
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

}  // namespace ludolog::cli
