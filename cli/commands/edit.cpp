#include <csignal>

#include "cli/support/dialogue.hpp"
#include "cli/support/terminal.hpp"
#include "domain/core/text.hpp"
#include "persistence/documents/fingerprint.hpp"
#include "persistence/system/host.hpp"
#include "persistence/system/replacement.hpp"

namespace ludolog::cli {
namespace {

class Edit final : public Command {
public:
    void declare(Syntax& syntax) override {
        syntax.describe("edit", "Change a level with the editor's commands",
                        "  echo 'set title Garden' | ludolog edit level.json\n"
                        "  ludolog edit level.json --journal work.ludolog\n"
                        "  ludolog edit work.ludolog");
        input_.declare(syntax, "FILE", "A level to rewrite at the end of input, or a journal to append to");
        dialogue_.declare(syntax);
    }

    Exit run() override {
        Loaded loaded = input_.load();
        const bool goes_on = loaded.holds(Mode::Edit);
        const bool rewrites = !goes_on && !dialogue_.has_journal_option();
        if (rewrites) check_rewritable(loaded);
        dialogue_.begin(
            input_, goes_on ? std::move(loaded.session) : loaded.level.game().edit(loaded.level, 0), goes_on);
        return rewrites ? run_and_rewrite() : dialogue_.run();
    }

private:
    void check_rewritable(const Loaded& loaded) {
        const auto is_loss = [](const Diagnostic& warning) { return warning.code.starts_with("lost-"); };
        if (input_.path() == "-")
            throw Stop(Exit::Misuse, "Standard input cannot be rewritten. Give --journal.");
        if (loaded.session || input_.file().format()->holds_more ||
            std::any_of(loaded.warnings.begin(), loaded.warnings.end(), is_loss)) {
            throw Stop(Exit::Misuse, cat("Rewriting ", printable(input_.path()),
                                         " as a level would lose part of it. Give --journal."));
        }
    }

    /// Until the file is rewritten, the edits are kept here, in case the program is killed.
    fs::path rescue_path() const {
        const fs::path folder = state_folder() / "rescued";
        make_folders(folder);
        return unused_path(folder / cat(fs::path(input_.path()).stem().string(), "-"), ".ludolog");
    }

    Exit run_and_rewrite() {
        Journal& journal = dialogue_.journal();
        journal.keep_at([this] { return rescue_path(); });
        // A closed pipe then fails like any other write, and the user is told where the edits are.
        std::signal(SIGPIPE, SIG_IGN);
        Exit status = Exit::Fine;
        try {
            status = dialogue_.run();
            write_level(journal.session());
        } catch (const std::runtime_error&) {
            notice(cat(printable(input_.path()), " is not rewritten."));
            if (journal.has_file())
                notice(
                    cat("The edits are kept. Go on with: ludolog edit ", printable(journal.path().string())));
            throw;
        }
        dialogue_.discard_journal();
        return status;
    }

    void write_level(const Session& session) {
        // Read again, so that what others have done meanwhile to a pack's other levels stays.
        const LevelFile file(input_.path());
        const auto index = find_level(file, input_.index(), fingerprint(session.level(0)));
        if (!index) throw FileError("write", input_.path(), "Another program has changed it meanwhile");
        Diagnostics losses;
        write_file(input_.path(), or_stop(file.with_level(*index, session.level(session.head()), losses)));
        report(input_.path(), losses);
    }

    Input input_;
    Dialogue dialogue_;
};

}  // namespace

std::unique_ptr<Command> edit_command() {
    return std::make_unique<Edit>();
}

}  // namespace ludolog::cli
