// Both sides are first moved back onto the base. Each thing then has up to three versions, and is merged by
// itself. Things that could get in each other's way form a group, together with an axis of the board if that
// could cut one off. A group with a conflict anywhere is taken whole from one side, so however the conflicts
// are settled, nothing overlaps or sticks out.

#include "domain/design/versions/drawing_merge.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <numeric>

#include "domain/core/text.hpp"
#include "domain/design/versions/sequences.hpp"
#include "domain/design/versions/sketch.hpp"
#include "domain/design/versions/thing_matching.hpp"
#include "domain/game/collisions.hpp"

namespace ludolog {
namespace {

/// The base, ours and theirs.
template <class T>
using Three = std::array<T, 3>;

template <class T>
const T& of(const Three<T>& versions, Whose whose) {
    return versions[whose == Whose::Ours ? 1 : 2];
}

/// Where a board starts and ends along one axis.
using Extent = std::pair<int, int>;

Extent extent_of(const Region& region, std::size_t axis) {
    return axis == 0 ? Extent(region.corner.x, region.corner.x + region.width)
                     : Extent(region.corner.y, region.corner.y + region.height);
}

bool sticks_out(const std::optional<Thing>& thing, Extent board, std::size_t axis) {
    if (!thing) return false;
    const auto [start, end] = extent_of(thing->region(), axis);
    return start < board.first || end > board.second;
}

/// Disjoint sets, each of which may have a conflict.
class Groups {
public:
    std::size_t add() {
        leaders_.push_back(leaders_.size());
        has_conflict_.push_back(false);
        return leaders_.back();
    }
    std::size_t leader(std::size_t member) {
        while (leaders_[member] != member) member = leaders_[member] = leaders_[leaders_[member]];
        return member;
    }
    void join(std::size_t a, std::size_t b) {
        if (has_conflict(b)) mark_conflict(a);
        leaders_[leader(b)] = leader(a);
    }
    void mark_conflict(std::size_t member) { has_conflict_[leader(member)] = true; }
    bool has_conflict(std::size_t member) { return has_conflict_[leader(member)]; }

private:
    Ids leaders_;
    std::vector<bool> has_conflict_;
};

class DrawingMerge {
public:
    DrawingMerge(const Three<const Drawing*>& drawings, const CanvasRules& rules, const ThreeWay& rule)
        : rules_(rules), rule_(rule) {
        const Sketch base(*drawings[0], rules);
        for (std::size_t side = 0; side < 3; ++side) {
            Drawing& drawing = drawings_.at(side) = *drawings.at(side);
            const Cell shift = shifts_.at(side) = base.fit(Sketch(drawing, rules)).shift;
            for (Thing& thing : drawing.things) thing.cell = thing.cell - shift;
            list_things(side);
            list_links(side);
        }
    }

    Drawing run() {
        for (std::size_t id = 0; id < things_.size(); ++id) merge_thing(groups_.add());
        contest_removed_ends();
        group_neighbours();
        contest_overlaps();
        for (std::size_t axis = 0; axis < 2; ++axis) merge_axis(axis);
        settle();
        return result();
    }

private:
    using Ends = std::pair<std::size_t, std::size_t>;

    void list_things(std::size_t side) {
        const Drawing& drawing = drawings_.at(side);
        Ids& ids = orders_.at(side) = Ids(drawing.things.size());
        const Matching matching = side == 0 ? Matching() : match_things(drawings_[0], drawing, rules_);
        for (std::size_t id = 0; id < matching.size(); ++id) {
            if (matching[id]) ids[*matching[id]] = id;
        }
        for (const std::size_t index : newcomers(matching, ids.size())) {
            // What both have added in one place is one thing.
            const Place place = place_of(drawing.things[index], rules_);
            const auto shared =
                side == 2 ? our_additions_.extract(place) : decltype(our_additions_)::node_type();
            ids[index] = shared ? shared.mapped() : things_.size();
            if (!shared) things_.emplace_back();
            if (side == 1) our_additions_.emplace(place, ids[index]);
        }
        for (std::size_t index = 0; index < ids.size(); ++index)
            things_[ids[index]].at(side) = drawing.things[index];
    }

