#include "persistence/formats/magnets/external_tilesets.hpp"

#include "domain/core/text.hpp"
#include "persistence/formats/magnets/readers.hpp"
#include "persistence/formats/text_encoding.hpp"
#include "persistence/text/json.hpp"
#include "persistence/text/text_source.hpp"

namespace ludolog::magnets::tiled {
namespace {

constexpr std::uintmax_t most_mebibytes = 16;

/// The tileset's name fills the first place of the sentence.
template <class... Values>
[[noreturn]] void reject(const Tileset& named, const std::string& code,
                         Message<1 + sizeof...(Values)> sentence, const Values&... values) {
    throw BadInput(code, tr(sentence, in_quotes(*named.source), values...), named.offset);
}

std::string text_of(const Tileset& named, const fs::path& path, std::uintmax_t& bytes_left) {
    // Only an ordinary file has a size. A pipe or a device might never end.
    std::error_code failure;
    const std::uintmax_t size = fs::file_size(path, failure);
    if (failure && path_exists(path))
        reject(named, "missing-tileset", tr_later("The tileset {name} is not an ordinary file: {file}."),
               printable(path.string()));
    if (failure)
        reject(named, "missing-tileset", tr_later("The tileset {name} is missing: there is no {file}."),
               printable(path.string()));
    if (size > bytes_left)
        reject(named, "too-large",
               tr_later("The tileset {name} is too large: a map's tilesets may take {most} MiB in all."),
               most_mebibytes);
    bytes_left -= size;
    try {
        return decode_text(read_file(path)).text;
    } catch (const BadInput& fault) {
        reject(named, "encoding", tr_later("The tileset {name} has a fault at line {line}. {message}"),
               fault.diagnostic().line, fault.what());
    } catch (const FileError& fault) {
        reject(named, "missing-tileset", tr_later("The tileset {name} is out of reach. {message}"),
               fault.what());
    }
}

/// Tiled takes ".." off the path that the map was opened by, where the system would follow a link first.
/// A map that was made in the link's target has its tileset in that second place.
fs::path path_of(const std::string& source, const fs::path& folder) {
    // Never a bare name, since "-" would be standard input.
    const fs::path followed = (folder.empty() ? "." : folder) / source;
    const fs::path spelt = "." / followed.lexically_normal();
    return path_exists(spelt) || !path_exists(followed) ? spelt : followed;
}

std::optional<Tileset> parse(const Tileset& named, std::string_view text) {
    try {
        if (const auto offset = find_invalid_text(text)) throw bad_encoding(*offset);
        return trimmed(text).starts_with('<') ? read_xml_tileset(text) : read_json_tileset(parse_json(text));
    } catch (const BadInput& fault) {
        Diagnostic inner = fault.diagnostic();
        Excerpt{text}.place(inner, fault.offset().value_or(0));
        reject(named, inner.code == "encoding" ? inner.code : "bad-tileset",
               tr_later("The tileset {name} has a fault at line {line}, column {column}. {message}"),
               inner.line, inner.column, inner.message);
    }
}

}  // namespace

void load_external_tilesets(Map& map, const fs::path& folder) {
    constexpr std::size_t most_tilesets = 256;
    if (map.tilesets.size() > most_tilesets) {
        throw BadInput("too-large", tr("A map may have at most {most} tilesets.", most_tilesets),
                       map.tilesets[most_tilesets].offset);
    }
    std::uintmax_t bytes_left = most_mebibytes << 20U;
    for (Tileset& named : map.tilesets) {
        if (!named.source) continue;
        const fs::path path = path_of(*named.source, folder);
        std::optional<Tileset> loaded = parse(named, text_of(named, path, bytes_left));
        if (!loaded)
            reject(named, "bad-tileset",
                   tr_later("The tileset {name} names a map or some other file, not a tileset."));
        if (loaded->source) {
            if (is_same_file(path, path.parent_path() / *loaded->source))
                reject(named, "bad-tileset",
                       tr_later("The tileset {name} refers to itself instead of holding tiles."));
            reject(named, "bad-tileset",
                   tr_later("The tileset {name} refers to {other} instead of holding tiles."),
                   in_quotes(*loaded->source));
        }
        loaded->offset = named.offset;
        loaded->first_gid = named.first_gid;
        named = std::move(*loaded);
    }
}

}  // namespace ludolog::magnets::tiled
