#include "domain/games/puzzlescript/edit.hpp"

#include "domain/core/overloaded.hpp"
#include "domain/games/puzzlescript/directives.hpp"
#include "domain/games/puzzlescript/language/letters.hpp"
#include "domain/games/puzzlescript/text_picture.hpp"

namespace ludolog::puzzlescript {
namespace {

auto paint_parser(Paint::Kind kind) {
    return [kind](CommandReader& words) {
        std::string name = words.word(kind == Paint::Kind::Replace ? tr("a glyph") : tr("an object's name"));
        return Paint{kind, std::move(name), words.cells()};
    };
}

Paint parse_put(CommandReader& words) {
    const Cell cell = words.cell();
    return {Paint::Kind::Replace, words.word(tr("a glyph")), {cell}};
}

std::vector<std::string> parse_messages(CommandReader& words) {
    const std::string text = words.rest();
    std::vector<std::string> messages;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find(message_separator, start), text.size());
        messages.emplace_back(trimmed(std::string_view(text).substr(start, end - start)));
        start = end + message_separator.size();
    }
    return messages;
}

Decision<Edit::Event> decide_resize(const Level& level, const Resize& resize) {
    Drawing drawing = Edit::drawing(level);
    drawing.size = {resize.width.value_or(level.rows.width()), resize.height.value_or(level.rows.height())};
    std::erase_if(drawing.things, [&](const Thing& thing) { return !drawing.region().contains(thing.cell); });
    const Result<Level> next = Edit::redrawn(level, drawing);
    return next ? Decision<Edit::Event>(Edit::replacement(level, *next)) : next.refusal();
}

Decision<Edit::Event> decide_lines(const Level& level, const LinesReplaced& replaced) {
    const std::string& text = level.source->text;
    const std::optional<std::string> next = replaced.applied_to(text);
    if (!next) {
        return Refusal{trn("The rules have only {count} line.", "The rules have only {count} lines.",
                           std::count(text.begin(), text.end(), '\n'))};
    }
    if (next->size() > Script::most_bytes)
        return Refusal{tr("A game may have 1 MiB of text above its levels.")};
    return accept<Edit::Event>(replaced);
}

Decision<Edit::Event> decide_captions(const Captions& captions) {
    return captions.is_sound() ? accept<Edit::Event>(CaptionsSet{captions})
                               : Refusal{tr("A message is one line.")};
}

bool change(Level& level, const Painted& painted) {
    if (painted.cells.size() != painted.glyphs.size()) return false;
    for (std::size_t index = 0; index < painted.cells.size(); ++index) {
        const char32_t glyph = painted.glyphs[index];
        if (!level.rows.contains(painted.cells[index]) || !can_be_glyph(glyph) || folded(glyph) != glyph)
            return false;
        level.rows[painted.cells[index]] = glyph;
    }
    return true;
}

std::string label_of(const LinesReplaced& replaced) {
    const auto added = static_cast<int>(replaced.lines.size());
    if (replaced.count == 0)
        return trn("Add line {first} to the rules", "Add {count} lines to the rules, from line {first}",
                   added, replaced.first);
    if (added == 0)
        return trn("Remove line {first} of the rules", "Remove {count} lines of the rules, from line {first}",
                   replaced.count, replaced.first);
    return trn("Change line {first} of the rules", "Change {count} lines of the rules, from line {first}",
               std::max(added, replaced.count), replaced.first);
}

}  // namespace

