#include "persistence/text/transcript_json.hpp"

#include "domain/core/text.hpp"
#include "persistence/text/json.hpp"
#include "persistence/text/level_json.hpp"

namespace ludolog {
namespace {

/// `so_far` is the history up to that record.
std::string command_of(const StepTree& tree, std::size_t index, const StepTree& so_far) {
    const Record& record = tree.records()[index];
    if (record.kind != Record::Kind::Move) return command_of_record(tree, index);
    if (so_far.head() != 0 && record.step == so_far.parent(so_far.head())) return "undo";
    return record.step == so_far.redo_target() ? "redo" : command_of_record(tree, index);
}

/// A transcript holds commands and no events, so it is played once here to be sure that it comes out the
/// same.
Result<Commands> commands_of(const Session& original, Session& copy) {
    Commands commands;
    for (const Record& record : original.tree().records()) {
        commands.push_back(command_of(original.tree(), commands.size(), copy.tree()));
        if (const Outcome outcome = copy.execute(commands.back(), 0); !outcome) {
            return Refusal{tr("A transcript cannot hold step {step}, {command}: {reason} A journal can.",
                              record.step, in_quotes(commands.back()), outcome.refusal().reason)};
        }
    }
    const auto state_of = [](const Session& session) {
        return to_json_line(session.position(session.head()).fields);
    };
    if (state_of(copy) != state_of(original)) {
        return Refusal{
            tr("The commands of this play no longer lead to its state, so only a journal can hold it.")};
    }
    return commands;
}

}  // namespace

std::string command_of_record(const StepTree& tree, std::size_t index) {
    const Record& record = tree.records()[index];
    if (record.kind == Record::Kind::Step) return std::string(tree.command(record.step));
    if (record.kind == Record::Kind::Move) return fmt::format("goto {}", record.step);
    return fmt::format("name {} {}", tree.naming_at(index).step, tree.naming_at(index).text);
}

Result<Value::Object> transcript_to_json(const Session& play) {
    const AnyLevel level = play.level(0);
    const Result<std::unique_ptr<Session>> copy = play.game().play(level, play.seed());
    if (!copy) return copy.refusal();
    const Result<Commands> commands = commands_of(play, **copy);
    if (!commands) return commands.refusal();
    return Value::Object{{"ludolog", level_format_version},
                         {"level", level_to_json(level)},
                         {"seed", play.seed()},
                         {"commands", Value::list_of(*commands)}};
}

Value times_of(const StepTree& tree) {
    Value::List times;
    for (const Record& record : tree.records()) times.emplace_back(record.time - tree.records().front().time);
    return times;
}

}  // namespace ludolog
