#pragma once

#include "domain/scene/scene.hpp"

namespace ludolog::workbench {

enum class Icon {
    None,
    Undo,
    Redo,
    Plus,
    Minus,
    Fit,
    Close,
    Home,
    Play,
    Pause,
    First,
    Last,
    Previous,
    Next,
    Down,
    LeftPanel,
    RightPanel,
    Pencil,
    Sliders,
    Folder,
    Bin,
    Copy,
    Letter,
    Brackets,
    Camera,
    Flag,
    Tick,
    Warning,
    Error,
    Info,
};

/// Draws an icon `size` units across.
void draw_icon(Scene& scene, Icon icon, Point centre, Colour colour, double size = 18);

/// The same, alone in a scene of that size.
Scene icon_scene(Icon icon, Colour colour, double size);

/// Ludolog's emblem: a history that branches.
Scene emblem();

}  // namespace ludolog::workbench
