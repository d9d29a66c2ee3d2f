// Our side of the comparisons with PuzzleScript's reference implementation.
//
//     ludolog-puzzlescript-peer suite RECORDINGS.json   compiles and replays each, and checks its last board
//     ludolog-puzzlescript-peer plays PLAYS.jsonl       checks each step's board; `file` is a game's path

#include <cstdio>

#include "domain/core/text.hpp"
#include "persistence/system/file.hpp"
#include "persistence/text/json.hpp"
#include "tests/support/puzzlescript_reference.hpp"

int main(int count, char** arguments) try {
    using namespace ludolog;
    if (count != 3) return 2;
    const std::string text = read_file(arguments[2]);
    std::size_t tried = 0;
    std::size_t wrong = 0;
    const auto note = [&](const std::string& name, const std::string& fault) {
        ++tried;
        wrong += fault.empty() ? 0U : 1U;
        if (!fault.empty()) fmt::print("{}: {}\n", name, fault);
    };
    if (std::string_view(arguments[1]) == "suite") {
        const Value all = parse_json(text);
        for (const Value& each : all.as_list(""))
            note(each.find("name")->as_text(""),
                 test::replay_recording(each) == each.find("expected")->as_text("") ? "" : "another board");
    } else {
        for (const std::string_view line : split(trimmed(text), '\n')) {
            const Value play = parse_json(line);
            const std::string& file = play.find("file")->as_text("");
            note(fmt::format("{}, level {}", file, play.find("level")->as_number("", 0, 10'000)),
                 test::first_difference(play, read_file(file)));
        }
    }
    fmt::print("{} of {} agree.\n", tried - wrong, tried);
    return wrong == 0 ? 0 : 1;
} catch (const std::exception& fault) {
    std::fputs(fault.what(), stderr);
    return 2;
}
