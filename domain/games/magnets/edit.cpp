#include "domain/games/magnets/edit.hpp"

#include <algorithm>

#include "domain/core/overloaded.hpp"
#include "domain/core/text.hpp"
#include "domain/game/rows.hpp"
#include "domain/games/magnets/play.hpp"

namespace ludolog::magnets {
namespace {

Block parse_block(CommandReader& words) {
    const std::string word = words.word(tr("a block"));
    if (const auto block = block_of(word)) return *block;
    throw CommandSyntaxError(
        no_such("There is no block {word}, only {known}.", word, {block_names.begin(), block_names.end()}));
}

Region parse_region(CommandReader& words) {
    return {words.cell(), words.number(tr("a width"), 1, max_width),
            words.number(tr("a height"), 1, max_height)};
}

int parse_width(CommandReader& words) {
    return words.number(tr("a width"), min_side, max_width);
}

int parse_height(CommandReader& words) {
    return words.number(tr("a height"), min_side, max_height);
}

PatchPasted parse_paste(CommandReader& words) {
    const Cell corner = words.cell();
    std::optional<Grid<Block>> patch = parse_patch(words.rest());
    if (!patch) throw CommandSyntaxError(tr("Expected rows of the same length, made of . # ^ ~ T S."));
    return {corner, std::move(*patch)};
}

std::vector<SettableKey<Edit::Command>> settable_keys() {
    std::vector<SettableKey<Edit::Command>> keys{
        {"width",
         [](CommandReader& words) {
             return Resize{parse_width(words), {}};
         }},
        {"height",
         [](CommandReader& words) {
             return Resize{{}, parse_height(words)};
         }},
        {"unlimited", [](CommandReader& words) { return SetUnlimited{words.flag()}; }}};
    for (const Magnet magnet : all_magnets) {
        keys.push_back({name_of(magnet), [magnet](CommandReader& words) {
                            return SetCount{magnet, words.number(tr("a number of magnets"), 0, max_supply)};
                        }});
    }
    keys.push_back({"fewest", SetIntent::parse_fewest});
    keys.push_back({"needs", SetIntent::parse_needs});
    return keys;
}

Outcome require_region(const Level& level, const Region& region) {
    Outcome corner = require_cell(level.blocks, region.corner);
    return corner ? require_cell(level.blocks, region.far_corner()) : corner;
}

/// There is one start, so a new one takes the old one away.
Decision<Edit::Event> replacing_start(const Level& level, std::ptrdiff_t starts, Edit::Event event) {
    if (starts > 1) return Refusal{tr("There can be only one start.")};
    std::vector<Edit::Event> events;
    if (starts == 1) events.emplace_back(BlocksPut{level.cells_of(Block::Start), Block::Empty});
    events.push_back(std::move(event));
    return events;
}

Decision<Edit::Event> put(const Level& level, const BlocksPut& command) {
    for (const Cell cell : command.cells) {
        if (const Outcome inside = require_cell(level.blocks, cell); !inside) return inside.refusal();
    }
    return replacing_start(level, command.block == Block::Start ? std::ssize(command.cells) : 0, command);
}

Decision<Edit::Event> move(const Level& level, const RegionMoved& command) {
    for (const Region& region : {command.from, Region{command.to, command.from.width, command.from.height}}) {
        if (const Outcome inside = require_region(level, region); !inside) return inside.refusal();
    }
    return accept<Edit::Event>(command);
}

Decision<Edit::Event> paste(const Level& level, const PatchPasted& command) {
    const Grid<Block>& patch = command.patch;
    if (const Outcome inside = require_region(level, {command.corner, patch.width(), patch.height()});
        !inside)
        return inside.refusal();
    return replacing_start(level, std::count(patch.begin(), patch.end(), Block::Start), command);
}

Decision<Edit::Event> set_intent(const Level& level, const SetIntent& command) {
    Intent intent = command.applied_to(level.intent);
    if (const Outcome known = require_colours(intent.needs); !known) return known.refusal();
    if (!intent.empty() && level.heading.own_keys.find("intent") != nullptr) {
        return Refusal{
            tr("The level has a key of your own named \"intent\". Remove it first, with: set key intent")};
    }
    return accept<Edit::Event>(IntentSet{std::move(intent)});
}

void stamp(Level& level, Cell corner, const Grid<Block>& patch, bool with_empty_cells) {
    for (int index = 0; index < patch.size(); ++index) {
        const Cell offset = patch.cell_at(index);
        if (with_empty_cells || patch[index] != Block::Empty)
            level.blocks[Cell{corner.x + offset.x, corner.y + offset.y}] = patch[index];
    }
}

bool change(Level& level, const BlocksPut& event) {
    for (const Cell cell : event.cells) {
        if (!level.blocks.contains(cell)) return false;
        level.blocks[cell] = event.block;
    }
    return is_valid(event.block);
}

bool change(Level& level, const RegionMoved& event) {
    if (!event.from.lies_in(level.blocks) ||
        !Region{event.to, event.from.width, event.from.height}.lies_in(level.blocks))
        return false;
    const Grid<Block> patch = copy_of(level.blocks, event.from);
    stamp(level, event.from.corner, {patch.width(), patch.height()}, true);
    stamp(level, event.to, patch, false);
    return true;
}

bool change(Level& level, const PatchPasted& event) {
    if (!Level{{}, event.patch}.is_sound() ||
        !Region{event.corner, event.patch.width(), event.patch.height()}.lies_in(level.blocks)) {
        return false;
    }
    stamp(level, event.corner, event.patch, true);
    return true;
}

bool change(Level& level, const Resized& event) {
    if (std::min(event.width, event.height) < 1 || event.width > max_width || event.height > max_height)
        return false;
    level.blocks = level.blocks.resized(event.width, event.height);
    return true;
}

bool change(Level& level, const SupplySet& event) {
    level.supply = event.supply;
    return level.is_sound();
}

bool change(Level& level, const IntentSet& event) {
    level.intent = event.intent;
    return level.is_sound();
}

bool change(Level& level, const ExtendedLevelReplaced& event) {
    level = event.replacement();
    return level.is_sound();
}

std::string describe_supply(const std::optional<Counts>& supply) {
    if (!supply) return tr("unlimited magnets");
    return supply->total() == 0 ? tr("no magnets") : list_supply(*supply);
}

std::string label_of(const SupplySet& set) {
    if (!set.supply) return tr("Supply unlimited magnets");
    return set.supply->total() == 0 ? tr("Supply no magnets")
                                    : tr("Supply {magnets}", list_supply(*set.supply));
}

std::string label_of(const BlocksPut& put) {
    if (put.cells.empty()) return tr("Change nothing");
    const std::string cell = describe(put.cells.front());
    const std::size_t count = put.cells.size();
    if (count == 1) {
        return put.block == Block::Empty ? tr("Erase {cell}", cell)
                                         : tr("Place {block} at {cell}", word_for(put.block), cell);
    }
    switch (put.block) {
        case Block::Cube:
            return trn("Paint {count} cube from {cell}", "Paint {count} cubes from {cell}", count, cell);
        case Block::Spike:
            return trn("Paint {count} spike from {cell}", "Paint {count} spikes from {cell}", count, cell);
        case Block::Cloud:
            return trn("Paint {count} cloud from {cell}", "Paint {count} clouds from {cell}", count, cell);
        case Block::Toilet:
            return trn("Paint {count} toilet from {cell}", "Paint {count} toilets from {cell}", count, cell);
        case Block::Start:
            return trn("Paint {count} start from {cell}", "Paint {count} starts from {cell}", count, cell);
        default: return trn("Erase {count} cell from {cell}", "Erase {count} cells from {cell}", count, cell);
    }
}

}  // namespace

const CommandTable<Edit::Command>& Edit::commands() {
    static const CommandTable<Command> table{
        {{"put X Y [X Y]... BLOCK",
          tr("Place a cube, spike, cloud, toilet or start, by name or as # ^ ~ T S.")},
         [](CommandReader& words) {
             return BlocksPut{words.cells(), parse_block(words)};
         }},
        {{"erase X Y [X Y]...", tr("Empty cells.")},
         [](CommandReader& words) {
             return BlocksPut{words.cells(), Block::Empty};
         }},
        {{"fill X Y W H BLOCK", tr("Fill a rectangle; empty is a block too.")},
         [](CommandReader& words) {
             return Fill{parse_region(words), parse_block(words)};
         }},
        {{"move X Y W H X Y", tr("Move a rectangle's blocks to another corner.")},
         [](CommandReader& words) {
             return RegionMoved{parse_region(words), words.cell()};
         }},
        {{"paste X Y ROW/ROW...", tr("Overwrite a rectangle with rows of glyphs.")}, parse_paste},
        set_command(settable_keys())};
    return table;
}

Decision<Edit::Event> Edit::decide(const Level& level, const Command& command, Random& /*chance*/) {
    return match(
        command, [&](const BlocksPut& blocks) { return put(level, blocks); },
        [&](const Fill& fill) {
            const Outcome inside = require_region(level, fill.region);
            return inside ? put(level, {fill.region.cells(), fill.block}) : inside.refusal();
        },
        [&](const RegionMoved& region) { return move(level, region); },
        [&](const PatchPasted& patch) { return paste(level, patch); },
        [&](const Resize& size) {
            return accept<Edit::Event>(Resized{size.width.value_or(level.blocks.width()),
                                               size.height.value_or(level.blocks.height())});
        },
        [&](const SetCount& set) {
            Counts supply = level.supply.value_or(Counts{});
            supply[set.magnet] = set.count;
            return accept<Edit::Event>(SupplySet{supply});
        },
        [&](const SetUnlimited& set) {
            return accept<Edit::Event>(
                SupplySet{set.unlimited ? std::nullopt : std::optional(level.supply.value_or(one_of_each))});
        },
        [&](const SetIntent& set) { return set_intent(level, set); },
        [](const HeadingSet& heading) { return accept<Edit::Event>(heading); });
}

bool Edit::apply(Level& level, const Edit::Event& event) {
    return match(event, [&](const auto& own) { return change(level, own); });
}

Edit::Event Edit::reset(const Level& start) {
    if (!start.is_extended()) return Editor::reset(start);
    return ExtendedLevelReplaced{std::make_shared<const Level::Extended>(Level::Extended{start})};
}

std::string Edit::label(std::span<const Edit::Event> events) {
    return match(
        events.back(), [](const BlocksPut& put) { return label_of(put); },
        [](const RegionMoved& moved) {
            return tr("Move {from} to {to}", describe(moved.from.corner), describe(moved.to));
        },
        [](const PatchPasted& pasted) {
            return tr("Paste {width}×{height} at {cell}", pasted.patch.width(), pasted.patch.height(),
                      describe(pasted.corner));
        },
        [](const Resized& size) { return tr("Resize to {width}×{height}", size.width, size.height); },
        [](const SupplySet& set) { return label_of(set); },
        [](const IntentSet& set) { return ludolog::label_of(set.intent); },
        [](const auto& shared) { return shared.label(); });
}

Position Edit::position(const Level& level) {
    return {summary_line({tr("{width}×{height}", level.blocks.width(), level.blocks.height()),
                          describe_supply(level.supply)}),
            text_picture(level, nullptr),
            write_level(level),
            {}};
}

}  // namespace ludolog::magnets
