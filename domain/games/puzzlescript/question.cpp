#include "domain/games/puzzlescript/question.hpp"

#include "domain/games/puzzlescript/play.hpp"

namespace ludolog::puzzlescript {

Question question_at(const Situation& situation, const Budget& budget) {
    const Prelude& prelude = situation.script().syntax.prelude;
    Question question{situation.script().program,
                      *situation.now,
                      {Input::Up, Input::Down, Input::Left, Input::Right},
                      inputs_of(budget.earlier_win)};
    if (prelude.has_action) question.inputs.push_back(Input::Action);
    if (prelude.tick_interval) question.inputs.push_back(Input::Tick);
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
        for (const Input input :
             {Input::Up, Input::Down, Input::Left, Input::Right, Input::Action, Input::Tick}) {
            if (command_of(input) == command) inputs.push_back(input);
        }
    }
    return inputs;
}

}  // namespace ludolog::puzzlescript
