#include "cli/support/input.hpp"
#include "cli/support/terminal.hpp"
#include "domain/core/text.hpp"

namespace ludolog::cli {
namespace {

class Convert final : public Command {
public:
    void declare(Syntax& syntax) override {
        syntax.describe("convert", "Write a file in another format",
                        "  ludolog convert puzzles.net pack.jsonl\n"
                        "  ludolog convert pack.jsonl third.json --level 2\n"
                        "  ludolog convert game.ludolog - --to transcript");
        input_.declare(syntax, "IN", "A file in any format");
        syntax.argument("OUT", out_, "Its extension picks the format; .json means level");
        syntax.option("--to", "NAME", to_, "The format, whatever the extension");
    }

    Exit run() override {
        const Format& format = output_format(to_, out_, input_.has_several());
        std::string bytes;
        if (input_.has_several() && format.holds_several()) {
            Progress progress("Converting level", input_.file().size());
            for (std::size_t index = 0; index < input_.file().size(); ++index, progress.advance()) {
                bytes += converted(input_.load(index), format, index, input_.file().size());
            }
        } else {
            const std::size_t index = input_.index();
            if (input_.file().size() > 1 && out_ != "-" && is_same_file(input_.path(), out_)) {
                throw Stop(Exit::Refused,
                           cat("Writing one level over ", printable(out_), " would lose the others."));
            }
            bytes = converted(input_.load(index), format, 0, 1);
        }
        write_file(out_, bytes);
        write_companions(format, out_);
        return Exit::Fine;
    }

private:
    std::string converted(const Loaded& loaded, const Format& format, std::size_t index, std::size_t count) {
        Diagnostics losses;
        Result<std::string> bytes =
            write_part(format, {loaded.level, loaded.session.get()}, index, count, losses);
        if (!bytes) losses = {error("refused", bytes.refusal().reason)};
        for (Diagnostic& loss : losses) {
            if (input_.has_several()) loss.message = cat("Level ", index, ": ", loss.message);
        }
        report(input_.path(), losses);
        if (!bytes) throw Stop(Exit::Refused, "");
        return std::move(*bytes);
    }

    Input input_;
    std::string out_;
    std::string to_;
};

}  // namespace

std::unique_ptr<Command> convert_command() {
    return std::make_unique<Convert>();
}

}  // namespace ludolog::cli
