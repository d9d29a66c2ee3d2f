#include "domain/games/puzzlescript/search/walk_space.hpp"

#include <algorithm>

namespace ludolog::puzzlescript {
namespace {

/// Something far away may give an input an effect, so one in so many that seem to have none is run.
constexpr std::uint32_t guesses_for_a_check = 31;

}  // namespace

WalkSpace::WalkSpace(const Reduction& game, Inputs inputs)
    : probe_(game), inputs_(std::move(inputs)), guesser_(probe_), reached_by_(game.start.cells.size() + 1) {
    table_.find_or_add({});
}

std::size_t WalkSpace::bytes() const {
    return table_.bytes() + regions_.bytes() + arrivals_.size() * sizeof(Arrival) + walks_.size();
}

std::span<const Input> WalkSpace::walk_to(PositionId id) const {
    const std::uint32_t first = id == 0 ? 0 : arrivals_[id - 1].walk_end;
    return {walks_.data() + first, arrivals_[id].walk_end - first};
}

void WalkSpace::expand(PositionId id, const std::function<void(PositionId)>& on_new) {
    arrivals_[id].is_expanded = true;
    for (const std::uint32_t cell : region_) reached_by_[cell].reset();
    to_try_.clear();
    probe_.set_up(atoms(id));
    player_ = guesser_.look();
    probe_.add_work(probe_.board().cells().size() / 3);
    region_.assign(1, player_ ? probe_.cell_of(*player_) : 0);
    reached_by_[region_.front()] = Move{};
    spread_to_ = 0;
    spread();
    if (player_ && !is_new_region()) return;
    run_walk(arrivals_[id].from, walk_to(id));
    if (!std::equal(atoms(id).begin(), atoms(id).end(), probe_.position().begin(), probe_.position().end()))
        return;
    guesser_.look();
    try_moves(id, on_new);
}

bool WalkSpace::is_new_region() {
    const std::uint32_t first = *std::min_element(region_.begin(), region_.end());
    const std::uint32_t own = region_.front();
    put_player(first);
    std::vector<Atom>& key = probe_.switched({});
    // A drop can be walked down and not up.
    key.push_back(static_cast<Atom>(region_.size()));
    const PositionId known = regions_.size();
    const bool is_new = regions_.find_or_add(key) == known;
    put_player(own);
    return is_new;
}

/// Follows the guesses from the cells that are new in the region, and notes the moves that have to be run.
void WalkSpace::spread() {
    for (; spread_to_ < region_.size(); ++spread_to_) {
        for (const Input input : inputs_) {
            const Move move{region_[spread_to_], input};
            const WalkGuesser::Guess guess =
                player_ ? guesser_.guess(move.cell, input) : WalkGuesser::Guess::None;
            if (guess == WalkGuesser::Guess::Walks) reach(move);
            if (guess == WalkGuesser::Guess::None ||
                (guess == WalkGuesser::Guess::Stays && ++guesses_ % guesses_for_a_check == 0))
                to_try_.push_back(move);
        }
        probe_.add_work(2 * std::ssize(inputs_));
    }
}

void WalkSpace::reach(Move move) {
    const std::uint32_t cell = guesser_.ahead_of(move.cell, move.input);
    if (reached_by_[cell] || cell == probe_.board().cells().size()) return;
    reached_by_[cell] = move;
    region_.push_back(cell);
}

void WalkSpace::put_player(std::uint32_t cell) {
    if (!player_ || probe_.cell_of(*player_) == cell) return;
    const Atom moved = probe_.atom_of(cell, probe_.kind_number_of(*player_));
    probe_.set_up(probe_.switched(std::array{std::min(*player_, moved), std::max(*player_, moved)}));
    player_ = moved;
}

void WalkSpace::try_moves(PositionId from, const std::function<void(PositionId)>& on_new) {
    std::optional<Move> winning;
    // On a vast board the farthest moves are left out, so that the search can be stopped.
    constexpr std::int64_t most_work = 2'000'000;
    const std::int64_t end = work() + most_work;
    for (std::size_t next = 0; next < to_try_.size() && !winning && work() < end; ++next) {
        const Move move = to_try_[next];
        put_player(move.cell);
        const StepResult& step = probe_.try_move(move.input);
        const WalkGuesser::Guess outcome =
            player_ ? guesser_.learn(move.cell, move.input, step) : WalkGuesser::Guess::None;
        if (outcome == WalkGuesser::Guess::Walks) reach(move);
        if (step.is_won && !step.runaway) winning = move;
        if (outcome == WalkGuesser::Guess::None && !step.is_won && !step.runaway &&
            table_.find_or_add(probe_.switched(probe_.changes())) == arrivals_.size()) {
            append_walk(move, walks_);
            probe_.add_work(std::ssize(walks_) - arrivals_.back().walk_end);
            arrivals_.push_back({from, static_cast<std::uint32_t>(walks_.size())});
            on_new(size() - 1);
        }
        probe_.take_back();
        spread();
    }
    if (!winning) return;
    Inputs inputs;
    append_walk(*winning, inputs);
    if (!run_walk(from, inputs)) return;
    for (; from != 0; from = arrivals_[from].from)
        inputs.insert(inputs.begin(), walk_to(from).begin(), walk_to(from).end());
    first_win_ = std::move(inputs);
}

void WalkSpace::append_walk(Move last, Inputs& inputs) const {
    const auto first = std::ssize(inputs);
    inputs.push_back(last.input);
    for (; last.cell != region_.front(); inputs.push_back(last.input))
        last = reached_by_[last.cell].value_or(last);
    std::reverse(inputs.begin() + first, inputs.end());
}

/// Leaves the probe where the inputs lead, and says whether the last one wins.
bool WalkSpace::run_walk(PositionId from, std::span<const Input> inputs) {
    probe_.set_up(atoms(from));
    const std::optional<Atom> player = guesser_.look();
    bool is_walking = player.has_value();
    std::uint32_t cell = probe_.cell_of(player.value_or(0));
    for (const Input& input : inputs) {
        const StepResult& step = probe_.try_move(input);
        probe_.take_back();
        is_walking = is_walking && guesser_.learn(cell, input, step) == WalkGuesser::Guess::Walks;
        cell = guesser_.ahead_of(cell, input);
        if (step.is_won || step.runaway) return !step.runaway && &input == &inputs.back();
        probe_.set_up(probe_.switched(probe_.changes()));
    }
    return false;
}

}  // namespace ludolog::puzzlescript
