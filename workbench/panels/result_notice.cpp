#include "workbench/panels/result_notice.hpp"

#include "domain/core/text.hpp"
#include "workbench/model/game_flow.hpp"
#include "workbench/model/shortcut_names.hpp"

namespace ludolog::workbench {
namespace {

struct AfterGameWords {
    std::string remark;
    std::string button;
};

AfterGameWords words_for(const OpenDocument& tab) {
    const bool is_soon = moves_on_by_itself(tab);
    switch (after_game(tab)) {
        case AfterGame::Editor:
            return {is_soon ? tr("Back to the editor in a moment.") : "", tr("Back to the editor")};
        case AfterGame::NewGame: return {is_soon ? tr("A new game starts in a moment.") : "", tr("New game")};
        case AfterGame::NextLevel: return {tr("The story goes on."), tr("Next level")};
        case AfterGame::Again: return {"", tr("Play again")};
        default: return {tab.story ? tr("That was the story's last level.") : tr("Well played."), tr("Home")};
    }
}

std::string details_of(const OpenDocument& tab) {
    const PlayStats stats = tab.player().stats();
    // The steps of a game that moves by itself are mostly stretches of time.
    return summary_line(
        {tab.player().real_time() == nullptr ? stats.moves_text() : "", stats.text(), words_for(tab).remark});
}

std::vector<ButtonState> buttons_for(OpenDocument& tab, Workspace& workspace) {
    std::vector<ButtonState> buttons{{.label = words_for(tab).button,
                                      .on_click = [&workspace, &tab] { move_on(workspace, tab); },
                                      .tip = tr("Enter"),
                                      .look = ButtonState::Look::Primary}};
    if (tab.document().game().opponent()) {
        buttons.push_back({tr("Replay"), [&tab] { tab.playback().toggle(); }, tr("With nothing hidden")});
    } else if (tab.session().status(tab.player().shown_step()) == Status::Lost) {
        if (const std::optional<Offer> offer = tab.player().controls().offer)
            buttons.push_back({offer->action.label,
                               [&tab, command = offer->action.command] { tab.player().run({command}); },
                               offer->action.tip});
        buttons.push_back({tr("Undo"), [&tab] { tab.player().run({"undo"}); }, spell_shortcut("Ctrl+Z")});
    }
    if (after_game(tab) == AfterGame::NextLevel)
        buttons.push_back({tr("Home"), [&workspace, &tab] { go_home(workspace, tab); }});
    buttons.push_back({tr("Stay"), [&tab] { tab.player().dismiss_result(); }, tr("Escape")});
    return buttons;
}

}  // namespace

Notice result_notice(Workspace& workspace, OpenDocument& tab) {
    const bool is_won = tab.session().status(tab.player().shown_step()) == Status::Won;
    return {.icon = is_won ? Icon::Tick : Icon::Flag,
            .colour = is_won ? theme().good : theme().warning,
            .text = details_of(tab),
            .buttons = buttons_for(tab, workspace),
            .headline = tab.player().summary()};
}

}  // namespace ludolog::workbench
