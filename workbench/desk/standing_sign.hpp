#pragma once

#include "domain/core/verdict.hpp"
#include "workbench/widgets/icons.hpp"
#include "workbench/widgets/theme.hpp"

namespace ludolog::workbench {

/// How a standing is shown. Each has a shape of its own, so colour is never the only sign.
struct StandingSign {
    const char* word;
    Icon icon;
    Colour colour;
};

inline StandingSign sign_of(Standing standing) {
    switch (standing) {
        case Standing::Winnable: return {"Winnable", Icon::Tick, theme().good};
        case Standing::Ambiguous: return {"Ambiguous", Icon::Warning, theme().warning};
        case Standing::Undecided: return {"Undecided", Icon::Info, theme().quiet_text};
        default: return {"Unwinnable", Icon::Error, theme().bad};
    }
}

}  // namespace ludolog::workbench
