#pragma once

#include <optional>
#include <string>

#include "domain/core/time.hpp"
#include "domain/scene/input.hpp"

namespace ludolog::cli {

/// Reads single key presses from the terminal, and draws on a screen of its own. The terminal is put
/// back as it was when this ends, and also on any signal that ends or suspends the program.
class Keyboard {
public:
    Keyboard();
    Keyboard(const Keyboard&) = delete;
    Keyboard& operator=(const Keyboard&) = delete;
    ~Keyboard();

    /// An empty press after a suspension, when the screen needs drawing again. Nothing at the end of input,
    /// and for Ctrl-D.
    static std::optional<KeyPress> next();
    /// Also true at the end of input.
    static bool has_key_within(Millis time);
    static std::string name_of(const KeyPress& press);

    /// Standard output starts at the top of an empty screen again.
    static void clear_screen();
};

}  // namespace ludolog::cli
