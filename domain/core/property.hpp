#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "domain/core/result.hpp"

namespace ludolog {

/// One value that a form shows and `set KEY VALUE` or `--set KEY=VALUE` changes.
struct Property {
    enum class Kind { Text, Number, Switch, Choice };
    struct Option {
        std::string value;
        std::string label;

        bool operator==(const Option&) const = default;
    };

    std::string key{};
    std::string label{};
    Kind kind = Kind::Text;
    /// As a command spells it.
    std::string value{};
    int least = 0;
    int most = 0;
    /// A form offers no more than this, though files and commands may go up to `most`.
    int most_offered = 0;
    /// A generator setting that a running game cannot keep up with: changing it asks for a restart.
    bool needs_restart = false;
    /// A generator setting that the player is asked for before a game.
    bool is_asked = false;
    std::vector<Option> options{};

    static Property text(std::string key, std::string label, std::string value);
    static Property number(std::string key, std::string label, int value, int least, int most);
    static Property toggle(std::string key, std::string label, bool value);
    /// The first option is the usual one.
    static Property choice(std::string key, std::string label, std::vector<Option> options);

    Property&& offered_up_to(int limit) &&;
    Property&& restarting() &&;
    Property&& asked() &&;
};

/// A generator's settings. Every value in it is in range.
class Settings {
public:
    Settings() = default;
    explicit Settings(std::vector<Property> properties) : properties_(std::move(properties)) {}

    const std::vector<Property>& properties() const { return properties_; }
    Outcome set(std::string_view key, std::string_view value);
    int number(std::string_view key) const;
    bool is_on(std::string_view key) const;
    const std::string& value_of(std::string_view key) const;

private:
    std::vector<Property> properties_;
};

}  // namespace ludolog
