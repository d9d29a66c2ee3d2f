#include "workbench/desk/board_overlay.hpp"

#include <cmath>

#include "domain/core/text.hpp"
#include "workbench/desk/result_card.hpp"
#include "workbench/widgets/controls.hpp"
#include "workbench/widgets/painter.hpp"

namespace ludolog::workbench {
namespace {

/// A floating card with an icon, a text and perhaps buttons.
struct Notice {
    Icon icon = Icon::None;
    Colour colour;
    std::string text;
    std::vector<PushButton> buttons{};

    void add_to(Surface& surface, Scene& scene, bool at_top) const {
        const double lead = icon == Icon::None ? 16 : 40;
        double trail = buttons.empty() ? 16 : 12;
        for (const PushButton& button : buttons) trail += button.width() + 8;
        const double text_room = std::clamp(scene.width() - 24 - lead - trail, 80.0, 620.0);
        const double width = std::min(std::ceil(text_width(text, body_text())) + 1, text_room);
        const double lines = text_height(text, body_text(), width);
        const double height = std::max(buttons.empty() ? 34.0 : 42.0, std::ceil(lines) + 14);
        const Box card{std::round((scene.width() - lead - width - trail) / 2),
                       at_top ? 10 : scene.height() - height - 16, lead + width + trail, height};
        draw_card(scene, card, icon != Icon::None);
        draw_icon(scene, icon, {card.x + 22, card.centre().y}, colour);
        draw_paragraph(scene, text, {card.x + lead, card.centre().y - lines / 2}, width, body_text());
        Point at{card.x + lead + width + 14, std::round(card.centre().y - button_height / 2)};
        for (const PushButton& button : buttons) at.x = button.add_to(surface, scene, at);
    }
};

Notice standing_notice(Desk& desk, Shell& shell) {
    const PushButton save_as = outlined_button("Save As…", [&shell] { shell.save_as(); });
    const Position& position = desk.shown_position();
    if (const auto trouble = desk.document().trouble()) {
        return {Icon::Error, theme().bad, cat("The latest steps are only in memory. ", *trouble), {save_as}};
    }
    if (desk.playback().is_in_the_past()) {
        Notice notice{Icon::Info, theme().accent, cat("Looking back · ", position.summary)};
        if (!desk.document().read_only()) {
            notice.buttons = {outlined_button(
                "Go on from here", [&desk] { desk.go_to(desk.shown_step()); },
                "Enter. Escape returns to the present.")};
        }
        return notice;
    }
    if (const auto& cause = desk.document().read_only())
        return {Icon::Warning, theme().warning, cat("Read-only. ", *cause), {save_as}};
    if (Room& room = desk.room(); !room.trouble().empty()) {
        return {Icon::Error,
                theme().bad,
                cat("Paused. ", room.trouble()),
                {outlined_button(
                     "Set up", [&room] { room.set_up(); }, "F7"),
                 outlined_button("Play with the mouse", [&room] { room.use_mouse(); })}};
    }
    if (desk.room().is_about_to_run()) return {Icon::Camera, theme().accent, "Reading the board…"};
    const Pacer& pacer = desk.pacer();
    const bool is_paused = pacer.game() != nullptr && pacer.game()->can_tick() && !pacer.is_running();
    if (const RealPieces* pieces = desk.view().real_pieces();
        pieces != nullptr && !pieces->why_ignored().empty())
        return {Icon::Warning, theme().warning,
                cat("A crossed magnet is ignored. ", pieces->why_ignored(),
                    is_paused ? " Paused: Space runs." : "")};
    if (const std::optional<Hint>& back = desk.way_back()) {
        return {
            Icon::Warning,
            theme().warning,
            back->text,
            {outlined_button("Go back there", [&desk, command = back->command] { desk.run({command}); })}};
    }
    if (desk.has_waiting_bot()) {
        return {Icon::Pause,
                theme().quiet_text,
                "The bot waits, since you have gone back.",
                {outlined_button("Let it move", [&desk] { desk.let_bot_move(); })}};
    }
    if (const std::optional<Offer> offer = desk.view().offer()) {
        const Action& action = offer->action;
        return {Icon::Warning,
                theme().warning,
                offer->text,
                {outlined_button(
                    action.label, [&desk, action] { desk.run({action.command}); }, action.hint)}};
    }
    if (is_paused) return {Icon::Pause, theme().quiet_text, cat(position.summary, " · Space runs")};
    return {position.is_solved ? Icon::Tick : Icon::None, theme().good, position.summary};
}

Notice notice_of(const Message& message) {
    switch (message.tone) {
        case Tone::Good: return {Icon::Tick, theme().good, message.text};
        case Tone::Warning: return {Icon::Warning, theme().warning, message.text};
        default: return {Icon::Error, theme().bad, message.text};
    }
}

}  // namespace

void add_board_overlay(Surface& surface, Scene& scene, Desk& desk, Shell& shell, bool celebrates) {
    // The result takes the standing notice's place, which then only speaks of a journal in trouble.
    if (!celebrates || desk.document().trouble())
        standing_notice(desk, shell).add_to(surface, scene, !celebrates);
    if (const auto& message = desk.message()) notice_of(*message).add_to(surface, scene, false);
    if (celebrates) add_result_card(surface, scene, desk, shell);
}

bool answer_overlay_key(Desk& desk, Key key) {
    if (key != Key::Enter && key != Key::Escape) return false;
    if (desk.has_just_ended()) {
        key == Key::Enter ? desk.move_on() : desk.stay_with_result();
    } else if (desk.playback().is_in_the_past()) {
        key == Key::Enter ? desk.go_to(desk.shown_step()) : desk.playback().seek(desk.playback().length());
    } else {
        return false;
    }
    return true;
}

}  // namespace ludolog::workbench
