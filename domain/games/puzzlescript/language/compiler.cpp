#include <numeric>
#include <utility>

#include "domain/core/text.hpp"
#include "domain/games/puzzlescript/language/parser.hpp"
#include "domain/games/puzzlescript/language/rule_compiler.hpp"
#include "domain/games/puzzlescript/language/script.hpp"

namespace ludolog::puzzlescript {
namespace {

/// Numbers the objects from the lowest layer up. Those without a layer share a new one.
void order_objects(Syntax& syntax, Report& report) {
    const std::uint32_t spare = syntax.layer_count;
    for (Object& object : syntax.objects) {
        if (object.layer) continue;
        const Symbol& symbol = syntax.symbols[object.symbol];
        report.error(
            symbol.offset, "no-layer",
            tr("{name} is in no layer. Add it to a line of COLLISIONLAYERS.", in_quotes(symbol.spelling)));
        object.layer = spare;
        syntax.layer_count = spare + 1;
    }
    std::vector<ObjectId> order(syntax.objects.size());
    std::iota(order.begin(), order.end(), ObjectId{0});
    std::stable_sort(order.begin(), order.end(), [&](ObjectId a, ObjectId b) {
        return std::pair(*syntax.objects[a].layer, syntax.objects[a].rank) <
               std::pair(*syntax.objects[b].layer, syntax.objects[b].rank);
    });
    std::vector<ObjectId> new_ids(order.size());
    std::vector<Object> objects;
    for (const ObjectId id : order) {
        new_ids[id] = static_cast<ObjectId>(objects.size());
        objects.push_back(std::move(syntax.objects[id]));
    }
    syntax.objects = std::move(objects);
    for (Symbol& symbol : syntax.symbols) {
        for (ObjectId& id : symbol.objects) id = new_ids[id];
    }
}

/// Keeps the first object of each layer.
void check_aggregate(Symbol& symbol, const Syntax& syntax, Report& report) {
    std::map<std::uint32_t, ObjectId> by_layer;
    std::vector<ObjectId> kept;
    for (const ObjectId object : symbol.objects) {
        const auto [first, is_new] = by_layer.emplace(*syntax.objects[object].layer, object);
        if (is_new) kept.push_back(object);
        if (is_new || report.is_full()) continue;
        report.error(symbol.offset, "same-layer",
                     tr("This would put {name} and {other} into one cell, but they share a layer. Give one a "
                        "layer of its own.",
                        in_quotes(syntax.symbol_of(first->second).spelling),
                        in_quotes(syntax.symbol_of(object).spelling)));
    }
    symbol.objects = std::move(kept);
}

class Compiler {
public:
    Compiler(Script& script, Report& report)
        : script_(script),
          syntax_(script.syntax),
          program_(script.program),
          report_(report),
          planes_(syntax_, program_) {}

    void run() {
        program_.runs_rules_at_start = syntax_.prelude.runs_rules_at_start;
        program_.requires_player_movement = syntax_.prelude.requires_player_movement;
        find_background();
        find_player();
        list_glyphs();
        RuleCompiler rules(syntax_, planes_, program_, report_);
        program_.groups = compile_groups(rules, false);
        program_.late_groups = compile_groups(rules, true);
        for (const LoopSyntax& loop : syntax_.loops) {
            if (loop.last_line == 0)
                report_.error(loop.offset, "bad-rule",
                              tr("This loop has no end. Put an endloop under its last rule."));
            close_loop(loop, program_.groups);
            close_loop(loop, program_.late_groups);
        }
        for (const WinSyntax& each : syntax_.win_conditions)
            program_.win_conditions.push_back(
                {each.kind, planes_.all_of(each.subject),
                 each.place ? planes_.all_of(*each.place) : std::vector<Plane>(), each.line});
        planes_.finish();
    }

private:
    /// Null if it is missing.
    const Symbol* required(const std::string& name) {
        const std::optional<SymbolId> found = syntax_.find(lower_case(name));
        if (!found)
            report_.error(
                syntax_.symbols.empty() ? 0 : syntax_.symbols.front().offset, "missing-object",
                tr("Every game needs a {name}. Give an object that name, or define it in the LEGEND.", name));
        return found && !syntax_.symbols[*found].objects.empty() ? &syntax_.symbols[*found] : nullptr;
    }

