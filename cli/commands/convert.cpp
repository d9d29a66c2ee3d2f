#include "cli/support/input.hpp"
#include "cli/support/output_format.hpp"
#include "cli/support/terminal.hpp"
#include "domain/core/text.hpp"
#include "persistence/formats/level_output.hpp"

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
        const bool takes_all = input_.has_several() && format.holds_several();
        const std::size_t index = takes_all ? 0 : input_.index();
        if (!takes_all && input_.file().size() > 1 && is_onto_itself())
            throw Stop(Exit::Refused,
                       cat("Writing one level over ", printable(out_), " would lose the others."));
        LevelOutput file(format, out_);
        if (takes_all) {
            convert_all(format, file);
        } else {
            file.write(converted(input_.load(index), format, 0, 1));
            look_for_comments(input_.file());
        }
        or_stop(file.finish());
        if (loses_comments_)
            report(input_.path(), {warning("lost-comments", "The file's comments are not written back.")});
        return Exit::Fine;
    }

private:
    bool is_onto_itself() const { return out_ != "-" && is_same_file(input_.path(), out_); }

    /// Comments are lost only when no other file keeps them.
    void look_for_comments(const LevelFile& part) {
        loses_comments_ = loses_comments_ || (is_onto_itself() && part.has_comments());
    }

    void convert_all(const Format& format, LevelOutput& file) {
        // A list needs to know which level is its last.
        const std::size_t count = format.holds == Format::Holds::LevelList ? input_.file().size() : 0;
        LevelStream& stream = input_.stream();

        Progress progress("Converting level", count);
        do {
            for (std::size_t index = 0; index < stream.part().size(); ++index, progress.advance())
                file.write(converted(Loaded::from(input_.path(), stream.part().read(index)), format,
                                     stream.first_index() + index, count, true));
            look_for_comments(stream.part());
        } while (stream.next_part());
    }

    std::string converted(const Loaded& loaded, const Format& format, std::size_t index, std::size_t count,
                          bool is_one_of_several = false) {
        Diagnostics losses;
        Result<std::string> bytes =
            write_part(format, {loaded.level, loaded.session.get()}, index, count, losses);
        if (!bytes) losses = {error("refused", bytes.refusal().reason)};
        for (Diagnostic& loss : losses) {
            if (is_one_of_several) loss.message = cat("Level ", index, ": ", loss.message);
        }
        report(input_.path(), losses);
        if (!bytes) throw Stop(Exit::Refused, "");
        return std::move(*bytes);
    }

    Input input_;
    std::string out_;
    std::string to_;
    bool loses_comments_ = false;
};

}  // namespace

std::unique_ptr<Command> convert_command() {
    return std::make_unique<Convert>();
}

}  // namespace ludolog::cli
