#pragma once

#include "domain/games/puzzlescript/engine/chance.hpp"
#include "domain/games/puzzlescript/engine/matcher.hpp"
#include "domain/games/puzzlescript/engine/mover.hpp"
#include "domain/games/puzzlescript/engine/observer.hpp"

namespace ludolog::puzzlescript {

/// Rules that do not come to rest.
struct Runaway {
    enum class Kind : std::uint8_t {
        /// After these two the engine goes on with the turn, as PuzzleScript does.
        Group,
        Loop,
        /// These two end the step wherever it is.
        Again,
        Work
    };

    Kind kind = Kind::Group;
    int line = 0;

    bool ends_step() const { return kind >= Kind::Again; }
};

/// What the rules of one turn have asked for.
struct Requests {
    std::uint32_t effects = 0;
    /// Among the program's, if one is to be shown.
    std::uint32_t message = 0;
    int again_line = 0;
    bool breaks_ban = false;

    bool has(std::uint32_t effect) const { return (effects & effect) != 0; }
    void add(const Rule& rule);
};

/// Runs a turn's rules: the early ones, the movements, and the late ones.
class RuleRunner {
public:
    /// PuzzleScript's own limit, for a group and for a turn's loops.
    static constexpr int most_rounds = 200;
    /// For one step. A unit is about one word of a plane looked at.
    static constexpr std::int64_t most_work = 100'000'000;

    RuleRunner(Board& board, Chance& chance);

    void begin_step(Observer* observer);
    Requests run();

    /// Since the step began.
    std::int64_t work() const { return work_; }
    const std::optional<Runaway>& runaway() const { return runaway_; }
    bool has_given_up() const { return runaway_ && runaway_->ends_step(); }
    void report(Runaway runaway);

private:
    void run_groups(const std::vector<Group>& groups, RigidGroups banned);
    bool run_group(const Group& group);
    bool run_random_group(const Group& group);
    bool run_rule(const Rule& rule);
    bool find(const Rule& rule);
    double count_choices(const Rule& rule) const;
    bool apply_choice(const Rule& rule);
    bool edit(const Rule& rule, const CellEdit& edit, std::uint32_t cell);
    bool edit_objects(const CellEdit& edit, std::uint32_t cell, std::optional<std::uint32_t> drawn);
    void tell_of_match(const Rule& rule);

    Board* board_;
    const Program* program_;
    Chance* chance_;
    Matcher matcher_;
    Mover mover_;
    Observer* observer_ = nullptr;
    Requests requests_;
    std::int64_t work_ = 0;
    std::optional<Runaway> runaway_;
    /// For each pattern of the rule in hand, which of its matches.
    std::vector<std::size_t> choice_;
    std::vector<Word> mask_;
    std::vector<Movement> first_movements_;
    std::vector<std::uint32_t> told_cells_;
};

}  // namespace ludolog::puzzlescript