    void list_links(std::size_t side) {
        for (const auto [from, to] : drawings_.at(side).links) {
            const Ends ends{orders_.at(side)[from], orders_.at(side)[to]};
            const std::size_t id = link_numbers_.of(std::minmax(ends.first, ends.second));
            if (id == links_.size()) links_.push_back({ends, {}});
            if (!std::exchange(links_[id].is_in.at(side), true)) link_orders_.at(side).push_back(id);
        }
    }

    bool is_changed(std::size_t id) const { return things_[id][1] != things_[id][2]; }

    /// One side may move a thing while the other gives it a face.
    void merge_thing(std::size_t id) {
        const auto& [base, ours, theirs] = things_[id];
        std::optional<Thing>& merged = merged_.emplace_back(ours);
        if (const std::optional<Whose> whose = rule_.agree(base, ours, theirs)) {
            merged = of(things_[id], *whose);
            return;
        }
        if (!base || !ours || !theirs) return groups_.mark_conflict(id);
        const auto place = [](const Thing& thing) {
            return std::tuple(thing.cell.x, thing.cell.y, thing.size, thing.layer);
        };
        const auto look = [](const Thing& thing) { return std::pair(thing.name, thing.sides); };
        const std::optional<Whose> placed_by = rule_.agree(place(*base), place(*ours), place(*theirs));
        const std::optional<Whose> styled_by = rule_.agree(look(*base), look(*ours), look(*theirs));
        if (!placed_by || !styled_by) return groups_.mark_conflict(id);
        merged = of(things_[id], *placed_by);
        std::tie(merged->name, merged->sides) = look(*of(things_[id], *styled_by));
    }

    /// One side has drawn a link to a thing that the other has removed.
    void contest_removed_ends() {
        for (const auto& [ends, is_in] : links_) {
            for (const std::size_t end : {ends.first, ends.second}) {
                if (!is_in[0] && things_[end][0] && !merged_[end]) groups_.mark_conflict(end);
            }
        }
    }

    void group_neighbours() {
        std::map<std::array<int, 3>, std::size_t> visitors;
        for (std::size_t id = 0; id < things_.size(); ++id) {
            for (const Whose whose : {Whose::Ours, Whose::Theirs}) {
                const std::optional<Thing>& thing = of(things_[id], whose);
                if (!is_changed(id) || !thing || thing->name == rules_.fence) continue;
                for (const Cell cell : thing->region().cells())
                    groups_.join(
                        id,
                        visitors.try_emplace({cell.x, cell.y, rules_.selects_cells() ? 0 : thing->layer}, id)
                            .first->second);
            }
        }
    }

    void contest_overlaps() {
        const auto is_from = [&](std::size_t id, Whose whose) {
            return merged_[id] == of(things_[id], whose);
        };
        Occupancy taken(rules_);
        for (std::uint32_t id = 0; id < things_.size(); ++id) {
            if (!merged_[id]) continue;
            if (const std::optional<std::uint32_t> other = taken.under(*merged_[id])) {
                const auto is_old = [&](Whose whose) { return is_from(id, whose) && is_from(*other, whose); };
                if (!is_old(Whose::Ours) && !is_old(Whose::Theirs)) groups_.mark_conflict(id);
            }
            taken.add(*merged_[id], id);
        }
        // What is painted on an upper layer rests on what is in its cell, as a source on its pipe.
        for (std::size_t id = 0; id < things_.size() && rules_.selects_cells(); ++id) {
            if (merged_[id] && merged_[id]->layer > 0 && is_changed(id) &&
                !taken.under({"ground", merged_[id]->cell}))
                groups_.mark_conflict(id);
        }
    }

    Three<Extent> extents_along(std::size_t axis) const {
        Three<Extent> extents;
        for (std::size_t side = 0; side < 3; ++side) {
            const GridSize size = drawings_.at(side).size;
            extents.at(side) = extent_of({Cell{} - shifts_.at(side), size.width, size.height}, axis);
        }
        return extents;
    }

