#pragma once

// What the workbench and the web player do alike around a view.

#include "domain/core/game.hpp"
#include "domain/core/session.hpp"
#include "domain/scene/real_time.hpp"

namespace ludolog {

/// A key that means the same in every game, and so never reaches its view.
struct HostKey {
    enum class Kind { PickTool, Send, ToggleClock };

    Kind kind = Kind::Send;
    /// The tool, or the command.
    std::string word{};
};

std::optional<HostKey> host_key(const KeyPress& press, const Session& session, View& view);

/// Null if there are none, or if all are used up.
const Tool* first_tool_in_stock(const Session& session, const View& view);

/// Going back in time stops the clock, or the step that was wanted would be gone again at once.
bool stops_the_clock(const Commands& commands);

/// Makes the ticks that are due after that time. `record` gets the command of each stretch that ends.
void run_ticks(RealTime& game, TickClock& clock, double milliseconds,
               const std::function<void(const Commands&)>& record);

}  // namespace ludolog
