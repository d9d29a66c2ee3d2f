#include "domain/core/text.hpp"
#include "domain/games/puzzlescript/language/sections.hpp"

namespace ludolog::puzzlescript {
namespace {

void put_into_layer(Parsing& parsing, const Token& name, std::uint32_t layer) {
    const std::optional<SymbolId> found = parsing.look_up(name);
    if (!found) return;
    const Symbol& symbol = parsing.syntax.symbols[*found];
    if (symbol.kind == Symbol::Kind::Aggregate)
        return parsing.report.error(name.offset, "bad-layer",
                                    tr("{name} stands for objects that share a cell, so they need a layer "
                                       "each. List them one by one.",
                                       name.quoted()));
    std::uint64_t rank = std::uint64_t{name.offset} * most_objects;
    for (const ObjectId id : symbol.objects) {
        Object& object = parsing.syntax.objects[id];
        if (object.layer.value_or(layer) != layer)
            parsing.report.warning(
                name.offset, "repeated",
                tr("{name} is in an earlier layer too, and this one counts. Take it out of one.",
                   name.quoted()));
        object.layer = layer;
        object.rank = rank++;
    }
}

}  // namespace

void parse_layer_line(Parsing& parsing) {
    Scanner& scanner = parsing.scanner;
    if (parsing.syntax.layer_count == most_layers)
        return parsing.report.error(scanner.offset(), "too-large",
                                    tr("A game has at most {most} layers.", most_layers));
    const std::uint32_t layer = parsing.syntax.layer_count++;
    bool has_background = false;
    for (int names = 0; !scanner.at_line_end();) {
        const Token name = scanner.take_name();
        if (name.empty()) {
            const Token other = scanner.take_character();
            if (other.text == "-" && scanner.peek() == '-') return parsing.report.dialect(other.offset, "--");
            if (other.text != ",")
                parsing.report.error(other.offset, "syntax",
                                     tr("A layer is a list of names with commas between them. Remove {sign}.",
                                        other.quoted()));
            continue;
        }
        has_background = has_background || name.text == "background";
        if (++names > 1 && has_background)
            parsing.report.error(name.offset, "bad-layer",
                                 tr("Background needs a layer of its own. Put the others on the next line."));
        put_into_layer(parsing, name, layer);
    }
}

}  // namespace ludolog::puzzlescript
