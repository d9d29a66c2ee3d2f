#include "cli/support/dialogue.hpp"
#include "cli/support/terminal.hpp"
#include "domain/core/text.hpp"
#include "persistence/system/host.hpp"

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
        const Exit status = dialogue_.run();
        if (rewrites) rewrite();
        return status;
    }

private:
    void check_rewritable(const Loaded& loaded) const {
        const auto is_loss = [](const Diagnostic& warning) { return warning.code.starts_with("lost-"); };
        if (input_.path() == "-")
            throw Stop(Exit::Misuse, "Standard input cannot be rewritten. Give --journal.");
        if (loaded.session || std::any_of(loaded.warnings.begin(), loaded.warnings.end(), is_loss)) {
            throw Stop(Exit::Misuse, cat("Rewriting ", printable(input_.path()),
                                         " as a level would lose part of it. Give --journal."));
        }
    }

    void rewrite() {
        const Session& session = dialogue_.journal().session();
        try {
            Diagnostics losses;
            write_file(input_.path(), or_stop(input_.file().with_level(
                                          input_.index(), session.level(session.head()), losses)));
            report(input_.path(), losses);
        } catch (const std::runtime_error&) {
            keep_history();
            throw;
        }
    }

    void keep_history() {
        notice(cat(printable(input_.path()), " stays as it was."));
        if (dialogue_.journal().session().tree().steps() == 0) return;
        try {
            make_folders(state_folder() / "rescued");
            const fs::path path = unused_path(state_folder() / "rescued" / "edit-", ".ludolog");
            dialogue_.journal().save_as(path);
            notice(cat("The edits are kept. Go on with: ludolog edit ", printable(path.string())));
        } catch (const FileError& failure) {
            report_error(failure.what());
        }
    }

    Input input_;
    Dialogue dialogue_;
};

}  // namespace

std::unique_ptr<Command> edit_command() {
    return std::make_unique<Edit>();
}

}  // namespace ludolog::cli
