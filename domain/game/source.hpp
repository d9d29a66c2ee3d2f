#pragma once

// For a game whose rules are a text that the designer writes, and that all levels of a file share.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "domain/game/any_level.hpp"

namespace ludolog {

struct Highlight {
    enum class Kind : std::uint8_t {
        Comment,
        Heading,
        Keyword,
        Name,
        Direction,
        Operator,
        Command,
        Text,
        Number
    };

    /// Both in bytes.
    std::size_t offset = 0;
    std::size_t length = 0;
    Kind kind = Kind::Comment;
};

using Highlights = std::vector<Highlight>;

/// A line of the rules that did something in a step.
struct FiredRule {
    int line = 0;
    std::string text;
    int times = 0;
    /// Its turn was taken back.
    bool was_cancelled = false;
    std::vector<Cell> cells{};
};

/// The capability of a play's view that can tell why a step did what it did.
class RuleTracing {
public:
    /// For the step that is shown, in the order in which they first fired.
    virtual std::vector<FiredRule> fired_rules() const = 0;

protected:
    ~RuleTracing() = default;
};

/// A level's diagnostic with the line and the column that it has in the rules, if it is about those.
std::optional<Diagnostic> placed_in_rules(Diagnostic diagnostic);
/// The other way round: by its field, since a file may hold the rules anywhere.
Diagnostic in_rules(Diagnostic diagnostic);

/// Gives an editor a pane for the rules.
struct RuleSource {
    /// Its lines end in line feeds. It lasts as long as the level.
    std::function<const std::string&(const AnyLevel&)> text;
    /// The one that the text gives the game, or else empty.
    std::function<const std::string&(const AnyLevel&)> title;
    /// What the text says that the level's glyphs stand for. Only for comparing.
    std::function<std::string(const AnyLevel&)> meaning;
    /// What is wrong with it, by its own lines and columns.
    std::function<Diagnostics(const AnyLevel&)> faults;
    /// The line that a designer most likely wants to see first.
    std::function<int(const AnyLevel&)> first_rule_line;
    std::function<Highlights(std::string_view text)> highlight;
    /// The editor's command that gives a level that text.
    std::function<std::string(const AnyLevel&, std::string_view text)> command;
    std::function<AnyLevel(const AnyLevel&, std::string_view text)> with_text;
    /// A level to start from, with the rules and the frame of that one.
    std::function<AnyLevel(const AnyLevel&)> another_level;
    /// Whether a line means the same wherever it stands among its like, so that a merge may keep two new
    /// ones.
    std::function<bool(std::string_view line)> is_order_free;
};

}  // namespace ludolog
