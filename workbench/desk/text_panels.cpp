
#include "workbench/desk/panels.hpp"
#include "workbench/widgets/controls.hpp"

namespace ludolog::workbench {
namespace {

class Rules final : public Surface {
public:
    Rules(wxWindow* parent, Desk& desk) : Surface(parent, "rules", &Theme::panel), desk_(desk) {}

private:
    double compose(Scene& scene) override {
        const GameInfo& info = desk_.document().game().info();
        const bool is_edit = desk_.document().mode() == Mode::Edit;
        if (!desk_.tools().empty()) draw_rule(scene, room());
        double y = draw_heading(scene, is_edit ? "How to edit" : "How to play", {panel_padding, 6});
        for (const std::string& paragraph : is_edit ? info.edit_rules : info.play_rules) {
            y = 8 + draw_paragraph(scene, paragraph, {panel_padding, y}, room().width - 2 * panel_padding,
                                   is_edit ? quiet_text() : body_text());
        }
        fit_height(y + 6);
        return 0;
    }

    Desk& desk_;
};

class Caption final : public Surface {
public:
    Caption(wxWindow* parent, std::string text)
        : Surface(parent, "heading", &Theme::panel), text_(std::move(text)) {
        SetMinSize({-1, scaled(36)});
    }

private:
    double compose(Scene& scene) override {
        draw_rule(scene, room());
        draw_heading(scene, text_, {panel_padding, 6});
        return 0;
    }

    std::string text_;
};

}  // namespace

Surface* make_rules(wxWindow* parent, Desk& desk) {
    return new Rules(parent, desk);
}

Surface* make_heading(wxWindow* parent, std::string text) {
    return new Caption(parent, std::move(text));
}

}  // namespace ludolog::workbench
