#include "tests/support/advice.hpp"

#include <stdexcept>

#include "tests/support/sessions.hpp"

namespace ludolog::test {

AnyLevel after_edits(const AnyLevel& level, const Commands& commands, Seed seed) {
    const std::unique_ptr<Session> edit = level.game().edit(level, seed);
    run_all(*edit, commands);
    return edit->level(edit->head());
}

std::unique_ptr<Session> after_moves(const AnyLevel& level, const Commands& commands) {
    Result<std::unique_ptr<Session>> play = level.game().play(level, 0);
    if (!play) throw std::runtime_error(play.refusal().reason);
    run_all(**play, commands);
    return std::move(*play);
}

std::vector<AnyLevel> suggested_levels(const AnyLevel& level, Goal goal, std::size_t count) {
    const Result<Suggestions> found = suggest(level, {.goal = goal, .count = count});
    if (!found) throw std::runtime_error(found.refusal().reason);
    std::vector<AnyLevel> levels;
    for (const Suggestion& each : *found) {
        const AnyLevel& next = levels.emplace_back(after_edits(level, each.commands, levels.size() + 1));
        if (!level.game().changes(next, each.level).empty())
            throw std::runtime_error("By chance: " + each.change);
        if (next.judge({}).solvable != Solvable::Yes) throw std::runtime_error("Unwinnable: " + each.change);
    }
    return levels;
}

Verdict explained(const AnyLevel& level) {
    Verdict verdict = level.judge({});
    level.explain({}, verdict);
    return verdict;
}

Remark remark_of(const Verdict& verdict, std::string_view code) {
    for (const Remark& remark : verdict.remarks) {
        if (remark.code == code) return remark;
    }
    return {};
}

}  // namespace ludolog::test
