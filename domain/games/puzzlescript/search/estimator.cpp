#include "domain/games/puzzlescript/search/estimator.hpp"

#include <algorithm>

namespace ludolog::puzzlescript {
namespace {

constexpr std::uint32_t farthest = 255;
/// On a larger board the distances would take too much memory, and between more things too much time.
constexpr std::uint32_t most_measured_cells = 4096;
constexpr std::size_t most_pairs = 400;
/// Many games have ways through or over a wall.
constexpr std::uint32_t steps_for_a_wall = 6;
/// For a fault that no move is seen to mend.
constexpr std::uint32_t usual_distance = 4;

}  // namespace

Estimator::Estimator(Probe& probe)
    : probe_(&probe),
      board_(&probe.board()),
      is_wall_(board_->cells().size()),
      distances_(board_->cells().size()) {
    const Reduction& game = probe.game();
    const Program& program = game.program;
    for (std::uint32_t cell = 0; cell < is_wall_.size(); ++cell)
        neighbours_.push_back(board_->cells().neighbours_of(cell));
    for (const WinCondition& condition : program.win_conditions)
        goals_.push_back({&condition, can_move(condition.subject), can_move(condition.place)});
    for (const Reduction::Kind& kind : game.kinds) {
        const auto shares_its_layer = [&](std::uint32_t player) {
            return program.layer_of[player] == program.layer_of[kind.object];
        };
        if (kind.can_move || kind.can_go ||
            std::none_of(program.player_objects.begin(), program.player_objects.end(), shares_its_layer))
            continue;
        for (std::uint32_t cell = 0; cell < is_wall_.size(); ++cell)
            is_wall_[cell] = is_wall_[cell] || game.start.cells.has(cell, kind.object);
    }
}

bool Estimator::can_move(const std::vector<Plane>& planes) const {
    const Program& program = board_->program();
    return std::any_of(
        probe_->game().kinds.begin(), probe_->game().kinds.end(), [&](const Reduction::Kind& kind) {
            return (kind.can_move || kind.can_go) &&
                   std::any_of(planes.begin(), planes.end(),
                               [&](Plane plane) { return program.is_in_plane(kind.object, plane); });
        });
}

void Estimator::list_cells(std::vector<std::uint32_t>& cells, const auto& bits_in) const {
    cells.clear();
    for (std::uint32_t word = 0; word < board_->plane_words(); ++word)
        for_each_bit(bits_in(word), [&](std::uint32_t bit) { cells.push_back(word * word_bits + bit); });
}

Estimate Estimator::estimate() {
    Estimate sum;
    errands_.clear();
    list_cells(players_,
               [&](std::uint32_t word) { return board_->in_all(board_->program().player_planes, word); });
    for (const Goal& goal : goals_) {
        const WinCondition& condition = *goal.condition;
        if (condition.kind == WinCondition::Kind::All) {
            add_all_on(goal, sum);
        } else if (condition.kind == WinCondition::Kind::Some) {
            add_some_on(goal, sum);
        } else {
            list_cells(subjects_, [&](std::uint32_t word) {
                return board_->in_all(condition.subject, word) & board_->in_all(condition.place, word);
            });
            sum.faults += static_cast<std::uint32_t>(subjects_.size());
            sum.distance += usual_distance * static_cast<std::uint32_t>(subjects_.size());
            errands_.insert(errands_.end(), subjects_.begin(), subjects_.end());
        }
    }
    if (players_.empty()) sum.approach = farthest / 4;
    if (!players_.empty() && !errands_.empty()) sum.approach = nearest(players_.front(), errands_);
    probe_->add_work(10 + std::ssize(goals_) * (4 + 2 * board_->plane_words()) + sum.faults);
    return sum;
}

std::uint32_t Estimator::length_of_errands() {
    if (players_.empty() || errands_.size() > most_pairs || distances_.size() > most_measured_cells) return 0;
    std::uint32_t length = 0;
    std::uint32_t at = players_.front();
    for (std::size_t next = 0; next < errands_.size(); at = errands_[next++])
        length += std::max(1U, bring_nearest_to_the_front(at, std::span(errands_).subspan(next))) - 1;
    return length;
}

/// Gives its distance.
std::uint32_t Estimator::bring_nearest_to_the_front(std::uint32_t cell, std::span<std::uint32_t> others) {
    const std::uint8_t* distances = distances_from(cell);
    const auto is_nearer = [&](std::uint32_t a, std::uint32_t b) { return distances[a] < distances[b]; };
    std::iter_swap(others.begin(), std::min_element(others.begin(), others.end(), is_nearer));
    return distances[others.front()];
}

void Estimator::add_all_on(const Goal& goal, Estimate& sum) {
    const auto only = [&](const std::vector<Plane>& these, const std::vector<Plane>& without) {
        return
            [&](std::uint32_t word) { return board_->in_all(these, word) & ~board_->in_all(without, word); };
    };
    list_cells(subjects_, only(goal.condition->subject, goal.condition->place));
    if (subjects_.empty()) return;
    list_cells(places_, only(goal.condition->place, goal.condition->subject));
    sum.faults += static_cast<std::uint32_t>(subjects_.size());
    sum.distance += matched_distance();
    const std::vector<std::uint32_t>& movers = goal.place_moves && !places_.empty() ? places_ : subjects_;
    errands_.insert(errands_.end(), movers.begin(), movers.end());
}

void Estimator::add_some_on(const Goal& goal, Estimate& sum) {
    const WinCondition& condition = *goal.condition;
    for (std::uint32_t word = 0; word < board_->plane_words(); ++word) {
        if ((board_->in_all(condition.subject, word) & board_->in_all(condition.place, word)) != 0) return;
    }
    ++sum.faults;
    list_cells(subjects_, [&](std::uint32_t word) { return board_->in_all(condition.subject, word); });
    std::uint32_t least = farthest / 4;
    if (!subjects_.empty())
        list_cells(places_, [&](std::uint32_t word) { return board_->in_all(condition.place, word); });
    if (subjects_.size() * places_.size() <= most_pairs) {
        for (const std::uint32_t cell : subjects_) least = std::min(least, nearest(cell, places_));
    }
    sum.distance += least;
}

std::uint32_t Estimator::nearest(std::uint32_t cell, const std::vector<std::uint32_t>& others) {
    if (distances_.size() > most_measured_cells) return usual_distance;
    const std::uint8_t* distances = distances_from(cell);
    std::uint32_t least = farthest;
    for (const std::uint32_t other : others) least = std::min<std::uint32_t>(least, distances[other]);
    probe_->add_work(std::ssize(others) / 2);
    return least;
}

/// Each subject in turn takes the nearest place that is left.
std::uint32_t Estimator::matched_distance() {
    if (subjects_.size() * places_.size() > most_pairs || distances_.size() > most_measured_cells)
        return usual_distance * static_cast<std::uint32_t>(subjects_.size());
    std::uint32_t sum = 0;
    std::size_t free = 0;
    for (const std::uint32_t cell : subjects_) {
        if (free == places_.size()) {
            sum += places_.empty() ? 2 * usual_distance : nearest(cell, places_) + usual_distance;
            continue;
        }
        sum += bring_nearest_to_the_front(cell, std::span(places_).subspan(free++));
    }
    probe_->add_work(std::ssize(subjects_) * std::ssize(places_) / 2);
    return sum;
}

const std::uint8_t* Estimator::distances_from(std::uint32_t cell) {
    std::vector<std::uint8_t>& distances = distances_[cell];
    if (!distances.empty()) return distances.data();
    const Cells& cells = board_->cells();
    distances.assign(cells.size(), farthest);
    distances[cell] = 0;
    std::vector<std::uint32_t> queue{cell};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const std::uint32_t from = queue[next];
        const std::uint32_t steps = distances[from] + (is_wall_[from] && from != cell ? steps_for_a_wall : 1);
        for (const std::uint32_t to : neighbours_[from]) {
            if (to == cells.size() || steps >= distances[to]) continue;
            distances[to] = static_cast<std::uint8_t>(steps);
            queue.push_back(to);
        }
    }
    probe_->add_work(8 * std::ssize(queue));
    return distances.data();
}

}  // namespace ludolog::puzzlescript
