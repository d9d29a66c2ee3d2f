#pragma once

#include "domain/games/puzzlescript/language/expansion.hpp"
#include "domain/games/puzzlescript/language/planes.hpp"

namespace ludolog::puzzlescript {

/// Turns plain rules into tests of planes and edits of masks.
class RuleCompiler {
public:
    /// Of all plain rules together.
    static constexpr std::size_t most_terms = 2'000'000;

    RuleCompiler(const Syntax& syntax, Planes& planes, Program& program, Report& report);

    /// Adds all that a line stands for to the end of the program's rules.
    void add(const RuleSyntax& rule);

private:
    /// Two terms of one cell that cannot both hold.
    struct Clash {
        Term first;
        Term second;
    };

    std::optional<Clash> find_contradiction(const PlainRule& plain) const;
    std::optional<Clash> find_shared_layer(const PlainRule& plain,
                                           Slice<Term> PlainRule::CellTerms::*side) const;
    bool has_object_in(const Term& term, std::uint32_t layer) const;
    void report_unmatchable(const std::optional<Clash>& overlap, const std::optional<Clash>& contradiction);
    std::string name_of(const Term& term) const;

    void add_plain(const RuleSyntax& source, const PlainRule& plain);
    void add_segment(const RuleSyntax& source, const PlainRule& plain,
                     std::span<const PlainRule::CellTerms> cells, Pattern& pattern);
    void add_tests(const Term& term, std::uint16_t offset);
    void add_edit(std::span<const Term> left, std::span<const Term> right, CellEdit edit);
    void add_result(const Term& term, std::span<const Term> left);
    void clear_objects(Slice<MaskPart> mask);
    ObjectEdit& object_edit(std::uint32_t word);
    MotionEdit& motion_edit(std::uint32_t layer);

    const Syntax& syntax_;
    Planes& planes_;
    Program& program_;
    Report& report_;
    std::size_t allowance_ = most_terms;
    /// By symbol, for those that keep to one.
    std::vector<std::uint32_t> layers_;

    // Of the rule and the cell in hand.
    bool is_late_ = false;
    std::vector<Plane> needed_motions_;
    std::vector<Plane> needed_objects_;
    std::vector<ObjectEdit> object_edits_;
    std::vector<MotionEdit> motion_edits_;
    std::vector<ObjectId> choices_;
};

}  // namespace ludolog::puzzlescript
