#pragma once

// One line of rules stands for many plain ones: one for each direction, for each motion that a word such as
// `moving` allows, and for each object of a property, where it matters which. Each such word on the left is a
// variable, and a word on the right takes its value from one of those. The plain rules are then all ways to
// fill the variables, in the order that PuzzleScript gives them, since that is the order in which they run.

#include <functional>

#include "domain/games/puzzlescript/language/report.hpp"
#include "domain/games/puzzlescript/language/syntax.hpp"

namespace ludolog::puzzlescript {

/// What a word stands for in a rule of that direction. Empty if it is no motion.
std::vector<Motion> motions_of(Modifier modifier, Motion direction);

/// The layer that all of a name's objects are in, if they are in one.
std::optional<std::uint32_t> only_layer_of(const Symbol& symbol, const Syntax& syntax);

/// The terms of a rule in one list: the cells of the left side in order, and then those of the right.
struct PlainRule {
    struct CellTerms {
        Slice<Term> left{};
        Slice<Term> right{};
        bool is_ellipsis = false;
        bool ends_pattern = false;
    };

    Motion direction = Motion::Down;
    std::vector<CellTerms> cells{};
    /// No name is an aggregate, and no word stands for several motions.
    std::vector<Term> terms{};
};

/// Gives each plain rule once, and stops when `visit` says so. It takes the terms that it makes out of
/// `allowance`, and reports a rule that has more.
void expand(const RuleSyntax& rule, const Syntax& syntax, Report& report, std::size_t& allowance,
            const std::function<bool(const PlainRule&)>& visit);

}  // namespace ludolog::puzzlescript
