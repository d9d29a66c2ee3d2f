#include "persistence/documents/fingerprint.hpp"

#include "persistence/text/json.hpp"
#include "persistence/text/level_json.hpp"

namespace ludolog {

std::string fingerprint(const AnyLevel& level) {
    // FNV-1a, since `std::hash` may change between builds.
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char byte : to_json_line(level_to_json(level)))
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    return std::to_string(hash);
}

bool still_holds(const LevelFile& file, std::size_t index, std::string_view print) {
    const Entry entry = index < file.size() ? file.read(index) : Entry();
    return entry.level && fingerprint(*entry.level) == print;
}

}  // namespace ludolog
