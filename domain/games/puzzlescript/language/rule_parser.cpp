#include <utility>

#include "domain/core/text.hpp"
#include "domain/games/puzzlescript/language/expansion.hpp"
#include "domain/games/puzzlescript/language/letters.hpp"
#include "domain/games/puzzlescript/language/rule_check.hpp"
#include "domain/games/puzzlescript/language/sections.hpp"

namespace ludolog::puzzlescript {
namespace {

/// In the order of the modifiers.
constexpr std::array<std::string_view, 20> modifier_words{
    "up",         "down",          "left",       "right",    "action",     "",      "no",
    "stationary", "random",        "randomdir",  ">",        "<",          "^",     "v",
    "parallel",   "perpendicular", "horizontal", "vertical", "orthogonal", "moving"};

std::optional<Modifier> modifier_named(std::string_view word) {
    const auto* found = std::find(modifier_words.begin(), modifier_words.end(), word);
    return found == modifier_words.end()
               ? std::nullopt
               : std::optional(static_cast<Modifier>(found - modifier_words.begin()));
}

/// Empty for a word that cannot stand before a rule.
std::vector<Motion> directions_named(std::string_view word) {
    const Modifier modifier = modifier_named(word).value_or(Modifier::None);
    if (modifier > Modifier::Right && (modifier < Modifier::Horizontal || modifier > Modifier::Orthogonal))
        return {};
    return motions_of(modifier, Motion::Down);
}

class RuleParser {
public:
    explicit RuleParser(Parsing& parsing)
        : parsing_(parsing), scanner_(parsing.scanner), report_(parsing.report) {
        rule_.offset = scanner_.offset();
        rule_.line = rule_.group = scanner_.line();
    }

    void run() {
        if (scanner_.has_passed_a_comment())
            fail(rule_.offset,
                 tr("A comment cannot stand before a rule on its line. Give it a line of its own."));
        Token token = next_token();
        if (is_among(token.text, {"startloop", "endloop"})) return parse_loop(token);
        for (; !token.empty() && token.text != "["; token = next_token()) parse_prefix(token);
        if (rule_.directions.empty()) rule_.directions = directions_named("orthogonal");
        for (std::size_t count = 0; !token.empty() && !is_abandoned_; token = next_token()) {
            if (++count > most_words_in_a_rule)
                return report_.error(rule_.offset, "too-large",
                                     tr("A rule has at most {most} words and signs.", most_words_in_a_rule));
            parse_part(token);
        }
        if (!is_abandoned_) finish();
    }

private:
    Token next_token() {
        if (scanner_.at_comment_or_line_end()) return {};
        if (scanner_.ahead().starts_with("->")) return scanner_.take(2);
        const auto is_sign = [](char32_t each) { return each == '[' || each == ']' || each == '|'; };
        if (is_sign(scanner_.peek()) || scanner_.peek() == '+') return scanner_.take(1);
        return scanner_.take_while([&](char32_t each) {
            return !is_space(each) && !is_sign(each) && each != '(' &&
                   (each != '-' || !scanner_.ahead().starts_with("->"));
        });
    }

    /// The rest is still read, for its own faults.
    void fail(std::size_t offset, std::string message) {
        report_.error(offset, "bad-rule", std::move(message));
        is_faulty_ = true;
    }

    void leave_out(const Token& token, std::string reason) {
        report_.warning(token.offset, "ignored", std::move(reason));
    }

    void parse_loop(const Token& word) {
        scanner_.highlight(word, Highlight::Kind::Keyword);
        std::vector<LoopSyntax>& loops = parsing_.syntax.loops;
        const bool is_open = !loops.empty() && loops.back().last_line == 0;
        if (!trimmed(scanner_.ahead()).empty())
            fail(word.offset, tr("{word} needs a line of its own, without even a comment.", word.quoted()));
        if (word.text == "startloop" && is_open) {
            fail(word.offset,
                 tr("Loops cannot nest. End the one of line {line} first.", loops.back().first_line));
        } else if (word.text == "startloop") {
            loops.push_back({word.offset, rule_.line});
        } else if (is_open) {
            loops.back().last_line = rule_.line;
        } else {
            fail(word.offset,
                 tr("No loop is open here. Put a startloop above the rules that are to repeat."));
        }
    }

