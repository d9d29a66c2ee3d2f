#pragma once

#include "domain/core/message.hpp"
#include "domain/game/verdict.hpp"
#include "workbench/widgets/icons.hpp"
#include "workbench/widgets/theme.hpp"

namespace ludolog::workbench {

/// How a winnability is shown. Each has a shape of its own, so colour is never the only sign.
struct WinnabilitySign {
    std::string word;
    Icon icon;
    Colour colour;
};

inline WinnabilitySign sign_of(Winnability winnability) {
    switch (winnability) {
        case Winnability::Winnable: return {tr("Winnable"), Icon::Tick, theme().good};
        case Winnability::Ambiguous: return {tr("Ambiguous"), Icon::Warning, theme().warning};
        case Winnability::Shortcut: return {tr("Against its intent"), Icon::Warning, theme().bad};
        case Winnability::Undecided: return {tr("Undecided"), Icon::Info, theme().quiet_text};
        case Winnability::Empty: return {tr("Nothing to play"), Icon::Info, theme().quiet_text};
        default: return {tr("Unwinnable"), Icon::Error, theme().bad};
    }
}

}  // namespace ludolog::workbench
