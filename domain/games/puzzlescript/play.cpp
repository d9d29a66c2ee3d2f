#include "domain/games/puzzlescript/play.hpp"

#include "domain/core/overloaded.hpp"
#include "domain/games/puzzlescript/text_picture.hpp"

namespace ludolog::puzzlescript {
namespace {

/// Heat maps of a game with an army of players would say nothing.
constexpr std::size_t most_traced_players = 8;

/// The topmost thing that has changed and that a board can be drawn with, since the rest are mostly
/// trimmings.
std::string most_telling_change(const Cells& before, const Cells& after, const Script& script) {
    std::vector<Word> changed(before.words);
    for (std::size_t index = 0; index < before.masks.size(); ++index)
        changed[index % before.words] |= before.masks[index] ^ after.masks[index];
    const std::vector<ObjectId>& players = script.program.player_objects;
    std::optional<ObjectId> top;
    for (const auto& [glyph, symbol] : script.glyphs) {
        for (const ObjectId object : script.syntax.symbols[symbol].objects) {
            if ((changed[object / word_bits] >> (object % word_bits) & 1U) != 0 &&
                std::find(players.begin(), players.end(), object) == players.end())
                top = std::max(object, top.value_or(object));
        }
    }
    return top ? script.syntax.symbol_of(*top).spelling : "";
}

Stepped report_of(const Situation& before, const Situation& after) {
    Stepped stepped{after.input, Stepped::Outcome::Change,
                    most_telling_change(before.cells(), after.cells(), after.script())};
    if (before.cells() == after.cells()) stepped.outcome = Stepped::Outcome::Nothing;
    if (after.has_restarted && after.input != Input::BackToCheckpoint)
        stepped = {after.input, Stepped::Outcome::Restart};
    if (after.is_won && !after.unfair_input) stepped.outcome = Stepped::Outcome::Win;
    return stepped;
}

std::string name_of(Input input) {
    switch (input) {
        case Input::Up: return tr("Up");
        case Input::Down: return tr("Down");
        case Input::Left: return tr("Left");
        case Input::Right: return tr("Right");
        case Input::Action: return tr("Action");
        case Input::Tick: return tr("Wait");
        default: return tr("Back to the checkpoint");
    }
}

}  // namespace

std::string command_of(Input input) {
    constexpr std::array<std::string_view, 7> all{"move up", "move down", "move left", "move right",
                                                  "action",  "tick",      "checkpoint"};
    return std::string(all.at(static_cast<std::size_t>(input)));
}

Result<Situation> Play::begin(const Start& start) {
    if (!start.level.is_sound()) return Refusal{tr("This is not a level that can be played.")};
    // A play that is on record opens even if a later compiler should find fault with its rules.
    Situation first = Situation::start(std::make_shared<const Level>(start.level), start.seed);
    if (first.runaway) return Refusal{describe(*first.runaway, first.script()).message};
    return first;
}

const CommandTable<Play::Command>& Play::commands() {
    static const CommandTable<Command> table{
        {{"move up|down|left|right", tr("Press an arrow key.")},
         [](CommandReader& words) {
             return static_cast<Input>(words.choice({"up", "down", "left", "right"}));
         }},
        {{"action", tr("Press the action key.")}, always(Input::Action)},
        {{"tick", tr("Let a turn pass without a key, as a game in real time does."), true},
         always(Input::Tick)},
        {{"checkpoint", tr("Go back to the game's last checkpoint, or else to its start.")},
         always(Input::BackToCheckpoint)}};
    return table;
}

Decision<Play::Event> Play::decide(const Situation& situation, const Command& command, Random& /*chance*/) {
    if (status(situation) == Status::Won) return Refusal{tr("The level is won. Undo or restart to go on.")};
    if (situation.is_won) return Refusal{tr("The game is over. Undo or restart to go on.")};
    const Situation next = situation.after(command);
    if (next.runaway) return Refusal{describe(*next.runaway, next.script()).message};
    return accept<Event>(report_of(situation, next));
}

bool Play::apply(Situation& situation, const Event& event) {
    const auto* stepped = std::get_if<Stepped>(&event);
    if (stepped == nullptr) {
        situation = Situation::start(situation.level, situation.seed);
        return true;
    }
    if (situation.is_won || stepped->input > Input::BackToCheckpoint) return false;
    situation = situation.after(stepped->input);
    return !situation.runaway;
}

bool Play::is_idle(const Event& event) {
    const auto* stepped = std::get_if<Stepped>(&event);
    return stepped != nullptr &&
           (stepped->outcome == Stepped::Outcome::Nothing || stepped->input == Input::Tick);
}

std::string Play::label(std::span<const Event> events) {
    const auto* stepped = std::get_if<Stepped>(&events.back());
    if (stepped == nullptr) return tr("Restart");
    const std::string input = events.size() == 1
                                  ? name_of(stepped->input)
                                  : trn("Wait {count} tick", "Wait {count} ticks", events.size());
    switch (stepped->outcome) {
        case Stepped::Outcome::Win: return tr("{input}, and win", input);
        case Stepped::Outcome::Restart: return tr("{input}, and start over", input);
        case Stepped::Outcome::Nothing:
            return stepped->input == Input::Tick ? input : tr("{input}, to no effect", input);
        default:
            return stepped->object.empty() || events.size() > 1
                       ? input
                       : tr("{input}: {object}", input, printable(stepped->object));
    }
}

Status Play::status(const Situation& situation) {
    if (!situation.is_won) return Status::Playing;
    return situation.unfair_input ? Status::Lost : Status::Won;
}

std::string Play::summary(const Situation& situation) {
    std::vector<std::string> phrases{
        status(situation) == Status::Won
            ? trn("Solved in {count} move", "Solved in {count} moves", situation.moves)
            : trn("{count} move", "{count} moves", situation.moves)};
    if (situation.unfair_input)
        phrases.push_back(tr("No win counts after {command}, which this game's players do not have",
                             in_quotes(command_of(*situation.unfair_input))));
    if (situation.is_won) phrases.push_back(printable(sentences(situation.messages)));
    return summary_line(phrases);
}

Position Play::position(const Situation& situation) {
    const bool is_solved = status(situation) == Status::Won;
    Value::Object fields{{"cells", names_in(situation.cells(), situation.script())},
                         {"moves", situation.moves},
                         {"messages", Value::list_of(situation.messages)}};
    return {summary(situation),
            text_picture(situation),
            std::move(fields),
            situation.moves == 0
                ? Diagnostics()
                : Diagnostics{warning(
                      "lost-position",
                      tr("A level has no place for the moves that were made. This is its start."))},
            is_solved,
            situation.moves};
}

std::vector<Cell> Play::stuck_at(const Situation& situation) {
    std::vector<Cell> players = situation.players();
    if (players.size() > most_traced_players) players.clear();
    return players;
}

Traces Play::traces(const Situation& situation, const Event& event) {
    const auto* stepped = std::get_if<Stepped>(&event);
    Traces traces;
    if (stepped == nullptr || stepped->input == Input::BackToCheckpoint) return traces;
    const Situation next = situation.after(stepped->input);
    const bool has_died =
        stepped->outcome == Stepped::Outcome::Restart || (!next.is_won && next.players().empty());
    if (!has_died && is_idle(event)) return traces;
    for (const Cell cell : stuck_at(has_died ? situation : next))
        traces.push_back({has_died ? TraceKind::Died : TraceKind::Walked, cell});
    return traces;
}

}  // namespace ludolog::puzzlescript
