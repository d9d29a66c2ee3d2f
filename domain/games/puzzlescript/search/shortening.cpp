#include "domain/games/puzzlescript/search/shortening.hpp"

#include <algorithm>

namespace ludolog::puzzlescript {
namespace {

/// Breadth first from the start. `prepare` is given a position and its depth. It may expand it, and says
/// whether to go on.
std::optional<Inputs> first_win_by_depth(StateSpace& space, const auto& prepare) {
    struct Visit {
        PositionId id;
        std::uint32_t previous;
        Input input;
        std::uint32_t depth = 0;
    };
    std::vector<Visit> visits{{StateSpace::start, 0, Input::Tick}};
    std::vector<bool> is_visited{true};
    for (std::uint32_t next = 0; next < visits.size() && prepare(visits[next].id, visits[next].depth);
         ++next) {
        is_visited.resize(space.size());
        const std::span<const PositionId> successors = space.successors(visits[next].id);
        space.probe().add_work(std::ssize(successors));
        for (std::size_t index = 0; index < successors.size(); ++index) {
            const PositionId id = successors[index];
            if (id == StateSpace::win) {
                Inputs inputs{space.inputs()[index]};
                for (; next != 0; next = visits[next].previous) inputs.push_back(visits[next].input);
                return Inputs(inputs.rbegin(), inputs.rend());
            }
            if (!StateSpace::is_position(id) || is_visited[id]) continue;
            is_visited[id] = true;
            visits.push_back({id, next, space.inputs()[index], visits[next].depth + 1});
        }
    }
    return std::nullopt;
}

}  // namespace

std::vector<PositionId> positions_along(StateSpace& space, const Inputs& inputs) {
    std::vector<PositionId> path{StateSpace::start};
    for (const Input input : inputs) {
        space.expand(path.back());
        const PositionId next = space.after(path.back(), input);
        if (!StateSpace::is_position(next)) break;
        path.push_back(next);
    }
    return path;
}

std::vector<PositionId> explore_around(StateSpace& space, const std::vector<PositionId>& centres,
                                       const Allowance& allowance) {
    std::vector<PositionId> queue;
    std::vector<bool> is_listed;
    const auto list = [&](std::span<const PositionId> ids) {
        is_listed.resize(space.size());
        for (const PositionId id : ids) {
            if (!StateSpace::is_position(id) || is_listed[id]) continue;
            is_listed[id] = true;
            queue.push_back(id);
        }
        space.probe().add_work(std::ssize(ids));
    };
    list(centres);
    for (std::size_t next = 0; next < queue.size() && !allowance.is_spent_by(space); ++next) {
        space.expand(queue[next]);
        list(space.successors(queue[next]));
    }
    return queue;
}

ShortestWin shortest_win(StateSpace& space, const std::function<bool(std::size_t fewest)>& goes_on) {
    ShortestWin found;
    found.win = first_win_by_depth(space, [&](PositionId id, std::size_t depth) {
        space.expand(id);
        found.fewest = depth + 1;
        return !(found.was_stopped = !goes_on(found.fewest));
    });
    return found;
}

Inputs shortened(StateSpace& space, Inputs win, const Budget& budget, std::int64_t work) {
    const Allowance whole(budget, space.work() + work);
    // A shorter way has other surroundings, so it pays to look near before looking far.
    for (std::int64_t round = work / 16 + 1; !whole.is_spent_by(space) && round < work;) {
        explore_around(space, positions_along(space, win), {budget, space.work() + round});
        const std::optional<Inputs> other =
            first_win_by_depth(space, [](PositionId /*id*/, std::size_t /*depth*/) { return true; });
        if (other && other->size() < win.size()) {
            win = *other;
        } else {
            round *= 2;
        }
    }
    return win;
}

}  // namespace ludolog::puzzlescript
