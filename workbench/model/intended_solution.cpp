#include "workbench/model/intended_solution.hpp"

#include "domain/game/trial_play.hpp"
#include "persistence/documents/playtest_folders.hpp"
#include "persistence/system/host.hpp"

namespace ludolog::workbench {
namespace {

std::optional<Commands> winning_trial_in(const OpenDocument& tab) {
    const auto* trial = tab.player().view().capability<TrialPlay>();
    return trial == nullptr ? std::nullopt : trial->winning_trial();
}

Outcome store_as_intended(Document& document, const Commands& commands) try {
    const Result<std::unique_ptr<Session>> play = document.game().play(document.level(), fresh_seed());
    if (!play) return play.refusal();
    for (const std::string& command : commands) {
        if (Outcome outcome = (*play)->execute(command, wall_clock()); !outcome) return outcome;
    }
    keep_as_intended(document.journals(), **play);
    return Done{};
} catch (const FileError& failure) {
    return Refusal{failure.what()};
}

}  // namespace

bool has_trial_play(const OpenDocument& tab) {
    return tab.player().view().capability<TrialPlay>() != nullptr;
}

bool can_keep_solution(const OpenDocument& tab) {
    return winning_trial_in(tab).has_value();
}

void keep_solution(OpenDocument& tab) {
    tab.go_to_shown_step();
    const std::optional<Commands> commands = winning_trial_in(tab);
    if (!commands) return;
    const Outcome kept = store_as_intended(tab.document(), *commands);
    tab.notify(UpdateKind::Step);
    if (!kept) return tab.status().tell(Tone::Bad, kept.refusal().reason);
    tab.status().tell(Tone::Good,
                      tr("The intended solution is kept in Playtests, and is run again after every edit."));
}

}  // namespace ludolog::workbench
