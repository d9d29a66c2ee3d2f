#include "cli/completion.hpp"

#include <CLI/CLI.hpp>

#include "domain/core/text.hpp"
#include "domain/game/advice.hpp"
#include "domain/games/registry.hpp"
#include "persistence/formats/format.hpp"

namespace ludolog::cli {
namespace {

/// What the words before the cursor have settled.
struct Context {
    /// The program itself, until a command has been named.
    const CLI::App* command = nullptr;
    /// The option whose value comes next.
    const CLI::Option* awaiting = nullptr;
    std::vector<std::string> arguments{};
};

const CLI::App* subcommand_named(const CLI::App& program, const std::string& word) {
    const auto found = program.get_subcommands([&](const CLI::App* each) { return each->check_name(word); });
    return found.empty() ? nullptr : found.front();
}

Context context_of(const CLI::App& program, std::span<const std::string> words) {
    Context context{&program};
    for (const std::string& word : words) {
        if (std::exchange(context.awaiting, nullptr) != nullptr) continue;
        if (word.size() > 1 && word.starts_with('-')) {
            const CLI::Option* option = context.command->get_option_no_throw(word);
            if (option == nullptr) option = program.get_option_no_throw(word);
            if (option != nullptr && option->get_items_expected_min() > 0) context.awaiting = option;
        } else if (const CLI::App* named = subcommand_named(*context.command, word);
                   named != nullptr && context.arguments.empty()) {
            context.command = named;
        } else {
            context.arguments.push_back(word);
        }
    }
    return context;
}

class Candidates {
public:
    explicit Candidates(std::string_view typed) : typed_(typed) {}

    std::string text() const { return (takes_files_ ? "files\n" : "words\n") + lines_; }

    void add(std::string_view word, std::string_view meaning = {}) {
        if (word.starts_with(typed_))
            lines_ += fmt::format("{}\t{}\n", word, meaning.substr(0, meaning.find('\n')));
    }

    void add_commands(const CLI::App& program) {
        for (const CLI::App* each : program.get_subcommands({}))
            add(each->get_name(), each->get_description());
    }

    void add_options(const CLI::App& command) {
        for (const CLI::Option* option : command.get_options()) {
            for (const std::string& name : option->get_lnames()) add("--" + name, option->get_description());
        }
    }

    void add_games(const auto& is_wanted) {
        for (const Game* game : games()) {
            if (is_wanted(*game)) add(game->info().name, game->info().tagline);
        }
    }

    /// By what the help calls that value.
    void add_values(const std::string& placeholder, const Game* game) {
        if (placeholder == "GAME") {
            add_games([](const Game& each) { return each.generator() || each.source(); });
        } else if (placeholder == "FILE|GAME") {
            add_games([](const Game& each) { return each.generator().has_value(); });
            takes_files_ = true;
        } else if (placeholder == "NAME") {
            add_formats(game);
        } else if (placeholder == "GOAL") {
            for (const std::string_view goal : goal_names) add(goal);
        } else if (placeholder == "KEY=VALUE") {
            if (game != nullptr) add_settings(*game);
        } else if (placeholder.find('|') != std::string::npos) {
            for (const std::string_view choice : split(placeholder, '|')) add(choice);
        } else {
            takes_files_ = placeholder != "N" && placeholder != "STEP" && placeholder != "SECONDS";
        }
    }

private:
    void add_formats(const Game* game) {
        for (const Format& format : formats()) {
            if (format.write != nullptr && (game == nullptr || format.takes(*game)))
                add(format.name, format.description);
        }
    }

    void add_settings(const Game& game) {
        const Settings settings = settings_of(game);
        for (const Property& property : settings.properties()) {
            const std::string key = property.key + "=";
            if (!typed_.starts_with(key)) {
                add(key, property.label);
            } else if (property.kind == Property::Kind::Switch) {
                add(key + "true");
                add(key + "false");
            } else {
                for (const Property::Option& option : property.options) add(key + option.value, option.label);
            }
        }
    }

    std::string_view typed_;
    bool takes_files_ = false;
    std::string lines_;
};

/// Empty past the last, where a list of files may still be going on.
std::string placeholder_of_argument(const CLI::App& command, std::size_t index) {
    const auto all = command.get_options([](const CLI::Option* each) { return each->get_positional(); });
    return index < all.size() ? all[index]->get_name(true) : "";
}

}  // namespace

std::string completions(const CLI::App& program, std::span<const std::string> words) {
    const auto [command, awaiting, arguments] = context_of(program, words.first(words.size() - 1));
    const Game* game = arguments.empty() ? nullptr : find_game(arguments.front());
    Candidates found(words.back());
    if (awaiting != nullptr) {
        found.add_values(awaiting->get_type_name(), game);
    } else if (words.back().starts_with('-')) {
        found.add_options(*command);
    } else if (command != &program) {
        found.add_values(placeholder_of_argument(*command, arguments.size()), game);
    } else if (arguments.empty()) {
        found.add_commands(program);
        found.add("help", tr("Explain a command, or list a game's commands"));
    } else if (arguments.size() == 1 && same_ignoring_case(arguments.front(), "help")) {
        found.add_commands(program);
        found.add_games([](const Game& /*game*/) { return true; });
    }
    return found.text();
}

}  // namespace ludolog::cli
