#include "workbench/desk/result_card.hpp"

#include <cmath>

#include "domain/core/recap.hpp"
#include "domain/core/text.hpp"
#include "workbench/widgets/controls.hpp"

namespace ludolog::workbench {
namespace {

struct SequelWords {
    const char* remark;
    const char* button;
};

SequelWords words_for(const Desk& desk) {
    const bool is_soon = desk.moves_on_by_itself();
    switch (desk.sequel()) {
        case Desk::Sequel::Editor:
            return {is_soon ? "Back to the editor in a moment." : "", "Back to the editor"};
        case Desk::Sequel::NewGame: return {is_soon ? "A new game starts in a moment." : "", "New game"};
        case Desk::Sequel::NextLevel: return {"The story goes on.", "Next level"};
        case Desk::Sequel::Again: return {"", "Play again"};
        default: return {desk.story() ? "That was the story's last level." : "Well played.", "Home"};
    }
}

std::string recap_of(const Desk& desk) {
    const Recap recap(desk.session().tree());
    // The steps of a game that moves by itself are mostly stretches of time.
    const std::string moves = desk.pacer().game() == nullptr ? counted(recap.moves, "move") + " · " : "";
    return cat(moves, recap.text(desk.session().has_hints()));
}

std::vector<PushButton> buttons_for(Desk& desk, Shell& shell) {
    std::vector<PushButton> buttons{{words_for(desk).button, [&desk] { desk.move_on(); }, Icon::None,
                                     PushButton::Weight::Primary, "Enter"}};
    if (desk.document().game().info().is_for_two) {
        buttons.push_back(outlined_button(
            "Replay", [&desk] { desk.playback().toggle(); }, "With nothing hidden"));
    } else if (desk.session().status(desk.shown_step()) == Status::Lost) {
        if (const std::optional<Offer> offer = desk.view().offer())
            buttons.push_back(outlined_button(
                offer->action.label, [&desk, command = offer->action.command] { desk.run({command}); },
                offer->action.hint));
        buttons.push_back(outlined_button(
            "Undo", [&desk] { desk.run({"undo"}); }, "Ctrl+Z"));
    }
    if (desk.sequel() == Desk::Sequel::NextLevel)
        buttons.push_back(outlined_button("Home", [&shell] { shell.go_home(); }));
    buttons.push_back(outlined_button(
        "Stay", [&desk] { desk.stay_with_result(); }, "Escape"));
    return buttons;
}

}  // namespace

void add_result_card(Surface& surface, Scene& scene, Desk& desk, Shell& shell) {
    const std::string remark = words_for(desk).remark;
    const Box card = Box::around({std::round(scene.width() / 2), std::round(scene.height() / 2)}, 420,
                                 remark.empty() ? 196 : 216);
    surface.add_spot({.name = "result", .box = card, .takes_focus = false});
    draw_card(scene, card, true);
    const bool is_won = desk.session().status(desk.shown_step()) == Status::Won;
    draw_icon(scene, is_won ? Icon::Tick : Icon::Flag, {card.centre().x, card.y + 42},
              is_won ? theme().good : theme().warning, 44);
    scene.write(desk.shown_position().summary, {card.x, card.y + 72, card.width, 30},
                {19, theme().text, Align::Centre, true});
    scene.write(recap_of(desk), {card.x, card.y + 104, card.width, 20}, {13.5, theme().text, Align::Centre});
    scene.write(remark, {card.x, card.y + 125, card.width, 20}, {13, theme().quiet_text, Align::Centre});
    const std::vector<PushButton> buttons = buttons_for(desk, shell);
    double width = -8;
    for (const PushButton& button : buttons) width += button.width() + 8;
    Point at{std::round(card.centre().x - width / 2), card.bottom() - 54};
    for (const PushButton& button : buttons) at.x = button.add_to(surface, scene, at);
}

}  // namespace ludolog::workbench
