#include "persistence/campaigns/fingerprint.hpp"

#include "domain/game/own_key_editing.hpp"
#include "persistence/text/json.hpp"
#include "persistence/text/level_json.hpp"
#include "persistence/text/own_keys_json.hpp"

namespace ludolog {
namespace {

bool is_intent(const Member& member) {
    return member.key == "intent";
}

}  // namespace

std::string fingerprint(const AnyLevel& level) {
    Value json = level_to_json(without_own_keys(level));
    std::erase_if(std::get<Value::Object>(json.content()), is_intent);
    // FNV-1a, since `std::hash` may change between builds.
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char byte : to_json_line(json))
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    return std::to_string(hash);
}

std::string saved_keys_of(const AnyLevel& level) {
    Value::Object keys = own_keys_to_json(level.heading().own_keys);
    for (Member& member : level.game().write(level)) {
        if (is_intent(member)) keys.push_back(std::move(member));
    }
    return keys.empty() ? "" : to_json_line(keys);
}

bool are_written_alike(const AnyLevel& a, const AnyLevel& b) {
    return to_json_line(level_to_json(a)) == to_json_line(level_to_json(b));
}

std::optional<std::size_t> find_level(const LevelFile& file, std::size_t last_seen, std::string_view print) {
    const auto is_at = [&](std::size_t index) {
        const Entry entry = file.read(index);
        return entry.level && fingerprint(*entry.level) == print;
    };
    if (last_seen < file.size() && is_at(last_seen)) return last_seen;
    for (std::size_t index = 0; index < file.size(); ++index) {
        if (is_at(index)) return index;
    }
    return std::nullopt;
}

}  // namespace ludolog
