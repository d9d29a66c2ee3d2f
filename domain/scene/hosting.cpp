#include "domain/scene/hosting.hpp"

namespace ludolog {

std::optional<HostKey> host_key(const KeyPress& press, const Session& session, View& view) {
    const std::vector<Tool>& tools = session.game().info().tools(session.mode());
    if (const std::size_t tool = press.character - U'1'; tool < std::min<std::size_t>(9, tools.size()))
        return HostKey{HostKey::Kind::PickTool, tools[tool].id};
    if (session.has_hints() && press.character == 'h') return HostKey{HostKey::Kind::Send, "hint"};
    if (view.real_time() == nullptr) return std::nullopt;
    if (press.character == 'r') return HostKey{HostKey::Kind::Send, "undo"};
    return press.key == Key::Space ? std::optional(HostKey{HostKey::Kind::ToggleClock}) : std::nullopt;
}

const Tool* first_tool_in_stock(const Session& session, const View& view) {
    for (const Tool& tool : session.game().info().tools(session.mode())) {
        if (view.stock_of(tool.id).value_or(1) > 0) return &tool;
    }
    return nullptr;
}

bool stops_the_clock(const Commands& commands) {
    const std::string verb = Words(commands.front()).verb();
    return verb == "undo" || verb == "redo" || verb == "restart";
}

void run_ticks(RealTime& game, TickClock& clock, double milliseconds,
               const std::function<void(const Commands&)>& record) {
    for (int due = clock.ticks_in(milliseconds); due > 0 && game.can_tick(); --due) {
        if (const Commands stretch = game.tick(); !stretch.empty()) record(stretch);
    }
    game.set_tick_fraction(game.can_tick() ? clock.fraction() : 1);
}

}  // namespace ludolog
