#include "cli/support/force.hpp"
#include "cli/support/in_place.hpp"
#include "cli/support/input.hpp"
#include "cli/support/output_format.hpp"
#include "cli/support/terminal.hpp"
#include "persistence/formats/level_output.hpp"
#include "persistence/formats/overwriting.hpp"

namespace ludolog::cli {
namespace {

class Convert final : public Command {
public:
    void declare(Syntax& syntax) override {
        syntax.describe("convert", tr("Write a file in another format"),
                        "  ludolog convert puzzles.net pack.jsonl\n"
                        "  ludolog convert pack.jsonl third.json --level 2\n"
                        "  ludolog convert game.ludolog - --to transcript");
        input_.declare(syntax, "IN", tr("A file in any format"));
        syntax.argument("OUT", out_, tr("Its extension picks the format; .json means level"));
        syntax.option("--to", "NAME", to_, tr("The format, whatever the extension"));
        force_.declare(syntax);
    }

    Exit run() override {
        const Format& format = output_format(to_, out_, input_.has_several());
        if (is_onto_itself()) in_place_.emplace(out_);
        if (format.blocks && input_.file().format() == &format && !input_.has_level_option())
            return copy_whole(format);
        const bool takes_all = input_.has_several() && format.holds_several();
        const std::string one = takes_all ? "" : converted(input_.load(), format, 0, 1);
        force_.or_else(
            [&] { return takes_all ? may_replace(out_, FileKind::Levels) : may_replace(out_, format, one); });
        LevelOutput file(format, out_);
        if (takes_all) {
            convert_all(format, file);
        } else {
            file.write(one);
            if (in_place_) in_place_->note_read(input_.file(), format);
        }
        if (in_place_ && !in_place_->has_changed()) return Exit::Fine;
        if (in_place_) force_.or_else([&] { return in_place_->check_lossless(); });
        or_stop(file.finish());
        return Exit::Fine;
    }

private:
    bool is_onto_itself() const {
        const fs::path in = input_.path() == "-" ? "/dev/stdin" : input_.path();
        return out_ != "-" && holds_anything(out_) && is_same_file(in, out_);
    }

    /// Such a file is its designer's own text, and nothing in it is to be tidied.
    Exit copy_whole(const Format& format) {
        const LevelFile& source = input_.file();
        for (std::size_t index = 0; index < source.size(); ++index)
            Loaded::from(input_.path(), source.read(index));
        if (in_place_) return Exit::Fine;
        force_.or_else(
            [&] { return may_replace(out_, source.size() > 1 ? FileKind::Levels : FileKind::Level); });
        LevelOutput file(format, out_);
        file.write(source.text());
        or_stop(file.finish());
        return Exit::Fine;
    }

    void convert_all(const Format& format, LevelOutput& file) {
        // A list needs to know which level is its last.
        const std::size_t count = format.holds == Format::Holds::LevelList ? input_.file().size() : 0;
        LevelStream& stream = input_.stream();

        Progress progress(tr_later("Converting level {number}"), count);
        do {
            for (std::size_t index = 0; index < stream.part().size(); ++index, progress.advance())
                file.write(converted(Loaded::from(input_.path(), stream.part().read(index)), format,
                                     stream.first_index() + index, count, true));
            if (in_place_) in_place_->note_read(stream.part(), format);
        } while (stream.next_part());
    }

    std::string converted(const Loaded& loaded, const Format& format, std::size_t index, std::size_t count,
                          bool is_one_of_several = false) {
        Diagnostics losses;
        Result<std::string> bytes =
            write_part(format, {loaded.level, loaded.session.get(), false, first_ ? &*first_ : nullptr},
                       index, count, losses);
        if (!first_) first_ = loaded.level;
        if (!bytes) losses = {error("refused", bytes.refusal().reason)};
        for (Diagnostic& loss : losses) {
            if (is_one_of_several) loss.message = tr("Level {level}: {message}", index, loss.message);
        }
        report(input_.path(), losses);
        if (!bytes) throw ExitError(Exit::Refused, "");
        if (in_place_) {
            in_place_->note_warnings(loaded.warnings);
            in_place_->note_warnings(losses);
            in_place_->note_written(*bytes);
        }
        return std::move(*bytes);
    }

    Input input_;
    std::string out_;
    std::string to_;
    Force force_;
    std::optional<InPlace> in_place_;
    std::optional<AnyLevel> first_;
};

}  // namespace

std::unique_ptr<Command> convert_command() {
    return std::make_unique<Convert>();
}

}  // namespace ludolog::cli
