#include "domain/games/puzzlescript/engine/engine.hpp"

#include <algorithm>

namespace ludolog::puzzlescript {

Engine::Engine(const Program& program, int width, int height)
    : program_(&program), board_(program, width, height), runner_(board_, chance_) {}

Snapshot Engine::snapshot() const {
    Snapshot now{board_.cells(), checkpoint_, chance_};
    board_.copy_movements(now.movements);
    return now;
}

void Engine::load(const Snapshot& snapshot) {
    board_.write(snapshot.cells);
    board_.set_movements(snapshot.movements);
    checkpoint_ = snapshot.checkpoint;
    chance_ = snapshot.chance;
}

void Engine::begin_step(Observer* observer) {
    observer_ = observer;
    board_.begin_step();
    runner_.begin_step(observer);
    result_.is_won = result_.has_restarted = result_.breaks_ban = false;
    result_.messages.clear();
}

const StepResult& Engine::end_step() {
    result_.runaway = runner_.runaway();
    result_.work = runner_.work();
    return result_;
}

const StepResult& Engine::start(const Cells& level, const Chance& chance, Observer* observer) {
    load({level, std::make_shared<const Cells>(level), chance});
    begin_step(observer);
    if (program_->runs_rules_at_start && finish_turn(run_turn(), false)) run_again_turns();
    return end_step();
}

const StepResult& Engine::step(Input input, Observer* observer) {
    begin_step(observer);
    if (input == Input::BackToCheckpoint) {
        if (restart()) run_again_turns();
        return end_step();
    }
    player_cells_.clear();
    if (input != Input::Tick) push_players(static_cast<Motion>(input));
    const Requests requests = run_turn();
    if (program_->requires_player_movement && !player_cells_.empty() && !has_a_player_left()) {
        cancel_turn();
    } else if (finish_turn(requests, true)) {
        run_again_turns();
    }
    return end_step();
}

void Engine::push_players(Motion motion) {
    for (std::uint32_t word = 0; word < board_.plane_words(); ++word) {
        for_each_bit(board_.in_all(program_->player_planes, word),
                     [&](std::uint32_t bit) { player_cells_.push_back(word * word_bits + bit); });
    }
    for (const std::uint32_t cell : player_cells_) {
        for (const std::uint32_t object : program_->player_objects) {
            if (!cells().has(cell, object)) continue;
            const std::uint32_t layer = program_->layer_of[object];
            board_.set_motions(cell, layer, board_.motions(board_.slot_of(cell, layer)) | bit_of(motion));
        }
    }
}

bool Engine::has_a_player_left() const {
    return std::any_of(player_cells_.begin(), player_cells_.end(), [&](std::uint32_t cell) {
        return std::none_of(program_->player_planes.begin(), program_->player_planes.end(),
                            [&](Plane plane) { return board_.is_in(plane, cell); });
    });
}

Requests Engine::run_turn() {
    board_.begin_turn();
    return runner_.run();
}

void Engine::tell(Observer::Turn turn) {
    if (observer_ != nullptr) observer_->on_turn(turn);
}

void Engine::cancel_turn() {
    board_.undo_turn();
    board_.set_movements({});
    tell({.cells = cells(), .was_cancelled = true});
}

/// Does what the turn's rules have asked for, and says whether that is another turn.
bool Engine::finish_turn(const Requests& requests, bool may_win) {
    if (requests.has(ShowMessage)) result_.messages.push_back(requests.message);
    if (requests.has(Cancel)) {
        cancel_turn();
        return false;
    }
    result_.breaks_ban = result_.breaks_ban || requests.breaks_ban;
    const bool restarts = requests.has(Restart) && !is_restarting_;
    const bool has_changed = board_.has_turn_changed();
    if (!restarts) tell({cells(), has_changed});
    const bool goes_on = restarts ? restart() : has_changed && requests.has(Again);
    if (may_win && ((requests.has(Win) && !restarts) || are_win_conditions_met())) {
        result_.is_won = true;
        if (stops_at_a_win_) return false;
    }
    if (restarts) return goes_on;
    if (requests.has(Checkpoint)) checkpoint_ = std::make_shared<const Cells>(cells());
    again_line_ = requests.again_line;
    return goes_on;
}

bool Engine::restart() {
    board_.write(*checkpoint_);
    board_.set_movements({});
    result_.has_restarted = true;
    tell({.cells = cells(), .has_changed = true, .has_restarted = true});
    if (!program_->runs_rules_at_start) return false;
    is_restarting_ = true;
    const bool goes_on = finish_turn(run_turn(), false);
    is_restarting_ = false;
    return goes_on;
}

bool Engine::would_do_anything(const Requests& requests) const {
    if (requests.has(Cancel)) return requests.effects != Cancel;
    return requests.has(Win | Restart) || board_.has_turn_changed();
}

/// PuzzleScript tries each such turn first, to see whether it would do anything, and the trial uses up
/// chance. A trial that has used none is the turn itself.
void Engine::run_again_turns() {
    for (int turns = 0; !runner_.has_given_up(); ++turns) {
        if (turns == most_turns || runner_.work() > RuleRunner::most_work / 2)
            return runner_.report({Runaway::Kind::Again, again_line_});
        const std::uint64_t draws = chance_.draws();
        const bool had_movements = !board_.moving_slots().empty();
        Requests requests = run_turn();
        const bool is_wanted = would_do_anything(requests);
        if (!is_wanted || chance_.draws() != draws || had_movements) {
            if (requests.has(Cancel) || board_.has_turn_changed()) board_.set_movements({});
            board_.undo_turn();
            if (observer_ != nullptr) observer_->on_rules_dropped();
            if (!is_wanted && requests.has(Checkpoint)) checkpoint_ = std::make_shared<const Cells>(cells());
            if (!is_wanted) return;
            requests = run_turn();
        }
        if (!finish_turn(requests, true)) return;
    }
}

bool Engine::are_win_conditions_met() const {
    const auto is_met = [&](const WinCondition& condition) {
        const Word flip = condition.kind == WinCondition::Kind::All ? ~Word{0} : 0;
        bool is_found = false;
        for (std::uint32_t word = 0; word < board_.plane_words() && !is_found; ++word)
            is_found =
                (board_.in_all(condition.subject, word) & (board_.in_all(condition.place, word) ^ flip)) != 0;
        return is_found == (condition.kind == WinCondition::Kind::Some);
    };
    const std::vector<WinCondition>& all = program_->win_conditions;
    return !all.empty() && std::all_of(all.begin(), all.end(), is_met);
}

}  // namespace ludolog::puzzlescript
