#include "domain/design/suggestions/suggest.hpp"

#include <algorithm>

#include "cli/support/input.hpp"
#include "cli/support/terminal.hpp"
#include "cli/support/time_limit.hpp"
#include "domain/core/region.hpp"
#include "domain/core/text.hpp"
#include "persistence/text/json.hpp"

namespace ludolog::cli {
namespace {

Goal goal_named(const std::string& word) {
    const auto* const found = std::find(goal_names.begin(), goal_names.end(), lower_case(word));
    if (found != goal_names.end()) return static_cast<Goal>(found - goal_names.begin());
    const std::vector<std::string> known(goal_names.begin(), goal_names.end());
    throw ExitError(Exit::Misuse, word.empty()
                                      ? tr("Say what to suggest, with --goal {goals}.", list_any(known))
                                      : no_such("There is no goal {word}, only {known}.", word, known));
}

Region locked_region(const std::string& typed) {
    constexpr std::int64_t most = 1000;
    std::vector<int> numbers;
    for (const std::string_view part : split(typed, ',')) {
        const std::int64_t number = parse_whole_number(trimmed(part)).value_or(-1);
        numbers.push_back(number > most ? -1 : static_cast<int>(std::max<std::int64_t>(number, -1)));
    }
    if (numbers.size() == 2) numbers.insert(numbers.end(), {1, 1});
    if (numbers.size() != 4 || std::min(numbers[0], numbers[1]) < 0 || std::min(numbers[2], numbers[3]) < 1)
        throw ExitError(Exit::Misuse,
                        tr("--lock takes X,Y or X,Y,W,H, up to {most}, not {word}.", most, in_quotes(typed)));
    return {{numbers[0], numbers[1]}, numbers[2], numbers[3]};
}

class Suggest final : public Command {
public:
    void declare(Syntax& syntax) override {
        syntax.describe("suggest", tr("Print small edits that are proved to reach a goal"),
                        "  ludolog suggest level.json --goal winnable\n"
                        "  ludolog suggest game.txt --level 3 --goal harder --lock 0,0,4,6 --time-limit 5\n"
                        "  ludolog suggest deck.json --goal balanced --count 1 | ludolog edit deck.json");
        input_.declare(syntax, "FILE", tr("A level. It is not changed"));
        syntax.option("--goal", "GOAL", goal_, tr("winnable, harder, simpler, unique or balanced"));
        syntax.number("--count", count_, 1, tr("How many to give at most (default: 5)"));
        syntax.number("--seed", seed_, 0, tr("Another seed tries the edits in another order (default: 0)"));
        syntax.repeated("--lock", "X,Y[,W,H]", locks_, tr("Leave this cell or rectangle alone"));
        time_limit_.declare(syntax, tr("Search for at most this much CPU time in all"));
        syntax.flag("--json", json_, tr("Print one line of JSON for each"));
    }

    Exit run() override {
        constexpr std::uint64_t most_count = 1000;
        time_limit_.check();
        SuggestionRequest request{.goal = goal_named(goal_), .seed = seed_.value_or(0)};
        if (count_) request.count = std::min(*count_, most_count);
        for (const std::string& lock : locks_) {
            for (const Cell cell : locked_region(lock).cells()) request.locked.push_back(cell);
        }
        const Loaded loaded = input_.load();
        Result<Suggestions> found = Refusal{};
        time_limit_.search([&](const Budget& budget) {
            request.budget = budget;
            found = suggest(loaded.level, request);
            return true;
        });
        const std::vector<Goal> goals = goals_of(loaded.level.game());
        if (std::find(goals.begin(), goals.end(), request.goal) == goals.end())
            throw ExitError(Exit::Misuse, found.refusal().reason);
        bool is_first = true;
        for (const Suggestion& each : or_stop(std::move(found))) print(each, std::exchange(is_first, false));
        return Exit::Fine;
    }

private:
    /// As plain text, each is a script for `edit`.
    void print(const Suggestion& suggestion, bool is_first) const {
        if (json_) {
            return output().write(
                to_json_line(Value::Object{{"commands", Value::list_of(suggestion.commands)},
                                           {"change", suggestion.change},
                                           {"cells", Value::list_of(suggestion.cells)},
                                           {"facts", suggestion.facts}}) +
                "\n");
        }
        std::string text = is_first ? "" : "\n";
        for (const std::string& line : {suggestion.change, suggestion.outcome})
            text += output().style().paint("# " + printable(line), Ink::Faint) + "\n";
        for (const std::string& command : suggestion.commands) text += printable(command) + "\n";
        output().write(text);
    }

    Input input_;
    TimeLimit time_limit_;
    std::string goal_;
    std::optional<std::uint64_t> count_;
    std::optional<std::uint64_t> seed_;
    std::vector<std::string> locks_;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> suggest_command() {
    return std::make_unique<Suggest>();
}

}  // namespace ludolog::cli
