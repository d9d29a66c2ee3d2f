#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "domain/core/message.hpp"
#include "domain/scene/input.hpp"
#include "domain/scene/look.hpp"
#include "domain/scene/scene.hpp"

namespace ludolog {

/// An entry of a palette.
struct Tool {
    std::string id;
    std::string label;
    std::string tip;
    /// The heading of a group of tools that starts with this one.
    std::string group{};
    /// How many more times it can be used, if that is limited.
    std::optional<int> stock{};

    bool is_in_stock() const { return stock.value_or(1) > 0; }
};

/// A button that sends one command.
struct Action {
    std::string label;
    std::string command;
    std::string tip{};
};

/// Something that keeps the game from going on, and a way out of it.
struct Offer {
    std::string text;
    Action action;
};

/// A key that always sends the same command.
struct KeyBinding {
    KeyPress press;
    std::string command;
    /// From `tr_later`, since only the list of keys needs it.
    std::string_view label;
};

/// W, A, S, D and the arrows, for the command `move`.
inline std::vector<KeyBinding> keys_to_move() {
    std::vector<KeyBinding> keys;
    const auto bind = [&](char32_t letter, Key arrow, const char* command, const char* label) {
        keys.push_back({{.character = letter}, command, label});
        keys.push_back({{arrow}, command, label});
    };
    bind('w', Key::Up, "move up", tr_later("Move up"));
    bind('a', Key::Left, "move left", tr_later("Move left"));
    bind('s', Key::Down, "move down", tr_later("Move down"));
    bind('d', Key::Right, "move right", tr_later("Move right"));
    return keys;
}

/// A setting of the view, which is no step: the shape to draw, a mirror, the layer.
struct ViewOption {
    /// Of the choices in a group, one is on. A text is only shown.
    enum class Kind { Choice, Switch, Button, Text };

    Kind kind = Kind::Switch;
    std::string id;
    std::string label;
    std::string tip{};
    /// The heading of a group of options that starts with this one.
    std::string group{};
    bool is_on = false;
    bool is_enabled = true;
};

enum class Device { MouseAndKeys, Touch };

/// A short paragraph of a game's rules.
struct RuleText {
    RuleText(std::string words, std::optional<Device> device = {})
        : text(std::move(words)), only_for(device) {}

    std::string text;
    std::optional<Device> only_for;
};

inline RuleText with_mouse(std::string text) {
    return {std::move(text), Device::MouseAndKeys};
}

inline RuleText by_touch(std::string text) {
    return {std::move(text), Device::Touch};
}

/// A switch that makes taps stand for another button, on a screen that has none.
struct TapMode {
    Button button = Button::Right;
    std::string label;
};

/// What a finger does on a board. A page around a board that needs only taps scrolls under it.
enum class Gesture { Taps, Drags, Swipes };

/// All that a host shows around a board. A view makes it of its state, so it may come from the document.
struct Controls {
    std::vector<RuleText> rules;
    std::vector<Tool> tools{};
    std::function<Scene(std::string_view tool, const Look& look)> draw_icon{};
    std::vector<ViewOption> options{};
    std::vector<Action> actions{};
    std::vector<KeyBinding> keys{};
    std::vector<TapMode> tap_modes{};
    Gesture gesture = Gesture::Taps;
    std::optional<Offer> offer{};
    /// What the keyboard is on, and what is selected, in a few words for a screen reader.
    std::string spoken_focus{};
    /// Where the cursor is, as messages name places. Empty while it is nowhere.
    std::string cursor{};
    /// The right button does nothing on the board now, so the host may open a menu with it.
    bool has_context_menu = false;

    std::vector<std::string> rules_for(Device device) const {
        std::vector<std::string> texts;
        for (const RuleText& rule : rules) {
            if (rule.only_for.value_or(device) == device) texts.push_back(rule.text);
        }
        return texts;
    }
};

}  // namespace ludolog