    bool is_allowed(int length, std::size_t axis) const {
        const auto along = [axis](GridSize size) { return axis == 0 ? size.width : size.height; };
        if (!rules_.resizing) return length == along(drawings_[0].size);
        return length >= along(rules_.resizing->least) && length <= along(rules_.resizing->most);
    }

    void merge_axis(std::size_t axis) {
        const std::size_t group = groups_.add();
        const Three<Extent> extents = extents_along(axis);
        const auto& [base, ours, theirs] = extents;
        const std::optional<Whose> start = rule_.agree(base.first, ours.first, theirs.first);
        const std::optional<Whose> end = rule_.agree(base.second, ours.second, theirs.second);
        const Extent board = board_.at(axis) = {of(extents, start.value_or(Whose::Ours)).first,
                                                of(extents, end.value_or(Whose::Ours)).second};
        const auto either_sticks_out = [&](std::size_t id, Extent extent) {
            return sticks_out(things_[id][1], extent, axis) || sticks_out(things_[id][2], extent, axis);
        };
        bool is_contested = !start || !end || !is_allowed(board.second - board.first, axis);
        for (std::size_t id = 0; id < things_.size(); ++id) {
            if (groups_.has_conflict(id) ? either_sticks_out(id, board)
                                         : sticks_out(merged_[id], board, axis))
                is_contested = true;
        }
        if (!is_contested) return;
        groups_.mark_conflict(group);
        const Extent shared{std::max(ours.first, theirs.first), std::min(ours.second, theirs.second)};
        for (std::size_t id = 0; id < things_.size(); ++id) {
            if (either_sticks_out(id, shared)) groups_.join(group, id);
        }
    }

    /// Where one side has, or had, these things. They are on that side's board.
    std::vector<Cell> cells_of(const Ids& group, Whose whose) const {
        const Drawing& drawing = of(drawings_, whose);
        std::set<std::pair<int, int>> places;
        for (const std::size_t id : group) {
            for (std::size_t side = 1; side < 3 && id < things_.size(); ++side) {
                const std::optional<Thing>& thing = things_[id].at(side);
                const Cell cell = thing ? thing->cell + of(shifts_, whose) : Cell{-1, -1};
                if (drawing.region().contains(cell)) places.emplace(cell.y, cell.x);
            }
        }
        std::vector<Cell> cells;
        cells.reserve(places.size());
        for (const auto& [y, x] : places) cells.push_back({x, y});
        return cells;
    }

    /// In the base's coordinates: where each thing has been changed, unless it has only been cut off.
    std::vector<Cell> contested_cells(const Ids& group) const {
        std::vector<Cell> cells;
        for (const std::size_t id : group) {
            if (id >= things_.size()) continue;
            const auto& [base, ours, theirs] = things_[id];
            const bool is_only_cut_off =
                group.back() >= things_.size() && (base == ours || base == theirs) && !merged_[id];
            const Cell cell = (ours && (ours != base || !theirs) ? ours : theirs ? theirs : base)->cell;
            if (!is_only_cut_off && std::find(cells.begin(), cells.end(), cell) == cells.end())
                cells.push_back(cell);
        }
        return cells;
    }

    std::string message_for(const Ids& group, const std::vector<Cell>& cells) const {
        if (group.back() >= things_.size())
            return tr(
                "The two sides disagree on where the board ends: one has changed what the other has cut off, "
                "or both have moved an edge.");
        const auto name_of = [&](Whose whose) {
            const std::optional<Thing>& thing = of(things_[group.front()], whose);
            return thing ? std::string(translated(thing->name)) : tr("nothing");
        };
        if (group.size() > 1 || name_of(Whose::Ours) == name_of(Whose::Theirs))
            return tr("The two sides disagree on what is at {cells}.", describe(cells));
        return tr("The two sides disagree on {cells}: ours has {ours}, and theirs {theirs}.", describe(cells),
                  name_of(Whose::Ours), name_of(Whose::Theirs));
    }

