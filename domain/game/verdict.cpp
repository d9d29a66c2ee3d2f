#include "domain/game/verdict.hpp"

#include <algorithm>

namespace ludolog {
namespace {

const Diagnostic* deciding_diagnostic(const Diagnostics& diagnostics) {
    if (const Diagnostic* fault = first_error(diagnostics)) return fault;
    const auto found = std::find_if(diagnostics.begin(), diagnostics.end(),
                                    [](const Diagnostic& each) { return each.code == "ambiguous"; });
    return found == diagnostics.end() ? nullptr : &*found;
}

}  // namespace

Winnability Verdict::winnability() const {
    if (is_empty) return Winnability::Empty;
    if (const Diagnostic* found = deciding_diagnostic(diagnostics)) {
        if (found->severity != Severity::Error) return Winnability::Ambiguous;
        return found->code == "shortcut" || found->code == "bad-intent" ? Winnability::Shortcut
                                                                        : Winnability::Unwinnable;
    }
    return solvable == Solvable::Unknown ? Winnability::Undecided : Winnability::Winnable;
}

bool Verdict::is_undecided() const {
    return std::any_of(diagnostics.begin(), diagnostics.end(),
                       [](const Diagnostic& each) { return each.code == "undecided"; });
}

std::vector<Cell> Verdict::cause() const {
    const Diagnostic* found = deciding_diagnostic(diagnostics);
    return found == nullptr ? std::vector<Cell>() : found->cells;
}

std::optional<double> Verdict::difficulty() const {
    return challenge ? std::optional(challenge->difficulty()) : std::nullopt;
}

}  // namespace ludolog
