#pragma once

#include "workbench/web/engine/scene_stream.hpp"

namespace ludolog::web {

/// What a player's two canvases show. One is unseen and has the backdrop; the other has a copy of it, with
/// the rest on top.
class Canvases {
public:
    struct Update {
        /// The numbers before this one are for the unseen canvas.
        std::size_t backdrop_end;
        /// It needs none of the pixels that were there.
        bool is_whole;
    };

    /// Adds to `stream` what the page must paint to show `scene`, which fills `pixels` unless it is zoomed
    /// in.
    Update show(Scene scene, const Box& pixels, SceneStream& stream);
    /// When the page has lost their pixels.
    void forget() { shown_.reset(); }

private:
    std::optional<Scene> shown_;
};

}  // namespace ludolog::web
