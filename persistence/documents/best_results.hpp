#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "domain/game/session.hpp"
#include "persistence/system/file.hpp"

namespace ludolog {

/// The best win of each level, kept by the level's content: a story can be reordered, and an edited
/// level is a new one.
class BestResults {
public:
    explicit BestResults(const fs::path& state);

    /// The summary of its best win.
    std::optional<std::string> of(const AnyLevel& level) const;
    /// Takes a play that is won at its head. Throws FileError.
    void note_win(const Session& play);

private:
    struct Best {
        std::int64_t cost = 0;
        std::string summary;
        /// The summary by the code of each other language, since the play itself is not kept.
        Value::Object translations{};
    };

    void read(std::string_view text);

    fs::path path_;
    std::map<std::string, Best> by_level_;
};

}  // namespace ludolog
