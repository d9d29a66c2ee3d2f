#pragma once

#include "domain/scene/scene.hpp"

namespace ludolog {

/// The pictures of a game's stamps, by number. Scenes are compared by which picture a stamp has, so a game
/// makes these once.
class Stamps {
public:
    /// `draw(scene, number)` draws one, with its corner at the origin.
    Stamps(int count, const auto& draw) {
        for (int number = 0; number < count; ++number) {
            Scene scene;
            draw(scene, number);
            pictures_.push_back(std::make_shared<const Scene>(std::move(scene)));
        }
    }

    void put(Scene& scene, int number, Point corner) const {
        scene.stamp(pictures_[static_cast<std::size_t>(number)], corner);
    }

private:
    std::vector<std::shared_ptr<const Scene>> pictures_;
};

}  // namespace ludolog
