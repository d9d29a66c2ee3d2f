#include "domain/design/dead_ends.hpp"

#include <algorithm>

#include "domain/game/session.hpp"

namespace ludolog {

bool shows_dead_ends(const Game& game) {
    return game.solver() && game.hints() && game.hints()->choices;
}

void find_dead_ends(const AnyLevel& level, const Budget& budget,
                    const std::function<void(const Choice&)>& found) {
    // There are hundreds of moves to try.
    constexpr std::int64_t percent_for_a_move = 10;
    const Game& game = level.game();
    const Result<std::unique_ptr<Session>> begun = game.play(level, 0);
    const Result<Commands> win = begun ? game.solver()->solution(**begun, budget) : begun.refusal();
    if (!win) return;
    Session& play = **begun;
    std::vector<Choice> known;
    for (const std::string& next : *win) {
        const StepId here = play.head();
        for (const Choice& choice : game.hints()->choices(play)) {
            if (budget.is_cancelled()) return;
            const auto is_drawn_alike = [&](const Choice& other) {
                return other.from == choice.from && other.to == choice.to;
            };
            if (choice.command == next || std::any_of(known.begin(), known.end(), is_drawn_alike) ||
                !play.execute(choice.command, 0))
                continue;
            const Status status = play.status(play.head());
            if (status == Status::Lost ||
                (status == Status::Playing &&
                 game.hints()->is_dead_end(play, play.head(), budget.scaled(percent_for_a_move))))
                found(known.emplace_back(choice));
            play.move_head(here, 0);
        }
        if (!play.execute(next, 0)) return;
    }
}

}  // namespace ludolog
