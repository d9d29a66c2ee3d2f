#include "persistence/formats/revision.hpp"

#include "domain/core/text.hpp"
#include "domain/design/versions/text_merge.hpp"
#include "persistence/formats/json_patch.hpp"
#include "persistence/text/json.hpp"

namespace ludolog {
namespace {

/// Unlike `write_as`, this takes an unfinished level too.
std::string plainly_written(const Format& format, const AnyLevel& level) {
    Diagnostics losses;
    const Result<std::string> text = format.write({level}, losses);
    return text ? *text : "";
}

/// The proof that nothing is lost: the text is read again.
Outcome check_reads_back(std::string_view text, const Revision& revision) {
    const Format& format = revision.format;
    const Refusal unfit{
        tr("This change does not fit the file, which is in the format {format}.", format.name)};
    Entry entry;
    entry.game = &revision.after.game();
    entry.excerpt = {text};
    try {
        if (format.read != nullptr) format.read(entry);
        if (const auto readers =
                format.read == nullptr ? format.list.split({text}) : std::vector<LevelReader>();
            revision.index < readers.size())
            readers[revision.index](entry);
    } catch (const BadInput& fault) {
        return Refusal{sentences({unfit.reason, fault.what()})};
    }
    if (!entry.level) return unfit;
    Diagnostics losses;
    warn_of_changed_heading(revision.after.heading(), entry.level->heading(), format.name, losses);
    if (!losses.empty()) return Refusal{losses.front().message};
    if (plainly_written(format, *entry.level) != plainly_written(format, revision.after)) return unfit;
    return Done{};
}

}  // namespace

Result<std::string> revised(const Revision& revision) try {
    const Format& format = revision.format;
    if (format.revise == nullptr)
        return Refusal{tr("Rewriting a {format} file would lose part of it. Convert it first.", format.name)};
    Diagnostics losses;
    Result<std::string> written =
        write_as(format, {revision.after, nullptr, revision.may_be_unfinished}, losses);
    if (!written) return written;
    for (const Diagnostic& loss : losses) {
        // The old text may hold a heading that the writer has no place for.
        const bool is_heading = loss.code == "lost-title" || loss.code == "lost-author";
        if (loss.code.starts_with("lost-") && !is_heading) return Refusal{loss.message};
    }
    std::string text = format.revise(revision, *written);
    if (const Outcome whole = check_reads_back(text, revision); !whole) return whole.refusal();
    return text;
} catch (const BadInput& fault) {
    return Refusal{fault.what()};
}

std::string with_line_ends_as_in(std::string_view earlier, std::string_view text) {
    const std::string plain = with_line_ends(earlier, "\n");
    const Lines old_lines = lines_in(earlier);
    const Lines lines = lines_in(text);
    const Matching places = match_lines(lines, lines_in(plain));
    std::string result;
    for (std::size_t line = 0; line < lines.size(); ++line)
        result += places[line] ? std::string(old_lines[*places[line]])
                               : with_line_ends(lines[line], line_end_in(earlier));
    return result;
}

std::string revise_json(const Revision& revision, const std::string& written) {
    return patch_json(revision.text, parse_json(plainly_written(revision.format, revision.before)),
                      parse_json(written));
}

}  // namespace ludolog
