#include <limits>

#include "domain/core/text.hpp"
#include "persistence/formats/format.hpp"
#include "persistence/text/json.hpp"
#include "persistence/text/level_json.hpp"

namespace ludolog {
namespace {

bool recognises(const Content& content) {
    const Value* json = content.json;
    return json != nullptr && json->find("game") == nullptr && json->find("level") != nullptr &&
           (json->find("ludolog") != nullptr || looks_like_level(*json->find("level")));
}

Seed read_seed(const Value* value) {
    if (value == nullptr) return 0;
    const auto* number = value->get_if<std::int64_t>();
    if (number != nullptr && *number >= 0) return static_cast<Seed>(*number);
    return static_cast<Seed>(value->as_number("\"seed\"", 0, std::numeric_limits<int>::max()));
}

void read(Entry& entry) {
    Fields fields(entry.parse_as_json(), "A transcript");
    entry.offset_of = [in_file = entry.offset_of](Diagnostic diagnostic) {
        diagnostic.field = "level/" + diagnostic.field;
        return in_file(diagnostic);
    };
    check_format_version(fields);
    const Value& stored = fields.required("level");
    entry.game = game_named_in(stored);
    const AnyLevel level = level_from_json(stored, entry.diagnostics);
    const Verdict verdict = level.game().check(level);
    if (const Diagnostic* fault = first_error(verdict.diagnostics)) throw BadInput(*fault);

    std::unique_ptr<Session> session =
        std::move(*level.game().play(level, read_seed(fields.optional("seed"))));
    for (const Value& command : fields.required("commands").as_list("\"commands\"")) {
        const std::string& line = command.as_text("A command");
        if (const Outcome outcome = session->execute(line, 0); !outcome) {
            throw BadInput("refused-command", cat(in_quotes(line), " is refused: ", outcome.refusal().reason),
                           command.offset());
        }
    }
    entry.session = std::move(session);
    for (Diagnostic unknown : fields.unknown()) {
        entry.excerpt.place(unknown, offset_of_field(entry.excerpt.text, *entry.json, unknown.field));
        entry.diagnostics.push_back(std::move(unknown));
    }
}

std::string move_command(const StepTree& tree, StepId to) {
    if (tree.head() != 0 && to == tree.parent(tree.head())) return "undo";
    return to == tree.redo_target() ? "redo" : cat("goto ", to);
}

/// A transcript holds commands and no events, so it is played once here to be sure that it comes out the
/// same.
Result<Commands> commands_of(const Session& original, Session& copy) {
    Commands commands;
    for (const Record& record : original.tree().records()) {
        const bool is_step = record.kind == Record::Kind::Step;
        commands.push_back(is_step ? std::string(original.tree().command(record.step))
                                   : move_command(copy.tree(), record.step));
        if (const Outcome outcome = copy.execute(commands.back(), 0); !outcome) {
            return Refusal{cat("A transcript cannot hold step ", record.step, ", ",
                               in_quotes(commands.back()), ": ", outcome.refusal().reason,
                               " A journal can.")};
        }
    }
    const auto state_of = [](const Session& session) {
        return to_json_line(session.position(session.head()).fields);
    };
    if (state_of(copy) != state_of(original)) {
        return Refusal{
            "The commands of this play no longer lead to its state, so only a journal can hold it."};
    }
    return commands;
}

Result<std::string> write(const Subject& subject, Diagnostics& losses) {
    const Session* play =
        subject.session != nullptr && subject.session->mode() == Mode::Play ? subject.session : nullptr;
    const AnyLevel level = play != nullptr ? play->level(0) : subject.level;
    const Seed seed = play != nullptr ? play->seed() : 0;
    Result<std::unique_ptr<Session>> copy = level.game().play(level, seed);
    if (!copy) return copy.refusal();
    const Result<Commands> commands = play != nullptr ? commands_of(*play, **copy) : Commands{};
    if (!commands) return commands.refusal();
    if (play == nullptr && subject.session != nullptr && subject.session->tree().steps() > 0) {
        losses.push_back(warning("lost-history",
                                 "A transcript holds a play, and has no place for the history of an edit."));
    }
    const Value dealt = level_to_json((*copy)->level(0));
    if (to_json_line(dealt) != to_json_line(level_to_json(level)))
        losses.push_back(warning(
            "lost-chance", "A transcript holds one deal, where the level is dealt anew for each play."));
    return to_json_file(Value::Object{{"ludolog", level_format_version},
                                      {"level", dealt},
                                      {"seed", seed},
                                      {"commands", Value::list_of(*commands)}});
}

}  // namespace

Format transcript_format() {
    return {"transcript", "Ludolog transcript", ".json", {}, Format::Holds::History, recognises, read, write};
}

}  // namespace ludolog