    void parse_prefix(const Token& token) {
        const std::vector<Motion> directions = directions_named(token.text);
        scanner_.highlight(token, directions.empty() ? Highlight::Kind::Keyword : Highlight::Kind::Direction);
        rule_.directions.insert(rule_.directions.end(), directions.begin(), directions.end());
        if (rule_.directions.size() > most_words_in_a_rule) rule_.directions.resize(most_words_in_a_rule);
        if (token.text == "+") {
            join_group(token);
        } else if (token.text == "late") {
            rule_.is_late = true;
        } else if (token.text == "rigid") {
            rule_.is_rigid = true;
        } else if (token.text == "random") {
            rule_.is_random = true;
            if (rule_.group != rule_.line)
                fail(token.offset,
                     tr("\"random\" holds for a whole group. Write it before the group's first rule only."));
        } else if (is_among(token.text, {"global", "once", "subroutine"})) {
            report_.dialect(token.offset, token.spelling);
        } else if (directions.empty() && !std::exchange(has_bad_prefix_, true)) {
            fail(token.offset, tr("{word} cannot stand before a rule's first \"[\". Only up, down, left, "
                                  "right, horizontal, vertical, late, rigid, random and + can.",
                                  token.quoted()));
        }
    }

    void join_group(const Token& plus) {
        if (plus.offset != rule_.offset)
            return fail(plus.offset, tr("A \"+\" must be the first sign of its line, and the only one."));
        if (!parsing_.last_group)
            return fail(plus.offset,
                        tr("A \"+\" joins a rule to the one above, and there is none. Remove it."));
        rule_.group = *parsing_.last_group;
    }

    void parse_part(const Token& token) {
        if (is_among(token.text, {"[", "]", "|", "->", "..."})) {
            scanner_.highlight(token, Highlight::Kind::Operator);
            parse_sign(token);
        } else if (const std::optional<Modifier> modifier = modifier_named(token.text)) {
            scanner_.highlight(token, Highlight::Kind::Direction);
            parse_modifier(token, *modifier);
        } else if (effect_named(token.text) != 0 && !parsing_.syntax.find(token.text)) {
            scanner_.highlight(token, Highlight::Kind::Command);
            parse_command(token);
        } else {
            parse_name(token);
        }
    }

    void parse_sign(const Token& sign) {
        if (sign.text == "[") {
            if (pattern_ && (!pattern_->back().terms.empty() || modifier_))
                fail(sign.offset, tr("The pattern before this one is still open. Close it with a \"]\"."));
            if (!pattern_) pattern_ = PatternSyntax{{.offset = sign.offset}};
        } else if (sign.text == "->") {
            if (pattern_)
                return abandon(sign, tr("This rule is left out, since its arrow stands inside a pattern. Put "
                                        "a \"]\" before it."));
            if (std::exchange(is_past_arrow_, true))
                fail(sign.offset, tr("A rule has only one arrow. Remove this one."));
        } else if (!pattern_) {
            if (sign.text == "]")
                return abandon(sign, tr("This rule is left out, since this bracket closes no pattern."));
            leave_out(sign,
                      tr("{word} is left out, since it stands outside the square brackets.", sign.quoted()));
        } else if (sign.text == "...") {
            if (std::exchange(pattern_->back().is_ellipsis, true))
                fail(sign.offset,
                     tr("An ellipsis needs a cell of its own. Put a \"|\" on either side of it."));
            pattern_->back().offset = sign.offset;
        } else {
            end_cell(sign);
        }
    }

    void abandon(const Token& token, std::string reason) {
        leave_out(token, std::move(reason));
        is_abandoned_ = true;
    }

    void end_cell(const Token& sign) {
        if (const std::optional<Term> loose = std::exchange(modifier_, std::nullopt))
            fail(loose->offset, tr("This word needs an object after it, as in \"> Crate\"."));
        if (sign.text == "|") return pattern_->push_back({.offset = sign.offset});
        (is_past_arrow_ ? rule_.right : rule_.left).push_back(*std::exchange(pattern_, std::nullopt));
    }