    void settle() {
        std::map<std::size_t, Ids> contested;
        for (std::size_t id = 0; id < things_.size() + 2; ++id) {
            if (groups_.has_conflict(id)) contested[groups_.leader(id)].push_back(id);
        }
        // Messages speak of the board as it is if ours stands.
        for (std::size_t axis = 0; axis < 2; ++axis) {
            if (groups_.has_conflict(things_.size() + axis)) board_.at(axis) = extents_along(axis)[1];
        }
        const Cell origin{board_[0].first, board_[1].first};
        const Region board{{}, board_[0].second - origin.x, board_[1].second - origin.y};
        for (const auto& [leader, group] : contested) {
            std::vector<Cell> cells = contested_cells(group);
            for (Cell& cell : cells) cell = cell - origin;
            std::erase_if(cells, [&](Cell cell) { return !board.contains(cell); });
            const Whose whose = rule_.settlement.settle({message_for(group, cells),
                                                         cells,
                                                         {.cells = cells_of(group, Whose::Ours)},
                                                         {.cells = cells_of(group, Whose::Theirs)}});
            for (const std::size_t id : group) {
                settled_[id] = whose;
                if (id < things_.size()) {
                    merged_[id] = of(things_[id], whose);
                } else {
                    board_.at(id - things_.size()) = of(extents_along(id - things_.size()), whose);
                }
            }
        }
    }

    bool keeps_link(std::size_t id) const {
        const auto& [ends, is_in] = links_[id];
        for (const std::size_t end : {ends.first, ends.second}) {
            // The links of a thing that only one side has go with it.
            if (settled_.contains(end) && things_[end][1].has_value() != things_[end][2].has_value())
                return of(is_in, settled_.at(end));
        }
        return rule_.merge(is_in[0], is_in[1], is_in[2], [&, both = Ids{ends.first, ends.second}] {
            const std::vector<Cell> cells = cells_of(both, Whose::Ours);
            return Conflict{tr("Only one side joins {cells}.", describe(cells)),
                            cells,
                            {.cells = cells},
                            {.cells = cells_of(both, Whose::Theirs)}};
        });
    }

    Drawing result() const {
        const Cell origin{board_[0].first, board_[1].first};
        Drawing drawing{{board_[0].second - origin.x, board_[1].second - origin.y}};
        std::vector<std::uint32_t> indices(things_.size());
        for (const std::size_t id : merge_order(orders_[0], orders_[1], orders_[2])) {
            if (!merged_[id]) continue;
            indices[id] = static_cast<std::uint32_t>(drawing.things.size());
            drawing.things.emplace_back(*merged_[id]).cell = merged_[id]->cell - origin;
        }
        for (const std::size_t id : merge_order(link_orders_[0], link_orders_[1], link_orders_[2])) {
            const auto [from, to] = links_[id].ends;
            if (keeps_link(id) && merged_[from] && merged_[to])
                drawing.links.push_back({indices[from], indices[to]});
        }
        return drawing;
    }

    struct LinkVersions {
        Ends ends;
        Three<bool> is_in;
    };

    const CanvasRules& rules_;
    const ThreeWay& rule_;
    Three<Drawing> drawings_;
    Three<Cell> shifts_;

    // Things and links have IDs, which index these. The groups have the two axes after the things.
    std::vector<Three<std::optional<Thing>>> things_;
    Three<Ids> orders_;
    std::map<Place, std::size_t> our_additions_;
    Numbering<Ends> link_numbers_;
    std::vector<LinkVersions> links_;
    Three<Ids> link_orders_;
    Groups groups_;

    std::vector<std::optional<Thing>> merged_;
    std::array<Extent, 2> board_;
    std::map<std::size_t, Whose> settled_;
};

}  // namespace

Drawing merge_drawings(const Drawing& base, const Drawing& ours, const Drawing& theirs,
                       const CanvasRules& rules, const ThreeWay& rule) {
    return DrawingMerge({&base, &ours, &theirs}, rules, rule).run();
}

}  // namespace ludolog
