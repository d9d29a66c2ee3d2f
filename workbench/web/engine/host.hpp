#pragma once

#include <map>

#include "workbench/web/engine/canvases.hpp"
#include "workbench/web/engine/page_play.hpp"

namespace ludolog::web {

/// Answers a page's requests, which are JSON, for all of its players. `engine.js` gives their shapes.
class Host {
public:
    explicit Host(MeasureStyledText measure) : measure_(std::move(measure)), stream_(measure_) {}

    /// An object. Throws if the request fails.
    std::string answer(std::string_view request);
    /// Those of the latest "draw" or "icon".
    const std::vector<float>& numbers() const { return stream_.numbers(); }

private:
    struct Component {
        std::unique_ptr<PagePlay> play;
        Canvases canvases{};
    };

    Value::Object dispatch(Fields& request);
    Value::Object open(int id, Fields& request);
    Value::Object draw(Component& component, Fields& request);

    MeasureStyledText measure_;
    SceneStream stream_;
    std::map<int, Component> components_;
};

}  // namespace ludolog::web
