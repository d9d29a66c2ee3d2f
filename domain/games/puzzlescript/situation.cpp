#include "domain/games/puzzlescript/situation.hpp"

#include "domain/core/text.hpp"

namespace ludolog::puzzlescript {
namespace {

/// Making one costs more than a step, so each thread keeps its last.
Engine& engine_for(const Level& level) {
    thread_local std::shared_ptr<const Script> script;
    thread_local std::unique_ptr<Engine> engine;
    const int width = level.rows.width();
    const int height = level.rows.height();
    if (script != level.source.shared() || engine->cells().width != width ||
        engine->cells().height != height) {
        engine = std::make_unique<Engine>(level.source->program, width, height);
        script = level.source.shared();
    }
    return *engine;
}

bool have_one_future(const Snapshot& a, const Snapshot& b) {
    return a.cells == b.cells && *a.checkpoint == *b.checkpoint && a.chance == b.chance &&
           a.movements == b.movements;
}

void take_result(Situation& situation, const Engine& engine, const StepResult& result) {
    situation.now = std::make_shared<const Snapshot>(engine.snapshot());
    if (situation.before && !situation.unfair_input && !is_offered(situation.input, situation.script()) &&
        (result.is_won || !have_one_future(*situation.before, *situation.now)))
        situation.unfair_input = situation.input;
    situation.is_won = result.is_won;
    situation.runaway = result.runaway;
    situation.has_restarted = result.has_restarted;
    std::vector<std::string>& messages = situation.messages;
    for (const std::uint32_t index : result.messages) {
        const std::string& text = situation.script().program.messages[index];
        if (std::find(messages.begin(), messages.end(), text) == messages.end()) messages.push_back(text);
    }
    const std::vector<std::string>& closing = situation.level->captions.closing;
    if (result.is_won && !situation.unfair_input)
        messages.insert(messages.end(), closing.begin(), closing.end());
    std::erase(messages, "");
}

}  // namespace

std::vector<Cell> Situation::players() const {
    const std::vector<ObjectId>& objects = script().program.player_objects;
    const bool needs_all = script().program.player_planes.size() > 1;
    std::vector<Cell> found;
    for (std::uint32_t cell = 0; cell < cells().size(); ++cell) {
        const auto is_there = [&](ObjectId object) { return cells().has(cell, object); };
        if (needs_all ? std::all_of(objects.begin(), objects.end(), is_there)
                      : std::any_of(objects.begin(), objects.end(), is_there))
            found.push_back(cells().cell_at(cell));
    }
    return found;
}

Situation Situation::start(std::shared_ptr<const Level> level, Seed seed, Observer* observer) {
    Situation first{.level = std::move(level), .seed = seed};
    first.messages = first.level->captions.messages;
    Engine& engine = engine_for(*first.level);
    take_result(first, engine, engine.start(first.level->cells(), Chance(std::to_string(seed)), observer));
    return first;
}

Situation Situation::after(Input next, Observer* observer) const {
    Situation later{.level = level,
                    .seed = seed,
                    .before = now,
                    .input = next,
                    .moves = moves + (next == Input::Tick ? 0 : 1),
                    .unfair_input = unfair_input};
    // A tick comes too soon for them to be read.
    if (next == Input::Tick) later.messages = messages;
    Engine& engine = engine_for(*level);
    engine.load(*now);
    const StepResult& result = engine.step(next, observer);
    if (!result.messages.empty() || result.is_won) later.messages.clear();
    take_result(later, engine, result);
    return later;
}

void Situation::show_to(Observer& observer) const {
    if (before) {
        Situation{level, seed, before}.after(input, &observer);
    } else {
        start(level, seed, &observer);
    }
}

bool is_offered(Input input, const Script& script) {
    const Prelude& prelude = script.syntax.prelude;
    if (input == Input::Action) return prelude.has_action;
    return input != Input::Tick || prelude.tick_interval.has_value();
}

std::string_view line_of(const Script& script, int line) {
    std::string_view rest = script.text;
    for (; line > 1 && !rest.empty(); --line)
        rest.remove_prefix(std::min(rest.find('\n'), rest.size() - 1) + 1);
    return trimmed(rest.substr(0, rest.find('\n')));
}

Diagnostic describe(const Runaway& runaway, const Script& script) {
    const std::string rule = in_quotes(line_of(script, runaway.line));
    std::string message;
    switch (runaway.kind) {
        case Runaway::Kind::Group:
            message =
                tr("The rule on line {line}, {rule}, still changes the board after {rounds} rounds. Make "
                   "sure that it does not match its own result.",
                   runaway.line, rule, RuleRunner::most_rounds);
            break;
        case Runaway::Kind::Loop:
            message =
                tr("The loop that starts with the rule on line {line}, {rule}, still changes the board after "
                   "{rounds} rounds. Make sure that its rules do not undo each other.",
                   runaway.line, rule, RuleRunner::most_rounds);
            break;
        case Runaway::Kind::Again:
            message =
                tr("The rule on line {line}, {rule}, asks for another turn without end. Let it stop "
                   "matching, or use realtime_interval.",
                   runaway.line, rule);
            break;
        case Runaway::Kind::Work:
            message =
                tr("The rule on line {line}, {rule}, takes more work than one move may. Give it fewer "
                   "patterns, or ones that match less often.",
                   runaway.line, rule);
    }
    return {.code = "endless-rule", .message = std::move(message), .line = runaway.line, .column = 1};
}

}  // namespace ludolog::puzzlescript
