#include "workbench/web/engine/page_play.hpp"

#include <cmath>

#include "persistence/text/json.hpp"
#include "persistence/text/level_json.hpp"
#include "persistence/text/transcript_json.hpp"

namespace ludolog::web {
namespace {

Value::Object value_of(const Action& action) {
    return {{"label", action.label}, {"command", action.command}};
}

Value value_of(const Offer& offer) {
    Value::Object object = value_of(offer.action);
    object.push_back({"text", offer.text});
    return object;
}

}  // namespace

Value value_of(const std::optional<Box>& box) {
    if (!box) return {};
    const auto whole = [](double number) { return static_cast<std::int64_t>(number); };
    const double left = std::floor(box->x);
    const double top = std::floor(box->y);
    return Value::Object{{"x", whole(left)},
                         {"y", whole(top)},
                         {"width", whole(std::ceil(box->right()) - left)},
                         {"height", whole(std::ceil(box->bottom()) - top)}};
}

PagePlay::PagePlay(std::unique_ptr<Session> play, Millis now)
    : session_(std::move(play)),
      now_(now),
      player_(*session_, {.clock = [this] { return now_; },
                          .on_command =
                              [this](const Outcome& outcome) {
                                  refusal_ = outcome ? std::nullopt : std::optional(outcome.refusal().reason);
                              }}) {}

void PagePlay::advance_to(Millis now) {
    now_ = now;
    player_.update();
}

Value::Object PagePlay::description() const {
    const Controls controls = player_.controls();
    const Heading heading = session_->level(0).heading();
    Value::List tools;
    for (const Tool& tool : controls.tools)
        tools.emplace_back(Value::Object{{"id", tool.id}, {"label", tool.label}});
    Value::List actions;
    for (const Action& action : controls.actions) actions.emplace_back(value_of(action));
    Value::List tap_modes;
    for (const TapMode& mode : controls.tap_modes)
        tap_modes.emplace_back(
            Value::Object{{"button", static_cast<int>(mode.button)}, {"label", mode.label}});
    constexpr std::array<std::string_view, 3> gestures{"taps", "drags", "swipes"};
    return {{"game", session_->game().info().name},
            {"gameTitle", session_->level(0).game_title()},
            {"title", heading.title},
            {"author", heading.author},
            {"rules", Value::list_of(controls.rules_for(Device::MouseAndKeys))},
            {"touchRules", Value::list_of(controls.rules_for(Device::Touch))},
            {"tools", std::move(tools)},
            {"actions", std::move(actions)},
            {"tapModes", std::move(tap_modes)},
            {"gesture", gestures.at(static_cast<std::size_t>(controls.gesture))},
            {"hasHints", session_->has_hints()},
            {"hasClock", player_.real_time() != nullptr},
            {"hasOpponent", session_->game().opponent().has_value()},
            {"level", to_json_line(level_to_json(session_->level(0)))},
            {"seed", std::to_string(session_->seed())},
            {"pieceSize", std::lround(player_.view().box_of({0, 0}).width)}};
}

Value::List PagePlay::entries_from(std::size_t first) const {
    const StepTree& tree = session_->tree();
    Value::List entries;
    for (std::size_t index = first; index < tree.records().size(); ++index)
        entries.emplace_back(Value::List{tree.records()[index].time, command_of_record(tree, index)});
    return entries;
}

bool PagePlay::would_lose(const std::string& command) const {
    const std::unique_ptr<Session> trial = session_->clone();
    return !trial->is_over() && trial->execute(command, now_) && trial->status(trial->head()) == Status::Lost;
}

Value::List PagePlay::places_of_a_choice() {
    const std::optional<Hints>& hints = session_->game().hints();
    const std::vector<Choice> all =
        hints && hints->choices ? hints->choices(*session_) : std::vector<Choice>();
    if (all.empty()) return {};
    return {value_of(player_.view().box_of(all.front().from)),
            value_of(player_.view().box_of(all.front().to))};
}

Value PagePlay::message() const {
    const auto of_kind = [](std::string_view kind, const std::string& text) {
        return Value::Object{{"kind", kind}, {"text", text}};
    };
    if (refusal_) return of_kind("refusal", *refusal_);
    const std::optional<Result<Hint>>& answer = player_.hint().answer();
    if (!answer) return {};
    if (!*answer) return of_kind("no-hint", answer->refusal().reason);
    return of_kind((*answer)->goes_back ? "no-hint" : "hint", (*answer)->text);
}

Value::Object PagePlay::report() {
    const Controls controls = player_.controls();
    const PlayStats stats = player_.stats();
    Value::List stocks;
    for (const Tool& tool : controls.tools) stocks.push_back(tool.stock ? Value(*tool.stock) : Value());
    return {{"step", session_->head()},
            {"records", session_->tree().records().size()},
            {"status", name_of(session_->status(session_->head()))},
            {"summary", player_.summary()},
            {"message", message()},
            {"offer", controls.offer ? value_of(*controls.offer) : Value()},
            {"canRedo", session_->tree().redo_target().has_value()},
            {"note", session_->tree().name_of(session_->head())},
            {"isSlow", player_.clock().is_slow},
            {"goesBack", player_.hint().way_back() != nullptr},
            {"spoken", controls.spoken_focus},
            {"focus", value_of(player_.take_box_to_reveal())},
            {"tool", player_.tool()},
            {"stocks", std::move(stocks)},
            {"running", player_.clock().is_running},
            {"moves", stats.moves},
            {"milliseconds", stats.time},
            {"usedUndo", stats.used_undo},
            {"usedHints", stats.used_hints.value_or(false)}};
}

}  // namespace ludolog::web
