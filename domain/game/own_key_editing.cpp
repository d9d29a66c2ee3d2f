#include "domain/game/own_key_editing.hpp"

#include <algorithm>

#include "domain/core/text.hpp"

namespace ludolog {
namespace {

/// A form has a field for each.
constexpr std::size_t most_own_keys_shown = 100;
/// An object may have 10,000 keys, and a level has some of ours too.
constexpr std::size_t most_own_keys = 9'900;

/// Removes the name from the start of `line`. Between quotes, a backslash makes the next character plain.
std::string take_key_name(std::string_view& line) {
    if (line.empty()) throw CommandSyntaxError(tr("Expected {what}.", tr("the name of a key")));
    std::string name;
    std::size_t end = 0;
    if (line.starts_with('"')) {
        for (end = 1; end < line.size() && line[end] != '"'; ++end) {
            if (line[end] == '\\' && end + 1 < line.size()) ++end;
            name += line[end];
        }
        if (end++ == line.size())
            throw CommandSyntaxError(tr("The name of the key lacks its closing quote."));
    } else {
        name = line.substr(0, line.find_first_of(" \t"));
        end = name.size();
    }
    line = trimmed(line.substr(end));
    return name;
}

/// A game's keys are those that its reader asks for.
bool is_key_of_ours(std::string_view name, const Game& game) {
    const Value blank = game.write(game.blank());
    Fields fields(blank, {});
    game.read(fields, {});
    std::vector<std::string> keys = fields.asked();
    keys.insert(keys.end(), {"ludolog", "game", "title", "author"});
    return std::any_of(keys.begin(), keys.end(),
                       [&](const std::string& key) { return same_ignoring_case(key, name); });
}

}  // namespace

std::string own_key_property(std::string_view name) {
    if (!name.empty() && name.find_first_of(" \"") == std::string_view::npos && name == printable(name))
        return fmt::format("key {}", name);
    std::string escaped;
    for (const char c : name) {
        if (c == '"' || c == '\\') escaped += '\\';
        escaped += c;
    }
    return fmt::format("key \"{}\"", escaped);
}

std::vector<Property> properties_of(const OwnKeys& keys) {
    std::vector<Property> properties;
    for (const OwnKey& key : keys.all()) {
        if (properties.size() == most_own_keys_shown) break;
        properties.push_back(Property::text(own_key_property(key.name), printable(key.name), key.value));
    }
    return properties;
}

Changes own_key_changes(const OwnKeys& before, const OwnKeys& after) {
    Changes changes;
    for (const OwnKey& key : before.changes_to(after)) {
        const std::string name = in_quotes(key.name);
        const OwnKey* old = before.find(key.name);
        if (old == nullptr) {
            changes.push_back({tr("Added the key {name}: {value}", name, printable(key.value))});
        } else if (key.value.empty()) {
            changes.push_back({tr("Removed the key {name}: {value}", name, printable(old->value))});
        } else if (key.value == old->value) {
            changes.push_back({tr("Renamed the key {old} to {new}", in_quotes(old->name), name)});
        } else {
            changes.push_back(
                {tr("The key {name}: {old} → {new}", name, printable(old->value), printable(key.value))});
        }
    }
    return changes;
}

Result<OwnKey> read_own_key(CommandReader& words, const OwnKeys& keys, const Game& game) {
    const std::string line = words.rest();
    std::string_view typed = line;
    const std::string name = take_key_name(typed);
    const OwnKey* old = keys.find(name);
    // A level may have a key from before its name became one of ours.
    if (is_key_of_ours(name, game) && (old == nullptr || !typed.empty()))
        return Refusal{tr("The key {name} is one of Ludolog's. Choose another name.", in_quotes(name))};
    if (typed.empty()) {
        if (old == nullptr)
            return Refusal{
                tr("There is no key {name} to remove. To add it, give it a value.", in_quotes(name))};
        return OwnKey{old->name, ""};
    }
    if (old == nullptr && keys.all().size() >= most_own_keys)
        return Refusal{tr("A level has room for {most} keys of your own.", most_own_keys)};
    return OwnKey{old == nullptr ? name : old->name, std::string(typed)};
}

AnyLevel without_own_keys(const AnyLevel& level) {
    return level.heading().own_keys.empty() ? level : level.game().with_own_keys(level, {});
}

}  // namespace ludolog
