#include "domain/player/player.hpp"

#include <algorithm>

#include "domain/player/undo.hpp"

namespace ludolog {

Player::Player(Session& session, PlayerHost host)
    : session_(session),
      host_(std::move(host)),
      display_(session, host_.clock, host_.animation_speed),
      hint_(session, host_.start_job,
            [this] {
                show_hint(true);
                host_.on_update(UpdateKind::Controls);
            }),
      last_step_at_(host_.clock()) {
    const std::vector<Tool> tools = view().controls().tools;
    const auto first = std::find_if(tools.begin(), tools.end(), std::mem_fn(&Tool::is_in_stock));
    if (first != tools.end()) view().pick_tool(tool_ = first->id);
    hint_.follow_head();
    show_hint(true);
}

Controls Player::controls() const {
    Controls all = view().controls();
    if (const Hint* back = hint_.way_back()) {
        all.offer = {back->text, {tr("Go back there"), back->command}};
    } else if (is_bot_waiting()) {
        all.offer = {tr("The bot waits, since you have gone back."),
                     {tr("Let it move"), session_.game().opponent()->next_move(session_)}};
    }
    return all;
}

void Player::run(const Commands& commands) {
    if (commands.empty()) return;
    const std::size_t records = session_.tree().records().size();
    const bool was_looking_back = is_looking_back_;
    if (!is_ticking()) clock_.skip_to(host_.clock());
    if (travels_in_time(commands.front())) stop_clock();
    end_stretch();
    const Outcome outcome = carry_out(commands);
    host_.on_command(outcome);
    if (outcome && real_time() != nullptr && real_time()->starts_with_a_move() && is_a_move(commands.back()))
        clock_.is_running = host_.may_run() && !session_.is_over();
    const bool has_moved =
        session_.tree().records().size() != records || was_looking_back != is_looking_back_;
    host_.on_update(has_moved ? UpdateKind::Step : UpdateKind::Controls);
}

bool Player::is_a_move(const std::string& command) const {
    const std::vector<CommandHelp>& own = session_.game().own_commands(session_.mode());
    return std::any_of(own.begin(), own.end(),
                       [verb = CommandReader(command).verb()](const CommandHelp& each) {
                           return each.verb() == verb && !each.passes_time;
                       });
}

Outcome Player::carry_out(const Commands& commands) {
    Outcome outcome = host_.may_change();
    if (!outcome) return outcome;
    const std::string verb = CommandReader(commands.front()).verb();
    // A name changes no state, so what is shown stays.
    if (verb == "name") return session_.execute(commands.front(), host_.clock());
    const StepTree& tree = session_.tree();
    const std::size_t records = tree.records().size();
    const StepId steps = tree.steps();
    const bool is_jump = verb == "goto";
    const bool was_looking_back = std::exchange(is_looking_back_, false);
    const StepId asked_from = session_.head();
    const auto execute = [&](const std::string& command) {
        const StepId head = session_.head();
        outcome = execute_as_meant(session_, command, last_step_at_ = host_.clock());
        if (session_.head() != head) hint_.follow_head();
    };
    if (was_looking_back && !is_jump) execute(fmt::format("goto {}", shown_step()));
    for (auto command = commands.begin(); outcome && command != commands.end(); ++command) execute(*command);
    if (tree.records().size() == records && !was_looking_back) return outcome;

    const StepId head = session_.head();
    has_just_ended_ = tree.steps() > steps && session_.is_over() && !session_.is_hint(head);
    if (session_.is_over()) clock_.is_running = false;
    display_.show(head, !is_jump);
    show_hint(head != asked_from && session_.is_hint(head));
    return outcome;
}

void Player::show_hint(bool is_new) {
    const Hint* move = hint_.move();
    if (move == nullptr || is_looking_back_) return view().mark({});
    const std::optional<Box> box = display_.mark(*move);
    if (!is_new) return;
    hint_to_reveal_ = box;
    if (!move->tool.empty()) view().pick_tool(tool_ = move->tool);
}

void Player::point(const Pointer& pointer) {
    const Commands commands = view().on_pointer(pointer);
    follow_views_tool();
    // A swipe moves the player as a key does, perhaps out of sight.
    if (!commands.empty() && session_.mode() == Mode::Play)
        reveals_focus_ = view().controls().gesture == Gesture::Swipes;
    if (!commands.empty()) return run(commands);
    host_.on_update(pointer.phase == Pointer::Phase::Move ? UpdateKind::Picture : UpdateKind::Controls);
}

bool Player::press(const KeyPress& press) {
    const std::vector<KeyBinding> keys = view().controls().keys;
    const auto bound = std::find_if(keys.begin(), keys.end(), [&](const KeyBinding& each) {
        return each.press.key == press.key &&
               (press.key != Key::Character || each.press.character == press.character);
    });
    if (bound == keys.end() && press_common_key(press)) return true;
    const std::optional<Commands> commands =
        bound == keys.end() ? view().on_key(press) : Commands{bound->command};
    if (!commands) return false;
    follow_views_tool();
    reveals_focus_ = true;
    if (commands->empty()) host_.on_update(UpdateKind::Controls);
    run(*commands);
    return true;
}

/// These mean the same in every game that has not bound them, and so never reach its view.
bool Player::press_common_key(const KeyPress& press) {
    const std::vector<Tool> tools = view().controls().tools;
    if (const std::size_t tool = press.character - U'1'; tool < std::min<std::size_t>(9, tools.size())) {
        pick_tool(tools[tool].id);
    } else if (session_.has_hints() && press.character == 'h') {
        run({std::string(hint_command)});
    } else if (real_time() != nullptr && press.character == 'r') {
        run({"undo"});
    } else if (real_time() != nullptr && press.character == 's') {
        set_slow_motion(!clock_.is_slow);
    } else if (real_time() != nullptr && press.key == Key::Space) {
        set_running(!clock_.is_running);
    } else {
        return false;
    }
    return true;
}

void Player::pick_tool(std::string tool) {
    view().pick_tool(tool_ = std::move(tool));
    host_.on_update(UpdateKind::Controls);
}

void Player::follow_views_tool() {
    if (editing() != nullptr) tool_ = editing()->take_picked_tool().value_or(tool_);
}

void Player::perform(EditAction action) {
    if (!can(action)) return;
    const Commands commands = editing()->perform(action);
    follow_views_tool();
    if (commands.empty()) host_.on_update(UpdateKind::Controls);
    run(commands);
}

void Player::choose_option(std::string_view id) {
    if (editing() == nullptr) return;
    editing()->choose_option(id);
    host_.on_update(UpdateKind::Controls);
}

void Player::paste(std::string_view text) {
    if (editing() == nullptr) return;
    host_.on_command(editing()->paste(text));
    host_.on_update(UpdateKind::Controls);
}

void Player::look_at(std::optional<StepId> step, bool animated) {
    stop_clock();
    is_looking_back_ = step.has_value();
    has_just_ended_ = false;
    display_.show(step.value_or(session_.head()), animated);
    show_hint(false);
    host_.on_update(UpdateKind::Step);
}

void Player::set_running(bool runs) {
    if (real_time() == nullptr || runs == clock_.is_running) return;
    if (!runs) {
        stop_clock();
    } else if (const Outcome allowed = carry_out({fmt::format("goto {}", shown_step())}); !allowed) {
        host_.on_command(allowed);
    } else {
        clock_.is_running = host_.may_run() && !session_.is_over();
        clock_.skip_to(host_.clock());
    }
    host_.on_update(UpdateKind::Step);
}

void Player::set_slow_motion(bool is_slow) {
    clock_.is_slow = is_slow;
    host_.on_update(UpdateKind::Controls);
}

void Player::stop_clock() {
    if (!std::exchange(clock_.is_running, false)) return;
    real_time()->set_tick_fraction(1);
    end_stretch();
}

/// Records the ticks that the view has run ahead of the session.
void Player::end_stretch() {
    if (const Commands stretch = real_time() == nullptr ? Commands{} : real_time()->end_stretch();
        !stretch.empty())
        std::ignore = carry_out(stretch);
}

bool Player::is_ticking() const {
    return clock_.is_running && real_time()->can_tick();
}

/// A bot does not repeat a move that the person has gone back from.
bool Player::is_bot_waiting() const {
    return !is_looking_back_ && session_.tree().redo_target() && session_.is_bots_turn(session_.head());
}

/// Each move is shown to its end before the next.
std::optional<Millis> Player::time_to_bots_move() {
    constexpr Millis pause = 150;
    if (is_looking_back_ || !session_.is_bots_turn(session_.head()) || is_bot_waiting() ||
        !host_.may_change() || display_.time_to_next_change())
        return std::nullopt;
    return display_.animates() ? std::clamp<Millis>(last_step_at_ + pause - host_.clock(), 0, pause) : 0;
}

void Player::update() {
    display_.pass_due_change();
    const std::size_t records = session_.tree().records().size();
    if (is_ticking()) {
        for (int due = clock_.take_ticks(host_.clock()); due > 0 && is_ticking(); --due) {
            const Commands stretch = real_time()->tick();
            if (const Outcome outcome = stretch.empty() ? Done{} : carry_out(stretch); !outcome) {
                clock_.is_running = false;
                host_.on_command(outcome);
                return host_.on_update(UpdateKind::Step);
            }
        }
        real_time()->set_tick_fraction(is_ticking() ? clock_.fraction() : 1);
    }
    if (time_to_bots_move() == 0) std::ignore = carry_out({session_.game().opponent()->next_move(session_)});
    host_.on_update(session_.tree().records().size() == records ? UpdateKind::Picture : UpdateKind::Step);
}

std::optional<Millis> Player::time_to_next_update() {
    if (is_ticking()) return clock_.time_to_next_frame(host_.clock());
    const std::optional<Millis> change = display_.time_to_next_change();
    return change ? change : time_to_bots_move();
}

std::optional<Box> Player::take_box_to_reveal() {
    const bool reveals_focus = std::exchange(reveals_focus_, false);
    if (hint_to_reveal_) return std::exchange(hint_to_reveal_, std::nullopt);
    if (clock_.is_running) return real_time()->action();
    return reveals_focus ? view().focus() : std::nullopt;
}

void Player::dismiss_result() {
    if (std::exchange(has_just_ended_, false)) host_.on_update(UpdateKind::Controls);
}

}  // namespace ludolog
