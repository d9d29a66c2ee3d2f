#include "domain/games/puzzlescript/search/walk_guesser.hpp"

#include <algorithm>

namespace ludolog::puzzlescript {
namespace {

constexpr std::uint8_t times_to_trust = 4;

}  // namespace

WalkGuesser::WalkGuesser(const Probe& probe)
    : probe_(&probe), contents_(probe.board().cells().size() + 1, ~Word{0}) {
    const Cells& cells = probe.board().cells();
    for (std::uint32_t cell = 0; cell < cells.size(); ++cell)
        neighbours_.push_back(cells.neighbours_of(cell));
    neighbours_.emplace_back().fill(cells.size());
}

std::optional<Atom> WalkGuesser::look() {
    const Board& board = probe_->board();
    const Reduction& game = probe_->game();
    if (game.program.player_planes.size() != 1 || board.count(game.program.player_planes.front()) != 1)
        return std::nullopt;
    const Word* plane = board.plane(game.program.player_planes.front());
    std::uint32_t place = 0;
    for (; plane[place / word_bits] == 0; place += word_bits) continue;
    place += static_cast<std::uint32_t>(std::countr_zero(plane[place / word_bits]));

    const Cells& cells = board.cells();
    cells.for_each_object(place, [&](std::uint32_t object) {
        if (game.kinds[game.kind_of[object]].is_player) player_kind_ = game.kind_of[object];
    });
    const std::uint32_t player = game.kinds[player_kind_].object;
    for (std::uint32_t cell = 0; cell < cells.size(); ++cell) {
        Word sum = 0;
        for (std::uint32_t word = 0; word < cells.words; ++word) {
            const Word own =
                cell == place && word == player / word_bits ? Word{1} << (player % word_bits) : 0;
            sum = mixed(sum, board.word(cell, word) ^ own);
        }
        contents_[cell] = sum;
    }
    return probe_->atom_of(place, player_kind_);
}

std::uint64_t WalkGuesser::surroundings(std::uint32_t cell, Input input) const {
    const auto [up, down, left, right] = neighbours_[cell];
    const Word around = contents_[cell] + std::rotl(contents_[up], 7) + std::rotl(contents_[down], 17) +
                        std::rotl(contents_[left], 29) + std::rotl(contents_[right], 41) +
                        std::rotl(contents_[ahead_of(ahead_of(cell, input), input)], 53);
    return mixed(around, player_kind_ * 8 + static_cast<std::uint32_t>(input));
}

WalkGuesser::Guess WalkGuesser::guess(std::uint32_t cell, Input input) const {
    const std::uint64_t hash = surroundings(cell, input);
    const Experience known = experiences_[hash >> (word_bits - table_bits)];
    return known.tag == static_cast<std::uint16_t>(hash >> 32U) && known.times == times_to_trust
               ? known.outcome
               : Guess::None;
}

WalkGuesser::Guess WalkGuesser::learn(std::uint32_t cell, Input input, const StepResult& step) {
    const Atoms changes = probe_->changes();
    const std::array walk{probe_->atom_of(std::min(cell, ahead_of(cell, input)), player_kind_),
                          probe_->atom_of(std::max(cell, ahead_of(cell, input)), player_kind_)};
    Guess outcome = changes.empty() ? Guess::Stays : Guess::None;
    if (std::equal(changes.begin(), changes.end(), walk.begin(), walk.end())) outcome = Guess::Walks;
    if (step.is_won || step.runaway) outcome = Guess::None;

    const std::uint64_t hash = surroundings(cell, input);
    Experience& known = experiences_[hash >> (word_bits - table_bits)];
    if (const auto tag = static_cast<std::uint16_t>(hash >> 32U); known.times == 0 || known.tag != tag)
        known = {tag, 0, outcome};
    // One exception ends the trust for good.
    if (known.outcome != outcome) known.outcome = Guess::None;
    if (known.times < times_to_trust) ++known.times;
    return outcome;
}

}  // namespace ludolog::puzzlescript