    void find_background() {
        const Symbol* background = required("Background");
        if (background == nullptr) return;
        script_.background = background->objects.front();
        if (background->kind == Symbol::Kind::Aggregate) {
            report_.error(background->offset, "bad-layer",
                          tr("Background cannot be made with \"and\". Use one object, or \"or\"."));
        } else if (!only_layer_of(*background, syntax_)) {
            report_.error(background->offset, "bad-layer",
                          tr("The objects of Background are in different layers. Put them into one."));
        }
    }

    void find_player() {
        const Symbol* player = required("Player");
        if (player == nullptr) return;
        program_.player_objects = player->objects;
        program_.player_planes = planes_.all_of(*syntax_.find(player->name));
    }

    void list_glyphs() {
        for (SymbolId id = 0; id < syntax_.symbols.size(); ++id) {
            std::string_view name = syntax_.symbols[id].name;
            const char32_t first = take_character(name).value_or(0);
            // PuzzleScript sees two characters in one that is past the first plane of Unicode.
            if (name.empty() && first <= 0xFFFF && syntax_.symbols[id].kind != Symbol::Kind::Property)
                script_.glyphs.emplace(first, id);
        }
    }

    std::vector<Group> compile_groups(RuleCompiler& compiler, bool are_late) {
        std::vector<Group> groups;
        int group_line = 0;
        for (const RuleSyntax& rule : syntax_.rules) {
            if (rule.is_late != are_late) continue;
            const std::size_t first = program_.rules.size();
            compiler.add(rule);
            const auto added = Slice<Rule>::since(first, program_.rules);
            if (added.count == 0) continue;
            if (std::exchange(group_line, rule.group) != rule.group)
                groups.push_back({{added.first, 0}, rule.is_random});
            groups.back().rules.count += added.count;
            program_.has_chance = program_.has_chance || groups.back().is_random;
            if (rule.is_rigid) make_rigid(rule, added, groups.back());
        }
        return groups;
    }

    void make_rigid(const RuleSyntax& rule, Slice<Rule> added, Group& group) {
        if (group.rigid_group == 0 && rigid_groups_ == most_rigid_groups)
            return report_.error(rule.offset, "too-large",
                                 tr("A game has at most {most} groups of rigid rules. Join some with \"+\".",
                                    most_rigid_groups));
        if (group.rigid_group == 0) group.rigid_group = ++rigid_groups_;
        program_.has_rigid_rules = true;
        for (std::uint32_t index = 0; index < added.count; ++index)
            program_.rules[added.first + index].rigid_group = group.rigid_group;
    }

    void close_loop(const LoopSyntax& loop, std::vector<Group>& groups) {
        const auto first_after = [&](int line) {
            const auto group = std::partition_point(groups.begin(), groups.end(), [&](const Group& each) {
                return each.rules.of(program_.rules).front().line < line;
            });
            if (group != groups.begin() && (group - 1)->rules.of(program_.rules).back().line > line)
                report_.error(loop.offset, "bad-rule",
                              tr("This loop starts or ends among rules that are joined by \"+\". Take in the "
                                 "whole group."));
            return group;
        };
        const auto first = first_after(loop.first_line);
        if (const auto end = first_after(loop.last_line); end > first)
            (end - 1)->loops_to = first - groups.begin();
    }

    Script& script_;
    const Syntax& syntax_;
    Program& program_;
    Report& report_;
    Planes planes_;
    std::uint8_t rigid_groups_ = 0;
};

}  // namespace

Script compile(std::string text) {
    Script script;
    script.text = std::move(text);
    Report report(script.text);
    const bool fits = script.text.size() <= Script::most_bytes;
    if (!fits) report.error(0, "too-large", tr("A game may have 1 MiB of text above its levels."));
    script.syntax = parse(fits ? std::string_view(script.text) : "", report);
    if (const auto heading = script.syntax.levels_heading)
        report.error(
            heading->first, "section-order",
            tr("The levels are drawn on the board, and are no part of this text. Remove their heading."));
    order_objects(script.syntax, report);
    for (Symbol& symbol : script.syntax.symbols) {
        if (symbol.kind == Symbol::Kind::Aggregate) check_aggregate(symbol, script.syntax, report);
    }
    Compiler(script, report).run();
    script.diagnostics = report.sorted();
    return script;
}

}  // namespace ludolog::puzzlescript
