#pragma once

#include <string>
#include <string_view>

#include <fmt/core.h>

namespace ludolog::test {

constexpr std::string_view push_rule = "[ > Player | Crate ] -> [ > Player | > Crate ]";

/// The line on which the rules of a `SmallGame` start, if it has no prelude.
constexpr int first_rule_line = 34;

/// A game whose boards have `.`, `#`, `P`, the crate `*`, the target `O`, both as `@`, the gem `G`, and the
/// mark `M`, which lies on top of anything.
struct SmallGame {
    std::string rules{push_rule};
    std::string levels = "P*O";
    std::string win = "all Target on Crate";
    std::string prelude{};

    std::string text() const {
        return fmt::format(R"({}OBJECTS

Background .
black
Target O
blue
Wall #
brown
Player P
white
Crate *
orange
Gem G
green
Mark M
red

LEGEND

@ = Crate and Target
Movable = Crate or Gem
Anything = Crate or Target or Mark

SOUNDS

COLLISIONLAYERS

Background
Target
Player, Wall, Crate, Gem
Mark

RULES
{}

WINCONDITIONS

{}

LEVELS

{}
)",
                           prelude, rules, win, levels);
    }
};

}  // namespace ludolog::test
