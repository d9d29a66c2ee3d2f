#pragma once

#include <wx/event.h>
#include <wx/wxcrt.h>

#include "domain/scene/view.hpp"

namespace ludolog::workbench {

/// Nothing for a key that no view knows.
inline std::optional<KeyPress> key_press_of(const wxKeyEvent& event) {
    const auto named = [&](Key key) { return KeyPress{key, 0, event.ShiftDown()}; };
    switch (event.GetKeyCode()) {
        case WXK_LEFT: return named(Key::Left);
        case WXK_RIGHT: return named(Key::Right);
        case WXK_UP: return named(Key::Up);
        case WXK_DOWN: return named(Key::Down);
        case WXK_RETURN:
        case WXK_NUMPAD_ENTER: return named(Key::Enter);
        case WXK_SPACE: return named(Key::Space);
        case WXK_DELETE:
        case WXK_BACK: return named(Key::Delete);
        case WXK_ESCAPE: return named(Key::Escape);
        default: break;
    }
    if (event.GetUnicodeKey() == WXK_NONE) return std::nullopt;
    return KeyPress{Key::Character, static_cast<char32_t>(wxTolower(event.GetUnicodeKey()).GetValue()),
                    event.ShiftDown()};
}

}  // namespace ludolog::workbench
