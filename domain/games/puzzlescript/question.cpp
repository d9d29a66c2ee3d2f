#include "domain/games/puzzlescript/question.hpp"

#include <array>

#include "domain/games/puzzlescript/play.hpp"

namespace ludolog::puzzlescript {
namespace {

constexpr std::array forward_inputs{Input::Up,    Input::Down,   Input::Left,
                                    Input::Right, Input::Action, Input::Tick};

}  // namespace

Question question_at(const Situation& situation, const Budget& budget) {
    Question question{situation.script().program, *situation.now, {}, inputs_of(budget.earlier_win)};
    for (const Input input : forward_inputs) {
        if (is_offered(input, situation.script())) question.inputs.push_back(input);
    }
    // It leads to a position that the play has had, and so to nothing new, unless the rules then run on that.
    const Program& program = situation.script().program;
    if (program.runs_rules_at_start && (program.effects & Checkpoint) != 0)
        question.inputs.push_back(Input::BackToCheckpoint);
    return question;
}

Commands commands_of(const Inputs& inputs) {
    Commands commands;
    commands.reserve(inputs.size());
    for (const Input input : inputs) commands.push_back(command_of(input));
    return commands;
}

Inputs inputs_of(std::span<const std::string> commands) {
    Inputs inputs;
    for (const std::string& command : commands) {
        for (const Input input : forward_inputs) {
            if (command_of(input) == command) inputs.push_back(input);
        }
        if (command_of(Input::BackToCheckpoint) == command) inputs.push_back(Input::BackToCheckpoint);
    }
    return inputs;
}

}  // namespace ludolog::puzzlescript
