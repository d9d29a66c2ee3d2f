#pragma once

#include <optional>
#include <string>
#include <vector>

#include "domain/core/command_reader.hpp"
#include "domain/core/diagnostic.hpp"
#include "domain/core/property.hpp"
#include "domain/core/value.hpp"

namespace ludolog {

/// What a level is about. A win that goes against it is a shortcut.
struct Intent {
    static constexpr int most_fewest = 1'000'000;
    static constexpr std::size_t most_needs = 64;

    /// No win takes fewer magnets, or moves. 0 says nothing.
    int fewest = 0;
    /// Every win uses each of these colours, or rules. They are words in lower case, each there once.
    std::vector<std::string> needs{};

    bool empty() const { return fewest == 0 && needs.empty(); }
    bool is_sound() const;
    /// Adds the words of a text that has spaces or commas between them.
    void add_needs(std::string_view words);

    bool operator==(const Intent&) const = default;
    void serialize(auto& archive, unsigned /*version*/) { archive(fewest, needs); }
};

/// The command `set fewest N` or `set needs WORD...`.
struct SetIntent {
    std::optional<int> fewest{};
    std::optional<std::vector<std::string>> needs{};

    static SetIntent parse_fewest(CommandReader& words);
    static SetIntent parse_needs(CommandReader& words);
    Intent applied_to(Intent intent) const;
};

/// Reads the key "intent" of a level file, if it has the form of one. Anything else under that name is the
/// designer's own. Throws BadInput.
Intent read_intent(Fields& fields);
/// A warning if a level has one, and its game has not read it.
Diagnostics unheeded_intent(const Fields& fields);
/// Adds that key, unless the intent is empty.
void write_intent(const Intent& intent, Value::Object& level);

/// The properties `fewest` and `needs`, under the game's own labels.
std::vector<Property> properties_of(const Intent& intent, std::string fewest_label, std::string needs_label);
/// For the step that sets it.
std::string label_of(const Intent& intent);

/// The error of a win that goes against the intent.
Diagnostic shortcut(std::string message, std::vector<std::string> commands, std::vector<Cell> cells = {});

}  // namespace ludolog
