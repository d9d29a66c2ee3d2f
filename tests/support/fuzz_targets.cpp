#include "tests/support/fuzz_targets.hpp"

#include "domain/core/text.hpp"
#include "domain/games/registry.hpp"
#include "persistence/formats/level_file.hpp"
#include "persistence/journal/checksum.hpp"
#include "persistence/journal/decoding.hpp"
#include "persistence/journal/encoding.hpp"
#include "persistence/journal/frames.hpp"
#include "persistence/journal/recovery.hpp"
#include "persistence/system/host.hpp"
#include "persistence/text/json.hpp"

namespace ludolog::test {
namespace {

void require(bool holds, std::string_view what) {
    if (!holds) throw std::logic_error(std::string(what));
}

std::string with_right_checksums(std::string_view bytes) {
    if (bytes.size() < JournalHeader::size) return std::string(bytes);
    std::string file(bytes.substr(0, JournalHeader::size - 4));
    for (std::uint32_t sum = checksum(0, file); file.size() < JournalHeader::size; sum >>= 8U)
        file += static_cast<char>(sum);
    for (bytes.remove_prefix(JournalHeader::size); bytes.size() > 12;) {
        const std::string_view payload =
            bytes.substr(8, std::min<std::size_t>(little_endian<2>(bytes.data()), bytes.size() - 12));
        append_frame(file, 0, payload);
        bytes.remove_prefix(12 + payload.size());
    }
    return file;
}

void use(const Session& session) {
    const std::string state = to_json_line(session.position(session.head()).fields);
    for (StepId step = 0; step <= session.tree().steps(); ++step) session.label(step);
    const auto again = decode_journal(JournalEncoder(session).whole()).session;
    require(to_json_line(again->position(again->head()).fields) == state,
            "its journal replays to another state");
}

void use(const Entry& entry) {
    require(entry.level.has_value() == (first_error(entry.diagnostics) == nullptr),
            "neither a level nor an error");
    if (!entry.level) return;
    for (Diagnostic& diagnostic : entry.game->check(*entry.level).diagnostics) entry.place(diagnostic);
    if (entry.session) use(*entry.session);
    // Where the file brings its own rules, they are run too.
    if (entry.game->source()) entry.level->judge({.percent = 0});
    Diagnostics losses;
    if (const Result<std::string> text = write_as(*find_format("level"), {*entry.level}, losses))
        require(LevelFile(*text, "").read(0).level.has_value(), "what was written cannot be read");
}

void fuzz_commands(std::string_view bytes) {
    static const std::vector<AnyLevel> levels = [] {
        std::vector<AnyLevel> all;
        for (const std::string& name : game_names())
            all.push_back(LevelFile(find_level_files(samples_folder() / name).front()).read(0).level.value());
        return all;
    }();
    // Counted from '0', so that a seed keeps its game when one is added.
    const auto choice = static_cast<unsigned char>(bytes.front() - '0');
    const AnyLevel& level = levels[choice / 2 % levels.size()];
    const auto session =
        choice % 2 == 0 ? level.game().edit(level, 1) : std::move(*level.game().play(level, 1));
    for (const std::string_view line : split(bytes.substr(1), '\n')) std::ignore = session->execute(line, 0);
    use(*session);
}

}  // namespace

void fuzz(std::string_view target, std::string_view bytes) {
    if (bytes.empty()) return;
    if (target == "commands") return fuzz_commands(bytes);
    const LevelFile file(target == "journal" ? with_right_checksums(bytes) : std::string(bytes), "",
                         "/nonexistent");
    // Otherwise the fuzzer would drift to whichever format is easiest.
    if (file.format() != nullptr && file.format()->name != target) return;
    for (std::size_t index = 0; index < file.size(); ++index) use(file.read(index));
    try {
        if (target == "journal")
            use(*history_as<Session>(recover_journal(with_right_checksums(bytes)).history));
    } catch (const BadInput&) {
        return;
    }
}

}  // namespace ludolog::test
