#include <limits>

#include "domain/core/text.hpp"
#include "persistence/formats/format.hpp"
#include "persistence/text/json.hpp"
#include "persistence/text/level_json.hpp"
#include "persistence/text/transcript_json.hpp"

namespace ludolog {
namespace {

bool is_transcript(const Content& content) {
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

/// The times are ignored unless there is one for each command, as after an edit by hand.
std::vector<Millis> read_times(const Value* value, std::size_t count) {
    std::vector<Millis> times;
    if (value != nullptr && value->as_list("\"times\"").size() == count) {
        for (const Value& time : value->as_list(""))
            times.push_back(time.as_number(tr("A time"), 0, std::numeric_limits<int>::max()));
    }
    times.resize(count);
    return times;
}

/// `field` is where the transcript stands in the file's JSON.
void read_play_at(const Value& transcript, const std::string& field, Entry& entry) {
    Fields fields(transcript, tr("A transcript"));
    entry.offset_of = [in_file = entry.offset_of, field](Diagnostic diagnostic) {
        diagnostic.field = field + "level/" + diagnostic.field;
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
    const Value::List& commands = fields.required("commands").as_list("\"commands\"");
    const std::vector<Millis> times = read_times(fields.optional("times"), commands.size());
    auto time = times.begin();
    for (const Value& command : commands) {
        const std::string& line = command.as_text(tr("A command"));
        if (const Outcome outcome = session->execute(line, *time++); !outcome) {
            throw BadInput("refused-command",
                           tr("{command} is refused: {reason}", in_quotes(line), outcome.refusal().reason),
                           command.offset());
        }
    }
    entry.session = std::move(session);
    for (Diagnostic unknown : fields.unknown()) {
        entry.excerpt.place(unknown, offset_of_field(entry.excerpt.text, *entry.json, field + unknown.field));
        entry.diagnostics.push_back(std::move(unknown));
    }
}

void read_transcript(Entry& entry) {
    read_play_at(entry.parse_as_json(), "", entry);
}

bool is_play_list(const Content& content) {
    const Value* json = content.json;
    return json != nullptr && json->find("game") == nullptr && json->find("ludolog") != nullptr &&
           json->find("plays") != nullptr;
}

std::vector<LevelReader> split_play_list(const Content& content) {
    Fields fields(*content.json, tr("A list of plays"));
    check_format_version(fields);
    const Value::List& plays = fields.required("plays").as_list("\"plays\"");
    if (plays.empty()) throw BadInput("no-levels", tr("The file holds no plays."), 0);
    std::vector<LevelReader> readers;
    readers.reserve(plays.size());
    for (const Value& play : plays) {
        readers.emplace_back([&play, field = fmt::format("plays/{}/", readers.size())](Entry& entry) {
            entry.parse_as_json();
            read_play_at(play, field, entry);
        });
    }
    return readers;
}

Result<std::string> write_transcript(const Subject& subject, Diagnostics& losses) {
    const Session* play = subject.session;
    std::unique_ptr<Session> fresh;
    if (play == nullptr || play->mode() != Mode::Play) {
        Result<std::unique_ptr<Session>> begun = subject.level.game().play(subject.level, 0);
        if (!begun) return begun.refusal();
        if (play != nullptr && play->tree().steps() > 0)
            losses.push_back(
                warning("lost-history",
                        tr("A transcript holds a play, and has no place for the history of an edit.")));
        fresh = std::move(*begun);
        play = fresh.get();
        if (to_json_line(level_to_json(play->level(0))) != to_json_line(level_to_json(subject.level)))
            losses.push_back(
                warning("lost-chance",
                        tr("A transcript holds one deal, where the level is dealt anew for each play.")));
    }
    const Result<Value::Object> transcript = transcript_to_json(*play);
    if (!transcript) return transcript.refusal();
    return to_json_file(*transcript);
}

}  // namespace

Format play_list_format() {
    return {.name = "plays",
            .description = tr("Ludolog plays"),
            .extension = ".json",
            .game = {},
            .holds = Format::Holds::History,
            .recognises = is_play_list,
            .holds_more = true,
            .list = {split_play_list}};
}

Format transcript_format() {
    return {.name = "transcript",
            .description = tr("Ludolog transcript"),
            .extension = ".json",
            .game = {},
            .holds = Format::Holds::History,
            .recognises = is_transcript,
            .read = read_transcript,
            .write = write_transcript,
            .holds_more = true};
}

}  // namespace ludolog
