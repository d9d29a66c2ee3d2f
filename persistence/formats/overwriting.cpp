#include "persistence/formats/overwriting.hpp"

#include <algorithm>
#include <map>

#include "domain/core/text.hpp"
#include "persistence/formats/level_stream.hpp"
#include "persistence/text/json.hpp"
#include "persistence/text/level_json.hpp"

namespace ludolog {
namespace {

std::string start_of(const fs::path& path) {
    std::string bytes;
    open_for_reading(path).read_more(bytes, std::size_t{1} << 16U);
    return bytes;
}

/// Absent, empty, or no ordinary file.
bool has_nothing_to_lose(const fs::path& path) {
    if (path == "-" || path == "/dev/stdout" || !holds_anything(path)) return true;
    const std::string start = start_of(path);
    return start.size() < 16 && trimmed(start).empty();
}

bool is_picture(std::string_view start) {
    const bool is_xml = start.starts_with("<?xml") || start.starts_with("<svg");
    return start.starts_with("\x89PNG") || (is_xml && start.find("<svg") != std::string_view::npos);
}

/// Not a page of somebody's own that merely holds a player.
bool is_exported_page(std::string_view start) {
    const auto has = [&](std::string_view part) { return start.find(part) != std::string_view::npos; };
    return start.starts_with("<!DOCTYPE html>") && has("ludolog-player, ludolog-task {") &&
           (has("<body>\n<ludolog-player") || has("<body>\n<ludolog-campaign") ||
            has("<body>\n<ludolog-task"));
}

Refusal of_another_kind(Message<2> sentence, const fs::path& path) {
    return {tr(sentence, printable(path.string()), content_of(path))};
}

Outcome may_replace_by_history(const fs::path& path, std::string_view bytes) {
    const LevelStream stream(path);
    const LevelFile& file = stream.part();
    if (file.format() == nullptr || file.format()->holds != Format::Holds::History)
        return of_another_kind(tr_later("{file} holds {content}, not a history."), path);
    if (file.size() > 1) return of_another_kind(tr_later("{file} holds {content}, not one."), path);
    const Entry old = file.read(0);
    if (!old.session)
        return Refusal{tr("{file} holds a history that cannot be read.", printable(path.string()))};
    if (old.session->tree().steps() == 0) return Done{};
    const Entry incoming = LevelFile(std::string(bytes), "").read(0);
    if (incoming.session && has_all_of(*incoming.session, *old.session)) return Done{};
    return Refusal{trn("{file} holds another history, of {count} step.",
                       "{file} holds another history, of {count} steps.", old.session->tree().steps(),
                       printable(path.string()))};
}

/// Numbers each step by the commands that lead to it, so that histories can be compared across renumbering.
class PathNumbering {
public:
    std::vector<std::size_t> of(const StepTree& tree) {
        std::vector<std::size_t> paths{0};
        for (StepId step = 1; step <= tree.steps(); ++step) {
            const std::size_t next = numbers_.size() + 1;
            paths.push_back(
                numbers_.try_emplace({paths[tree.parent(step)], tree.command(step)}, next).first->second);
        }
        return paths;
    }

private:
    std::map<std::pair<std::size_t, std::string_view>, std::size_t> numbers_;
};

}  // namespace

bool has_all_of(const Session& history, const Session& other) {
    if (history.mode() != other.mode()) return false;
    PathNumbering numbering;
    std::multimap<std::size_t, StepId> by_path;
    for (const std::size_t path : numbering.of(history.tree())) by_path.emplace(path, by_path.size());
    const StepTree& tree = other.tree();
    const std::vector<std::size_t> wanted = numbering.of(tree);
    const auto level_at = [](const Session& session, StepId step) {
        return to_json_line(level_to_json(session.level(step)));
    };
    for (StepId step = 0; step <= tree.steps(); ++step) {
        // One command can have two results, by chance or as an import, which shows at a branch's end.
        const bool is_compared = step == 0 || step == tree.steps() || tree.parent(step + 1) != step ||
                                 tree.command(step).starts_with("import");
        const auto [first, end] = by_path.equal_range(wanted[step]);
        const auto is_the_same = [&](const auto& found) {
            return (tree.name_of(step).empty() ||
                    tree.name_of(step) == history.tree().name_of(found.second)) &&
                   (!is_compared || level_at(other, step) == level_at(history, found.second));
        };
        if (std::none_of(first, end, is_the_same)) return false;
    }
    return true;
}

std::string content_of(const fs::path& path) {
    if (has_nothing_to_lose(path)) return tr("nothing");
    if (is_picture(start_of(path))) return tr("a picture");
    if (is_exported_page(start_of(path))) return tr("an exported page");
    const LevelStream stream(path);
    const LevelFile& file = stream.part();
    if (file.format() == nullptr) return tr("something that Ludolog did not write");
    if (file.format()->holds != Format::Holds::History)
        return stream.has_more() ? trn("more than {count} level", "more than {count} levels", file.size())
                                 : trn("{count} level", "{count} levels", file.size());
    if (file.size() > 1) return trn("{count} play", "{count} plays", file.size());
    const Entry entry = file.read(0);
    return entry.session
               ? trn("a history of {count} step", "a history of {count} steps", entry.session->tree().steps())
               : tr("a history");
}

Outcome may_replace(const fs::path& path, FileKind kind) {
    if (has_nothing_to_lose(path)) return Done{};
    if (kind == FileKind::Picture) {
        if (is_picture(start_of(path))) return Done{};
        return of_another_kind(tr_later("{file} holds {content}, not a picture."), path);
    }
    if (kind == FileKind::Page) {
        if (is_exported_page(start_of(path))) return Done{};
        return of_another_kind(tr_later("{file} holds {content}, not an exported page."), path);
    }
    const LevelStream stream(path);
    const LevelFile& file = stream.part();
    if (file.format() == nullptr || file.format()->holds == Format::Holds::History)
        return of_another_kind(tr_later("{file} holds {content}, not a level."), path);
    if (kind == FileKind::Level && file.size() > 1)
        return Refusal{tr("{file} holds several levels. Writing one over it would lose the others.",
                          printable(path.string()))};
    return Done{};
}

Outcome may_replace(const fs::path& path, const Format& format, std::string_view bytes) {
    if (format.holds != Format::Holds::History) return may_replace(path, FileKind::Level);
    return has_nothing_to_lose(path) ? Done{} : may_replace_by_history(path, bytes);
}

}  // namespace ludolog
