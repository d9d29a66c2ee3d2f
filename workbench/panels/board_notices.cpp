#include "workbench/panels/board_notices.hpp"

#include "domain/core/text.hpp"
#include "workbench/model/game_flow.hpp"
#include "workbench/model/saving.hpp"

namespace ludolog::workbench {
namespace {

std::optional<Notice> file_notice(OpenDocument& tab) {
    const ButtonState save{tr("Save As…"), [&tab] { save_as(tab); }};
    if (const auto error = tab.document().journals().write_error())
        return Notice{Icon::Error,
                      theme().bad,
                      sentences({tr("The latest steps are only in memory."), *error}),
                      {save}};
    if (tab.player().is_looking_back()) {
        Notice notice{Icon::Info, theme().accent, summary_line({tr("Looking back"), tab.player().summary()})};
        if (tab.document().read_only()) return notice;
        notice.buttons.push_back({tr("Go on from here"), [&tab] { tab.go_to_shown_step(); },
                                  tr("Enter. Escape returns to the present.")});
        return notice;
    }
    if (SavedStepOffer& offer = tab.saved_step_offer(); const std::optional<StepId> step = offer.step())
        return Notice{Icon::Info,
                      theme().accent,
                      tr("This game went on after it was saved at step {step}.", *step),
                      {{tr("Go to the saved position"), [&offer] { offer.accept(); }},
                       {tr("Stay at the latest"), [&offer] { offer.decline(); }}}};
    if (const auto& cause = tab.document().read_only())
        return Notice{Icon::Warning, theme().warning, sentences({tr("Read-only."), *cause}), {save}};
    return std::nullopt;
}

bool is_paused(const Player& player) {
    return player.real_time() != nullptr && player.real_time()->can_tick() && !player.clock().is_running;
}

std::optional<Notice> camera_notice(CameraSession& camera, Player& player) {
    if (!camera.trouble().empty()) {
        return Notice{Icon::Error,
                      theme().bad,
                      sentences({tr("Paused."), camera.trouble()}),
                      {{tr("Set up"), [&camera] { camera.set_up(); }, "F7"},
                       {tr("Play with the mouse"), [&camera] { camera.use_mouse(); }}}};
    }
    if (camera.is_about_to_run()) return Notice{Icon::Camera, theme().accent, tr("Reading the board…")};
    const std::string ignored = camera.why_a_piece_is_ignored();
    if (ignored.empty() && camera.is_waiting()) {
        const auto send_off = [&player] {
            player.press({.key = Key::Enter});
            player.set_running(true);
        };
        return Notice{Icon::Camera,
                      theme().accent,
                      player.clock().is_running ? tr("The runner waits for the people at the board.")
                                                : tr("Paused: Space runs."),
                      {{tr("Run now"), send_off, tr("Enter")}}};
    }
    if (ignored.empty()) return std::nullopt;
    return Notice{Icon::Warning, theme().warning,
                  sentences({ignored, is_paused(player) ? tr("Paused: Space runs.") : ""})};
}

}  // namespace

std::optional<Notice> standing_notice(OpenDocument& tab, CameraSession& camera) {
    if (std::optional<Notice> notice = file_notice(tab)) return notice;
    if (std::optional<Notice> notice = camera_notice(camera, tab.player())) return notice;
    const std::optional<Offer> offer = tab.player().controls().offer;
    if (!offer) return std::nullopt;
    const auto take = [&tab, command = offer->action.command] { tab.player().run({command}); };
    return Notice{
        Icon::Warning, theme().warning, offer->text, {{offer->action.label, take, offer->action.tip}}};
}

Notice summary_notice(Player& player) {
    const Position& position = player.position();
    if (is_paused(player))
        return {Icon::Pause, theme().quiet_text, summary_line({position.summary, tr("Space runs")})};
    return {position.is_solved ? Icon::Tick : Icon::None, theme().good, position.summary};
}

Notice notice_of(const StatusMessage::Content& message) {
    switch (message.tone) {
        case Tone::Good: return {Icon::Tick, theme().good, message.text};
        case Tone::Warning: return {Icon::Warning, theme().warning, message.text};
        default: return {Icon::Error, theme().bad, message.text};
    }
}

std::optional<Notice> message_notice(OpenDocument& tab) {
    if (const std::optional<StatusMessage::Content>& message = tab.status().content())
        return notice_of(*message);
    const CurrentHint& hint = tab.player().hint();
    if (tab.player().is_looking_back()) return std::nullopt;
    if (hint.is_pending()) return Notice{Icon::Info, theme().accent, tr("Looking for a hint…")};
    if (hint.move() != nullptr) return Notice{Icon::Info, theme().accent, hint.move()->text};
    if (hint.answer() && !*hint.answer())
        return Notice{Icon::Warning, theme().warning, hint.answer()->refusal().reason};
    return std::nullopt;
}

bool answer_notice_key(Workspace& workspace, OpenDocument& tab, Key key) {
    Player& player = tab.player();
    if (key == Key::Enter && player.has_just_ended()) {
        move_on(workspace, tab);
    } else if (key == Key::Escape && player.has_just_ended()) {
        player.dismiss_result();
    } else if (key == Key::Enter && player.is_looking_back()) {
        tab.go_to(player.shown_step());
    } else if (key == Key::Escape && player.is_looking_back()) {
        tab.playback().seek(tab.playback().length());
    } else {
        return false;
    }
    return true;
}

}  // namespace ludolog::workbench
