#include "persistence/text/level_json.hpp"

#include <algorithm>
#include <limits>

#include "domain/core/text.hpp"
#include "domain/game/intent.hpp"
#include "domain/games/registry.hpp"
#include "persistence/text/own_keys_json.hpp"

namespace ludolog {

void check_format_version(Fields& fields) {
    const Value& stated = fields.required("ludolog");
    const int version =
        stated.as_number(tr("The format version, \"ludolog\","), 1, std::numeric_limits<int>::max());
    if (version > level_format_version) {
        throw BadInput("newer-version",
                       tr("Made by a newer Ludolog: the file has format {version}, and this version reads up "
                          "to {newest}.",
                          version, level_format_version),
                       stated.offset());
    }
}

const Game* game_named_in(const Value& value) {
    const Value* name = value.find("game");
    const auto* text = name == nullptr ? nullptr : name->get_if<std::string>();
    return text == nullptr ? nullptr : find_game(*text);
}

bool looks_like_level(const Value& value) {
    return value.find("ludolog") != nullptr || game_named_in(value) != nullptr;
}

AnyLevel level_from_json(const Value& value, Diagnostics& warnings) {
    Fields fields(value, tr("A level"));
    check_format_version(fields);
    const Value& name = fields.required("game");
    const Game* game = game_named_in(value);
    if (game == nullptr)
        throw BadInput("unknown-game", no_such_game(name.as_text("\"game\"")), name.offset());
    const AnyLevel level =
        game->read(fields, {fields.text_or_empty("title"), fields.text_or_empty("author")});
    append(warnings, fields.misspelt());
    append(warnings, unheeded_intent(fields));
    const OwnKeys own = own_keys_from_json(fields.others());
    return own.empty() ? level : game->with_own_keys(level, own);
}

Value level_to_json(const AnyLevel& level) {
    Value::Object object{{"ludolog", level_format_version}, {"game", level.game().info().name}};
    if (!level.heading().title.empty()) object.push_back({"title", level.heading().title});
    if (!level.heading().author.empty()) object.push_back({"author", level.heading().author});
    for (Member& member : level.game().write(level)) object.push_back(std::move(member));
    // A merge may bring an intent and an own key of that name together, and no file can hold both.
    const auto ours = std::ssize(object);
    for (Member& member : own_keys_to_json(level.heading().own_keys)) {
        const auto is_namesake = [&](const Member& each) { return same_ignoring_case(each.key, member.key); };
        if (std::none_of(object.begin(), object.begin() + ours, is_namesake))
            object.push_back(std::move(member));
    }
    return object;
}

}  // namespace ludolog
