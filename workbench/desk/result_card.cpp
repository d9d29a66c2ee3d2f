#include "workbench/desk/result_card.hpp"

#include <cmath>

#include "domain/core/recap.hpp"
#include "domain/core/text.hpp"
#include "workbench/widgets/controls.hpp"
#include "workbench/widgets/painter.hpp"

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
    constexpr double lead = 64;
    constexpr double padding = 16;
    constexpr double words_height = 68;
    const std::string& summary = desk.shown_position().summary;
    const std::string remark = words_for(desk).remark;
    const std::string details = cat(recap_of(desk), remark.empty() ? "" : " · ", remark);
    const TextStyle headline{17, theme().text, Align::Left, true};
    const TextStyle small{13, theme().quiet_text};
    const std::vector<PushButton> buttons = buttons_for(desk, shell);
    double buttons_width = -8;
    for (const PushButton& button : buttons) buttons_width += button.width() + 8;

    // Along the top, so that the board shows how the game ended. A narrow window puts the buttons below.
    const double most = scene.width() - 24;
    const double words_width =
        std::ceil(std::max(text_width(summary, headline), text_width(details, small))) + 2;
    const double in_one_row = lead + words_width + buttons_width + 2 * padding;
    const bool is_one_row = in_one_row <= most;
    const double width =
        is_one_row ? in_one_row
                   : std::min(most, std::max(lead + words_width, padding + buttons_width) + padding);
    const Box card{std::round((scene.width() - width) / 2), 8, width,
                   words_height + (is_one_row ? 0 : button_height + 12)};
    surface.add_spot({.name = "result", .box = card, .takes_focus = false});
    draw_card(scene, card, true);
    const bool is_won = desk.session().status(desk.shown_step()) == Status::Won;
    draw_icon(scene, is_won ? Icon::Tick : Icon::Flag, {card.x + lead / 2, card.y + words_height / 2},
              is_won ? theme().good : theme().warning, 36);
    const Box line{card.x + lead, card.y + 11, std::min(words_width, width - lead - padding), 24};
    scene.write(summary, line, headline);
    scene.write(details, line.moved({0, 23}), small);
    Point at{std::round(card.right() - padding - buttons_width),
             card.y + (is_one_row ? (words_height - button_height) / 2 : words_height)};
    for (const PushButton& button : buttons) at.x = button.add_to(surface, scene, at);
}

}  // namespace ludolog::workbench