const CommandTable<Edit::Command>& Edit::commands() {
    const auto side = [](CommandReader& words) { return words.number(tr("a side"), 1, max_side); };
    static const CommandTable<Command> table{
        {{"put X Y GLYPH",
          tr("Replace what is in a cell. A name, or several joined by +, serves as a glyph.")},
         parse_put},
        {{"paint GLYPH X Y...", tr("The same for several cells.")}, paint_parser(Paint::Kind::Replace)},
        {{"add OBJECT X Y...",
          tr("Put an object among what is in some cells. A new mix is added to the legend.")},
         paint_parser(Paint::Kind::Add)},
        {{"remove OBJECT X Y...", tr("Take one object out of some cells.")},
         paint_parser(Paint::Kind::Remove)},
        {{"erase X Y...", tr("Leave only the background in some cells.")},
         [](CommandReader& words) {
             return Paint{Paint::Kind::Erase, {}, words.cells()};
         }},
        {{"rules LINE COUNT [TEXT]",
          tr("Replace that many lines of the rules, from a line on. In the text, \\n ends a line.")},
         parse_lines},
        set_command<Command>({{"width",
                               [side](CommandReader& words) {
                                   return Resize{side(words), {}};
                               }},
                              {"height",
                               [side](CommandReader& words) {
                                   return Resize{{}, side(words)};
                               }},
                              {"message",
                               [](CommandReader& words) {
                                   return SetMessages{false, parse_messages(words)};
                               }},
                              {"closing",
                               [](CommandReader& words) {
                                   return SetMessages{true, parse_messages(words)};
                               }},
                              {"fewest", SetIntent::parse_fewest},
                              {"needs", SetIntent::parse_needs},
                              {"endless", [](CommandReader& words) { return SetEndless{words.flag()}; }}})};
    return table;
}

Decision<Edit::Event> Edit::decide(const Level& level, const Command& command, Random& /*chance*/) {
    Captions captions = level.captions;
    return match(
        command, [&](const Paint& paint) { return decide_paint(level, paint); },
        [&](const Resize& resize) { return decide_resize(level, resize); },
        [&](const LinesReplaced& replaced) { return decide_lines(level, replaced); },
        [&](const SetMessages& set) {
            (set.are_closing ? captions.closing : captions.messages) = set.messages;
            return decide_captions(captions);
        },
        [&](const SetEndless& set) {
            std::erase_if(captions.directives, [](const std::string& each) {
                return same_ignoring_case(each, endless_directive);
            });
            if (set.is_endless) captions.directives.emplace_back(endless_directive);
            return decide_captions(captions);
        },
        [&](const SetIntent& set) {
            set_intent(captions, set.applied_to(intent_of(captions)));
            return decide_captions(captions);
        },
        [](const HeadingSet& set) { return accept<Edit::Event>(set); });
}

bool Edit::apply(Level& level, const Edit::Event& event) {
    return match(
        event,
        [&](const BoardSet& set) {
            level.rows = set.rows;
            return level.is_sound();
        },
        [&](const LinesReplaced& replaced) {
            const std::optional<std::string> text = replaced.applied_to(level.source->text);
            if (text) level.source = Source(*text);
            return text && level.is_sound();
        },
        [&](const CaptionsSet& set) {
            level.captions = set.captions;
            return level.captions.is_sound();
        },
        [&](const auto& other) { return change(level, other); });
}

std::vector<Edit::Event> Edit::replacement(const Level& before, const Level& after) {
    if (before.heading != after.heading) return {reset(after)};
    std::vector<Event> events{BoardSet{after.rows}};
    if (before.captions != after.captions) events.emplace_back(CaptionsSet{after.captions});
    if (before.source != after.source)
        events.emplace_back(LinesReplaced::between(before.source->text, after.source->text));
    return events;
}

std::string Edit::label(std::span<const Edit::Event> events) {
    return match(
        events.front(), [](const Painted& painted) { return label_of(painted); },
        [](const BoardSet& set) {
            return tr("Resize to {width}×{height}", set.rows.width(), set.rows.height());
        },
        [](const LinesReplaced& replaced) { return label_of(replaced); },
        [](const CaptionsSet& /*set*/) { return tr("Change what is said of the level"); },
        [](const auto& other) { return other.label(); });
}

Position Edit::position(const Level& level) {
    const Cells cells = level.cells();
    Value::Object fields = write_level(level);
    std::erase_if(fields, [](const Member& member) { return member.key == "rules"; });
    fields.insert(fields.begin(), {"cells", names_in(cells, *level.source)});
    return {summary_line({printable(level.source->syntax.prelude.title),
                          tr("{width}×{height}", cells.width, cells.height)}),
            text_picture(level),
            std::move(fields),
            {}};
}

}  // namespace ludolog::puzzlescript
