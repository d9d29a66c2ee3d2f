#include "domain/games/floodpipe/nearest_network.hpp"

// The solver stops at the first contradiction, which may be far from the fault, and there may be many faults.
// Belief propagation weighs them all at once. Any piece may stand in any cell, but the cell's own is far more
// likely. Each cell tells its neighbours the odds that the edge between them is open, given what it has heard
// on its other sides. After a while every edge is pushed further the way it leans, which settles the ties.

#include <queue>

#include "domain/games/floodpipe/water.hpp"

namespace ludolog::floodpipe {
namespace {

class Beliefs {
public:
    Beliefs(const Revision& revision, Random& random)
        : level_(revision.level()), nodes_(level_.pieces.width(), level_.pieces.height()) {
        constexpr double weight_of_a_change = 0.002;
        // Two ends that meet are cut off from the rest.
        constexpr double odds_between_ends = 0.01;
        const auto about_one = [&] { return 0.8 + random.below(100) / 250.0; };
        for (int index = 0; index < nodes_.size(); ++index) {
            const Cell cell = nodes_.cell_at(index);
            Node& node = nodes_[index];
            const double changed = weight_of_a_change * about_one();
            for (Piece piece = 0; piece < all_sides; ++piece)
                node.weights[piece] = revision.differs(cell, piece) ? changed : 1;
            if (cell == level_.source) node.weights[wall] = changed * changed;
            for (const std::size_t side : own_sides) {
                const std::optional<Cell> other = level_.beyond(cell, sides[side]);
                if (!other) continue;
                const bool are_ends =
                    openings(level_.pieces[cell]) == 1 && openings(level_.pieces[*other]) == 1;
                const double lean = about_one() * (are_ends ? odds_between_ends : 1);
                node.links[side] = {nodes_.index_of(*other), 1, lean};
                nodes_[*other].links[side ^ 2U] = {index, 1, lean};
            }
        }
    }

    Level settled() {
        constexpr int free_sweeps = 24;
        constexpr int pushed_sweeps = 48;
        for (int sweep = 0; sweep < free_sweeps + pushed_sweeps; ++sweep) {
            for (int step = 0; step < nodes_.size(); ++step)
                tell_neighbours(nodes_[sweep % 2 == 0 ? step : nodes_.size() - 1 - step]);
            if (sweep >= free_sweeps) push_edges(0.4 * (sweep - free_sweeps + 1) / pushed_sweeps);
        }
        Level board = level_;
        std::fill(board.pieces.begin(), board.pieces.end(), wall);
        for_each_edge([&](int cell, std::size_t side, const Link& link, const Link& back) {
            if (odds_of(link, back) > 1 && has_room(board.pieces[cell]) && has_room(board.pieces[link.other]))
                switch_edge(board, nodes_.cell_at(cell), sides[side], nodes_.cell_at(link.other));
        });
        return board;
    }

private:
    /// The right and the lower one, so that each edge is met once.
    static constexpr std::array<std::size_t, 2> own_sides{1, 2};
    static constexpr int nowhere = -1;

    struct Link {
        int other = nowhere;
        /// The odds that it is open: as the other cell sees them, and of the edge itself.
        double heard = 0;
        double lean = 1;
    };
    struct Node {
        std::array<double, all_sides> weights{};
        std::array<Link, 4> links{};
    };

    static double odds_of(const Link& link, const Link& back) { return link.heard * back.heard * link.lean; }

    void for_each_edge(const auto& visit) {
        for (int cell = 0; cell < nodes_.size(); ++cell) {
            for (const std::size_t side : own_sides) {
                Link& link = nodes_[cell].links[side];
                if (link.other != nowhere) visit(cell, side, link, nodes_[link.other].links[side ^ 2U]);
            }
        }
    }

    void tell_neighbours(const Node& node) {
        // For each set of sides, the odds that all of them are open.
        std::array<double, all_sides + 1> odds{1};
        for (std::size_t side = 0; side < sides.size(); ++side) {
            for (std::size_t set = 0; set < sides[side]; ++set)
                odds[set | sides[side]] = odds[set] * node.links[side].heard * node.links[side].lean;
        }
        for (std::size_t side = 0; side < sides.size(); ++side) {
            if (node.links[side].other == nowhere) continue;
            double open = 0;
            double closed = 0;
            for (Piece piece = 0; piece < all_sides; ++piece) {
                const double weight = node.weights[piece] * odds[piece & (all_sides ^ sides[side])];
                (opens(piece, sides[side]) ? open : closed) += weight;
            }
            nodes_[node.links[side].other].links[side ^ 2U].heard = std::clamp(open / closed, 1e-9, 1e9);
        }
    }

    void push_edges(double force) {
        for_each_edge([&](int /*cell*/, std::size_t /*side*/, Link& link, Link& back) {
            const double odds = odds_of(link, back);
            const double push = force * (odds - 1) / (odds + 1);
            link.lean *= (1 + push) / (1 - push);
            back.lean = link.lean;
        });
    }

    const Level& level_;
    Grid<Node> nodes_;
};

/// Lays the cheapest pipe from a wet cell to a dry one, through walls and barriers if need be. This is
/// Dijkstra's method. False if there is none.
bool join_a_part(const Revision& revision, Level& board, Random& random) {
    constexpr int edit = 16;
    const auto price_of = [&](Cell cell) {
        return (revision.differs(cell, board.pieces[cell]) ? 1 : edit) + random.below(edit / 4);
    };
    const Level unbarred{{}, board.pieces, board.overflow};
    const Water water = flood(board);
    // The side by which the way comes into each cell.
    Grid<Piece> entries(water.width(), water.height());
    using Step = std::tuple<int, int, Piece>;
    std::priority_queue<Step, std::vector<Step>, std::greater<>> steps;
    const auto go_on_from = [&](Cell cell, int price) {
        for (const Side side : sides) {
            const std::optional<Cell> next = unbarred.beyond(cell, side);
            if (!next || water[*next] != dry || entries[*next] != 0 || !has_room(board.pieces[*next]))
                continue;
            steps.emplace(price + price_of(*next) + (board.has_barrier({cell, side}) ? edit : 0),
                          water.index_of(*next), opposite(side));
        }
    };
    for (const Cell cell : water.cells_where([&](Cell at) { return water[at] != dry; })) {
        if (has_room(board.pieces[cell])) go_on_from(cell, price_of(cell));
    }
    while (!steps.empty()) {
        const auto [price, index, entry] = steps.top();
        steps.pop();
        if (entries[index] != 0) continue;
        entries[index] = entry;
        Cell cell = water.cell_at(index);
        if (board.pieces[cell] == wall) {
            go_on_from(cell, price);
            continue;
        }
        while (water[cell] == dry) {
            const auto side = static_cast<Side>(entries[cell]);
            const Cell before = *unbarred.beyond(cell, side);
            board.set_barrier({cell, side}, false);
            switch_edge(board, cell, side, before);
            cell = before;
        }
        return true;
    }
    return false;
}

}  // namespace

Level nearest_closed_board(const Revision& revision, Random& random) {
    Level board = Beliefs(revision, random).settled();
    if (!board.source) board.source = place_for_source(board, {});
    return board;
}

Level with_parts_joined(const Revision& revision, Level board, Random& random) {
    while (!revision.is_cancelled() && join_a_part(revision, board, random)) {
    }
    return board;
}

}  // namespace ludolog::floodpipe
