#include "domain/games/magnets/level.hpp"

#include <algorithm>

#include "domain/core/text.hpp"
#include "domain/game/rows.hpp"

namespace ludolog::magnets {
namespace {

std::string no_such_colour(const std::string& word) {
    return no_such("There is no colour {word}, only {known}.", word,
                   {magnet_names.begin(), magnet_names.end()});
}

/// `needs` is one text, or a list of them.
void check_needs(const Value& needs) {
    const auto* list = needs.get_if<Value::List>();
    for (const Value& text : list != nullptr ? *list : Value::List{needs}) {
        Intent alone;
        alone.add_needs(text.as_text({}));
        if (const Outcome known = require_colours(alone.needs); !known)
            throw BadInput("bad-value", known.refusal().reason, text.offset());
    }
}

Counts read_supply(const Value& value) {
    Counts supply;
    for (const Member& member : value.as_object("\"magnets\"")) {
        const std::optional<Magnet> magnet = magnet_of(member.key);
        if (!magnet) throw BadInput("bad-value", no_such_colour(member.key), member.value.offset());
        supply[*magnet] =
            member.value.as_number(tr("The supply of {colour}", name_of(*magnet)), 0, max_supply);
    }
    return supply;
}

}  // namespace

std::optional<Block> block_of(std::string_view word) {
    for (std::size_t index = 0; index < block_names.size(); ++index) {
        if (same_ignoring_case(word, block_glyphs.substr(index, 1)) ||
            same_ignoring_case(word, block_names[index])) {
            return static_cast<Block>(index);
        }
    }
    return std::nullopt;
}

std::optional<Magnet> magnet_of(std::string_view word) {
    for (const Magnet magnet : all_magnets) {
        if (same_ignoring_case(word, name_of(magnet))) return magnet;
    }
    return std::nullopt;
}

std::string list_supply(const Counts& supply) {
    std::vector<std::string> parts;
    for (const Magnet magnet : all_magnets) {
        if (supply[magnet] > 0)
            parts.push_back(trn("{count} {colour}", "{count} {colour}", supply[magnet], word_for(magnet)));
    }
    return list_all(parts);
}

Outcome require_colours(const std::vector<std::string>& words) {
    for (const std::string& word : words) {
        if (!magnet_of(word)) return Refusal{no_such_colour(word)};
    }
    return Done{};
}

std::vector<Cell> Level::cells_of(Block block) const {
    return blocks.cells_where([&](Cell cell) { return blocks[cell] == block; });
}

bool Level::is_sound() const {
    const auto in_range = [](int count) { return count >= 0 && count <= max_supply; };
    return blocks.is_sound(max_width, max_height) && intent.is_sound() && require_colours(intent.needs) &&
           std::all_of(blocks.begin(), blocks.end(), [](Block block) { return is_valid(block); }) &&
           (!supply || std::all_of(supply->by_colour.begin(), supply->by_colour.end(), in_range));
}

Grid<Block> empty_grid(std::int64_t width, std::int64_t height, std::size_t offset) {
    check_grid_size(width, height, {max_width, max_height}, offset);
    return {static_cast<int>(width), static_cast<int>(height), Block::Empty};
}

std::vector<std::string> rows_of(const Grid<Block>& blocks) {
    return write_rows(blocks, glyph_of);
}

Level read_level(Fields& fields) {
    Level level;
    if (const Value* supply = fields.optional("magnets")) level.supply = read_supply(*supply);
    level.intent = read_intent(fields);
    if (!level.intent.needs.empty()) check_needs(*fields.peek("intent")->find("needs"));
    level.blocks = read_rows<Block>(fields.required("rows"), {max_width, max_height}, block_of,
                                    tr("Use # cube, ^ spike, ~ cloud, T toilet, S start and . for nothing."));
    return level;
}

Value::Object write_level(const Level& level) {
    Value::Object object;
    if (level.supply) {
        Value::Object supply;
        for (const Magnet magnet : all_magnets) {
            if (const int count = (*level.supply)[magnet]; count > 0)
                supply.push_back({std::string(name_of(magnet)), count});
        }
        object.push_back({"magnets", std::move(supply)});
    }
    write_intent(level.intent, object);
    object.push_back({"rows", Value::list_of(rows_of(level.blocks))});
    return object;
}

}  // namespace ludolog::magnets