    void parse_modifier(const Token& token, Modifier modifier) {
        if (modifier_) {
            fail(token.offset,
                 tr("An object takes only one word before it, and {word} is the second. Remove one.",
                    token.quoted()));
        } else if (!pattern_) {
            leave_out(token, tr("{word} is left out. A rule's direction belongs before its first \"[\".",
                                token.quoted()));
        } else if (rule_.is_late && !is_among(token.text, {"no", "random", "randomdir"})) {
            fail(token.offset, tr("Everything has moved by the time of a late rule, so it cannot use {word}. "
                                  "Remove that, or \"late\".",
                                  token.quoted()));
        } else {
            modifier_ = {modifier, 0, token.offset};
        }
    }

    void parse_name(const Token& name) {
        if (!parsing_.syntax.find(name.text) && explain_misplaced(name)) return;
        const std::optional<SymbolId> symbol = parsing_.look_up(name);
        const Term term = std::exchange(modifier_, std::nullopt).value_or(Term{.offset = name.offset});
        if (!symbol) {
            is_faulty_ = true;
        } else if (pattern_) {
            pattern_->back().terms.push_back({term.modifier, *symbol, term.offset});
        } else {
            leave_out(name,
                      tr("{word} is left out, since it stands outside the square brackets.", name.quoted()));
        }
    }

    bool explain_misplaced(const Token& word) {
        if (is_among(word.text, {"late", "rigid", "+"})) {
            report_.error(word.offset, "bad-rule",
                          tr("{word} belongs before the rule's first \"[\".", word.quoted()));
        } else if (is_among(word.text,
                            {"goto", "gosub", "nosave", "status", "quit", "undo", "link", "log", "//"})) {
            report_.dialect(word.offset, word.spelling);
            is_abandoned_ = true;
        } else if (word.text.find_first_of("<>^") == 0) {
            fail(word.offset, tr("Put a space after the arrow in {word}.", word.quoted()));
        } else {
            return false;
        }
        return true;
    }

    void parse_command(const Token& word) {
        const std::uint32_t effect = effect_named(word.text);
        if (!is_past_arrow_)
            fail(word.offset,
                 tr("{command} belongs at the end of the rule, after the arrow.", word.quoted()));
        if (is_past_arrow_ && pattern_)
            report_.warning(word.offset, "misplaced",
                            tr("{command} belongs after the last \"]\".", word.quoted()));
        if (effect >= FirstSound && (parsing_.syntax.sounds & effect) == 0)
            leave_out(word, tr("{sound} is not under SOUNDS, so it is silent.", word.quoted()));
        rule_.effects |= effect;
        if (effect != ShowMessage) return;
        const Token text = scanner_.take_rest();
        scanner_.highlight(text, Highlight::Kind::Text);
        rule_.message = text.spelling;
    }

    void finish() {
        if (!is_past_arrow_) {
            if (has_bad_prefix_) return;
            return fail(scanner_.offset(),
                        scanner_.ahead().empty()
                            ? tr("A rule needs an arrow, \"->\", and after it what is to happen.")
                            : tr("A comment ends a rule, and this one has no arrow yet. Move the comment to "
                                 "the end of the line."));
        }
        if (!scanner_.at_line_end())
            report_.warning(scanner_.offset(), "ignored",
                            tr("A comment ends a rule, so the rest of this line is left out."));
        parsing_.last_group = rule_.group;
        if (check_rule(rule_, parsing_.syntax, report_) && !is_faulty_)
            parsing_.syntax.rules.push_back(std::move(rule_));
    }

    Parsing& parsing_;
    Scanner& scanner_;
    Report& report_;
    RuleSyntax rule_;
    /// The one that is open.
    std::optional<PatternSyntax> pattern_;
    /// One that waits for its name.
    std::optional<Term> modifier_;
    bool is_past_arrow_ = false;
    bool has_bad_prefix_ = false;
    bool is_faulty_ = false;
    bool is_abandoned_ = false;
};

}  // namespace

void parse_rule_line(Parsing& parsing) {
    RuleParser(parsing).run();
}

}  // namespace ludolog::puzzlescript
