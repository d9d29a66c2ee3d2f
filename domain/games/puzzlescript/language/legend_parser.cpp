#include "domain/core/text.hpp"
#include "domain/games/puzzlescript/language/letters.hpp"
#include "domain/games/puzzlescript/language/sections.hpp"

namespace ludolog::puzzlescript {
namespace {

/// What stands after the equals sign.
struct Definition {
    std::vector<Token> names;
    /// "and", "or", or nothing after a single name.
    std::string joint;
};

Definition parse_definition(Parsing& parsing) {
    Scanner& scanner = parsing.scanner;
    Definition definition;
    for (;;) {
        Token name = scanner.at_line_end() ? Token() : scanner.take_name();
        if (name.empty()) {
            parsing.report.error(scanner.offset(), "syntax",
                                 tr("An object's name, of letters and digits, is missing here."));
            return definition;
        }
        definition.names.push_back(std::move(name));
        if (scanner.at_line_end()) return definition;
        const Token joint = parsing.take_unexpected();
        if (!is_among(joint.text, {"and", "or"})) {
            parsing.report.error(
                joint.offset, "syntax",
                tr("Names are joined by \"and\" or \"or\". Put one before {word}.", joint.quoted()));
            return definition;
        }
        scanner.highlight(joint, Highlight::Kind::Keyword);
        if (definition.joint.empty()) definition.joint = joint.text;
        if (definition.joint != joint.text)
            parsing.report.error(
                joint.offset, "mixed-legend",
                tr("An entry takes either \"and\" or \"or\", not both. Use the same word throughout."));
    }
}

/// Adds a name's objects to those of an entry, and settles the kind of one that is only another name.
void add_part(Parsing& parsing, const Token& name, const Definition& definition, Symbol& entry) {
    const std::optional<SymbolId> found = parsing.look_up(name);
    if (!found) return;
    const Symbol& part = parsing.syntax.symbols[*found];
    if (definition.joint.empty()) entry.kind = part.kind;
    if (part.kind != Symbol::Kind::One && part.kind != entry.kind)
        return parsing.report.error(name.offset, "mixed-legend",
                                    part.kind == Symbol::Kind::Property
                                        ? tr("{name} stands for any one of several objects, so \"and\" "
                                             "cannot take it. Name one of them.",
                                             name.quoted())
                                        : tr("{name} stands for several objects together, so \"or\" cannot "
                                             "take it. Name them one by one.",
                                             name.quoted()));
    // Where it is named twice, its last place decides the order of the rules that it makes.
    for (const ObjectId object : part.objects) {
        if (entry.kind == Symbol::Kind::Property) std::erase(entry.objects, object);
        if (entry.objects.size() < most_objects) entry.objects.push_back(object);
    }
}

}  // namespace

void parse_legend_line(Parsing& parsing) {
    Scanner& scanner = parsing.scanner;
    const Token name =
        scanner.take_while([](char32_t each) { return each != '=' && each != '(' && !is_space(each); });
    if (scanner.at_line_end() || scanner.peek() != '=')
        return parsing.report.error(name.offset, "syntax",
                                    tr("An entry of the legend needs an equals sign after its name, as in "
                                       "\"* = Crate and Target\"."));
    scanner.highlight(scanner.take(1), Highlight::Kind::Operator);
    const Definition definition = parse_definition(parsing);
    Symbol entry{{}, {}, 0, 0, definition.joint == "or" ? Symbol::Kind::Property : Symbol::Kind::Aggregate};
    for (const Token& part : definition.names) {
        if (part.text == name.text && !parsing.syntax.find(name.text)) {
            parsing.report.error(
                part.offset, "unknown-name",
                tr("{name} cannot be defined by itself. Use the objects that it stands for.", name.quoted()));
        } else {
            add_part(parsing, part, definition, entry);
        }
    }
    if (entry.objects.empty()) entry.kind = Symbol::Kind::Property;
    parsing.define(name, entry.kind, std::move(entry.objects));
}

}  // namespace ludolog::puzzlescript
