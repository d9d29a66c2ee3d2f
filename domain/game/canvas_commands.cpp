#include "domain/game/canvas_commands.hpp"

#include <array>
#include <variant>

#include "domain/core/overloaded.hpp"
#include "domain/game/collisions.hpp"
#include "domain/game/mirroring.hpp"
#include "domain/game/session.hpp"

namespace ludolog {
namespace {

struct MoveArea {
    Motion motion = Motion::Shift;
    Cell by;
    /// Empty for the whole level.
    Area area;
};

struct DeleteArea {
    Area area;
};

struct StampArea {
    Area area;
    Drawing clip;
};

struct MirrorCommand {
    Mirrors mirrors;
    std::string command;
};

struct ResizeBoard {
    GridSize size;
    Anchor anchor = Anchor::TopLeft;
};

using CanvasCommand = std::variant<MoveArea, DeleteArea, StampArea, MirrorCommand, ResizeBoard>;

constexpr std::array<std::string_view, 9> anchor_names{
    "top-left", "top", "top-right", "left", "centre", "right", "bottom-left", "bottom", "bottom-right"};

Area parse_some_area(CommandReader& words) {
    Area area = Area::parse(words);
    if (area.is_empty())
        throw CommandSyntaxError(tr("Expected an area: a column, a row, a width and a height."));
    return area;
}

StampArea parse_stamp(CommandReader& words) {
    Area area = parse_some_area(words);
    if (!words.takes("with")) throw CommandSyntaxError(tr("Expected \"with\" and a clip after the area."));
    return {std::move(area), parse_clip(words)};
}

MirrorCommand parse_mirror(CommandReader& words) {
    const std::size_t which = words.choice({"horizontal", "vertical", "both"});
    MirrorCommand mirror{{which != 1, which != 0}, words.rest()};
    if (mirror.command.empty()) throw CommandSyntaxError(tr("Expected a command that draws."));
    return mirror;
}

ResizeBoard parse_resize(CommandReader& words) {
    ResizeBoard resize{{words.number(tr("a width")), words.number(tr("a height"))}};
    if (words.at_end()) return resize;
    const std::string word = words.word(tr("an anchor"));
    const auto* const found =
        std::find(anchor_names.begin(), anchor_names.end(), word == "center" ? "centre" : word);
    if (found == anchor_names.end()) {
        throw CommandSyntaxError(no_such("There is no anchor {word}, only {known}.", word,
                                         {anchor_names.begin(), anchor_names.end()}));
    }
    resize.anchor = static_cast<Anchor>(found - anchor_names.begin());
    return resize;
}

const CommandTable<CanvasCommand>& canvas_table() {
    static const CommandTable<CanvasCommand> table{
        {{"flip horizontal|vertical [AREA]",
          tr("Flip the level, or an AREA, which is X Y W H, once or more.")},
         [](CommandReader& words) {
             const bool is_horizontal = words.choice({"horizontal", "vertical"}) == 0;
             return MoveArea{
                 is_horizontal ? Motion::FlipHorizontal : Motion::FlipVertical, {}, Area::parse(words)};
         }},
        {{"turn cw|ccw [AREA]", tr("Turn the level or an area by a quarter.")},
         [](CommandReader& words) {
             const bool is_clockwise = words.choice({"cw", "ccw"}) == 0;
             return MoveArea{
                 is_clockwise ? Motion::TurnClockwise : Motion::TurnAnticlockwise, {}, Area::parse(words)};
         }},
        {{"shift DX DY [AREA]", tr("Move everything, or what is in an area.")},
         [](CommandReader& words) {
             const auto distance = [&] {
                 return words.number(tr("a distance"), -farthest_cell, farthest_cell);
             };
             return MoveArea{Motion::Shift, {distance(), distance()}, Area::parse(words)};
         }},
        {{"delete AREA", tr("Remove what is in an area.")},
         [](CommandReader& words) { return DeleteArea{parse_some_area(words)}; }},
        {{"stamp AREA with W H [NAME X Y...]...", tr("Cover an area with copies of a clip.")}, parse_stamp},
        {{"mirror horizontal|vertical|both COMMAND", tr("Draw, and do the same across the level's middle.")},
         parse_mirror},
        {{"resize W H [ANCHOR]",
          tr("Keep what fits, from the top-left or another side, corner or the centre.")},
         parse_resize}};
    return table;
}

Outcome require_on_board(const Area& area, const Drawing& drawing) {
    if (area.bounds().shared_with(drawing.region()).is_empty())
        return Refusal{tr("That area is off the board.")};
    return Done{};
}

Result<Drawing> stamped(const Drawing& drawing, const StampArea& stamp, const CanvasRules& rules) {
    const auto is_large = [](const Thing& thing) { return thing.size != 1; };
    if (rules.selects_cells() && std::any_of(stamp.clip.things.begin(), stamp.clip.things.end(), is_large))
        return Refusal{tr("Everything in this game has the size 1.")};
    const Result<Drawing> copies = copies_in(drawing, stamp.area, stamp.clip, rules);
    if (!copies) return copies.refusal();
    if (copies->things.empty() && !stamp.clip.things.empty())
        return Refusal{tr("There is no room for it there.")};
    return overlaid(drawing, *copies, rules);
}

Result<Drawing> moved_by(const Drawing& drawing, const MoveArea& move, const CanvasRules& rules) {
    if (move.area.is_empty()) return moved(drawing, move.motion, move.by, rules);
    if (const Outcome there = require_on_board(move.area, drawing); !there) return there.refusal();
    Result<Moved> result = moved(drawing, move.area, move.motion, move.by, rules);
    if (!result) return result.refusal();
    return std::move(result->drawing);
}

Result<Drawing> resized_by(const Drawing& drawing, const ResizeBoard& resize, const CanvasRules& rules) {
    const auto [least, most, usual] = *rules.resizing;
    if (resize.size.width < least.width || resize.size.width > most.width)
        return Refusal{tr("The width must be from {least} to {most} cells, not {width}.", least.width,
                          most.width, resize.size.width)};
    if (resize.size.height < least.height || resize.size.height > most.height)
        return Refusal{tr("The height must be from {least} to {most} cells, not {height}.", least.height,
                          most.height, resize.size.height)};
    return resized(drawing, resize.size, resize.anchor, rules);
}

bool draws(std::string_view command, const Game& game) {
    const std::string verb = CommandReader(command).verb();
    const std::vector<CommandHelp>& own = game.own_commands(Mode::Edit);
    return verb == "stamp" || verb == "delete" ||
           std::any_of(own.begin(), own.end(), [&](const CommandHelp& each) { return each.verb() == verb; });
}

/// Empty for `mirror`, which needs the whole editor.
std::optional<Result<Drawing>> carried_out(const CanvasCommand& command, const Drawing& drawing,
                                           const CanvasRules& rules) {
    using Answer = std::optional<Result<Drawing>>;
    return match(
        command, [&](const MoveArea& move) -> Answer { return moved_by(drawing, move, rules); },
        [&](const DeleteArea& erase) -> Answer {
            if (const Outcome there = require_on_board(erase.area, drawing); !there) return there.refusal();
            return without(drawing, things_in(drawing, erase.area, rules));
        },
        [&](const StampArea& stamp) -> Answer { return stamped(drawing, stamp, rules); },
        [&](const ResizeBoard& resize) -> Answer { return resized_by(drawing, resize, rules); },
        [](const MirrorCommand& /*mirror*/) -> Answer { return std::nullopt; });
}

std::string label_of(const MoveArea& move) {
    const bool is_whole = move.area.is_empty();
    switch (move.motion) {
        case Motion::FlipHorizontal:
            return is_whole ? tr("Flip the level horizontally") : tr("Flip a part horizontally");
        case Motion::FlipVertical:
            return is_whole ? tr("Flip the level vertically") : tr("Flip a part vertically");
        case Motion::TurnClockwise:
            return is_whole ? tr("Turn the level clockwise") : tr("Turn a part clockwise");
        case Motion::TurnAnticlockwise:
            return is_whole ? tr("Turn the level anticlockwise") : tr("Turn a part anticlockwise");
        default:
            if (is_whole) return tr("Move everything by {offset}", describe(move.by));
            const Cell from = move.area.bounds().corner;
            return tr("Move {from} to {to}", describe(from), describe(from + move.by));
    }
}

std::string label_of(const StampArea& stamp) {
    const Region bounds = stamp.area.bounds();
    if (!stamp.clip.links.empty())
        return trn("Add {count} line from {cell}", "Add {count} lines from {cell}", stamp.clip.links.size(),
                   describe(bounds.corner));
    if (stamp.clip.things.size() == 1)
        return tr("Paint with {name} from {cell}", translated(stamp.clip.things.front().name),
                  describe(bounds.corner));
    return tr("Paste {width}×{height} at {cell}", bounds.width, bounds.height, describe(bounds.corner));
}

}  // namespace

std::vector<CommandHelp> canvas_commands(const Game& game) {
    if (!game.canvas()) return {};
    std::vector<CommandHelp> all = help_of(canvas_table());
    std::erase_if(all, [&](const CommandHelp& each) {
        return each.verb() == "resize" && !game.canvas()->rules.resizing;
    });
    return all;
}

Result<AnyLevel> rearranged(const AnyLevel& level, CommandReader& words, Seed seed) {
    const CanvasCommand command = find_verb(canvas_table(), words.verb())->parse(words);
    words.finish();
    const Canvas& canvas = *level.game().canvas();
    const Drawing drawing = canvas.drawing(level);
    const auto redrawn = [&](const AnyLevel& base, const Result<Drawing>& result) {
        return result ? canvas.redrawn(base, *result) : result.refusal();
    };
    const auto* mirror = std::get_if<MirrorCommand>(&command);
    if (mirror == nullptr) return redrawn(level, *carried_out(command, drawing, canvas.rules));
    if (!draws(mirror->command, level.game()))
        return Refusal{tr("A command that neither draws nor erases cannot be mirrored.")};
    const Result<AnyLevel> edited = after_command(level, mirror->command, seed);
    if (!edited) return edited.refusal();
    Drawing after = canvas.drawing(*edited);
    if (after.size != drawing.size) return Refusal{tr("A change of size cannot be mirrored.")};
    return redrawn(*edited, mirrored(drawing, std::move(after), mirror->mirrors, canvas.rules));
}

std::optional<Result<Drawing>> rearranged(const Drawing& drawing, std::string_view command,
                                          const CanvasRules& rules) try {
    CommandReader words(command);
    const CommandRow<CanvasCommand>* row = find_verb(canvas_table(), words.verb());
    return row == nullptr ? std::nullopt : carried_out(row->parse(words), drawing, rules);
} catch (const CommandSyntaxError& fault) {
    return Refusal{fault.what()};
}

std::optional<std::string> label_of_rearranging(std::string_view command) try {
    CommandReader words(command);
    const CommandRow<CanvasCommand>* row = find_verb(canvas_table(), words.verb());
    if (row == nullptr) return std::nullopt;
    return match(
        row->parse(words), [](const MoveArea& move) { return label_of(move); },
        [](const DeleteArea& erase) {
            return tr("Delete from {cell}", describe(erase.area.bounds().corner));
        },
        [](const StampArea& stamp) { return label_of(stamp); },
        [](const ResizeBoard& resize) {
            return tr("Resize to {width}×{height}", resize.size.width, resize.size.height);
        },
        [](const MirrorCommand& /*mirror*/) { return tr("Draw with the mirror"); });
} catch (const CommandSyntaxError&) {
    // A journal's commands are only notes beside its events, and may be anything.
    return std::nullopt;
}

Result<AnyLevel> after_command(const AnyLevel& level, std::string_view command, Seed seed) {
    const std::unique_ptr<Session> edit = level.game().edit(level, seed);
    if (const Outcome outcome = edit->execute(command, 0); !outcome) return outcome.refusal();
    return edit->level(edit->head());
}

std::string resize_command(GridSize size, Anchor anchor) {
    return fmt::format("resize {} {} {}", size.width, size.height,
                       anchor_names.at(static_cast<std::size_t>(anchor)));
}

std::string property_command(const AnyLevel& level, std::string_view key, std::string_view value) {
    const std::optional<Canvas>& canvas = level.game().canvas();
    const std::int64_t side = parse_whole_number(value).value_or(0);
    const Anchor anchor =
        canvas && canvas->rules.resizing ? canvas->rules.resizing->usual_anchor : Anchor::TopLeft;
    if (anchor == Anchor::TopLeft || (key != "width" && key != "height") || side < 1 || side > farthest_cell)
        return fmt::format("set {} {}", key, value);
    GridSize size = canvas->drawing(level).size;
    (key == "width" ? size.width : size.height) = static_cast<int>(side);
    return resize_command(size, anchor);
}

}  // namespace ludolog
