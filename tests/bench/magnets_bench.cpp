#include <benchmark/benchmark.h>

#include "domain/games/magnets/play.hpp"
#include "domain/games/magnets/solve.hpp"
#include "persistence/formats/level_file.hpp"
#include "tests/support/places.hpp"
#include "tests/support/process.hpp"

namespace ludolog::test {
namespace {

std::vector<fs::path> story() {
    return find_level_files(source_folder() / "samples/magnets");
}

/// One whole process for each level.
void prove_each_story_level(benchmark::State& state) {
    double slowest = 0;
    long largest = 0;
    for ([[maybe_unused]] auto round : state) {
        for (const fs::path& level : story()) {
            const Finished run = Process({program("ludolog"), "validate", "--strict", level}, {}).finish();
            if (run.status != 0) state.SkipWithError("a level was not proved");
            slowest = std::max(slowest, run.cpu_seconds);
            largest = std::max(largest, run.peak_kilobytes);
        }
    }
    state.counters["slowest_ms"] = 1000 * slowest;
    state.counters["peak_MB"] = static_cast<double>(largest) / 1000;
}
BENCHMARK(prove_each_story_level)->UseRealTime()->Unit(benchmark::kMillisecond)->Iterations(3);

/// Levels of 32×18 with an unlimited supply, in one process on one core.
void prove_fewest_in_hard_levels(benchmark::State& state) {
    const fs::path pack = shared_data() / "magnets-hard.jsonl";
    if (!path_exists(pack)) return state.SkipWithError(("skipped: there is no " + pack.string()).c_str());
    for ([[maybe_unused]] auto round : state) {
        const Finished run =
            Process({program("ludolog"), "validate", "--json", "--jobs", "1", pack}, {}).finish();
        const std::vector<Value> verdicts = run.json_lines();
        const auto proved = std::count_if(verdicts.begin(), verdicts.end(), [](const Value& verdict) {
            return json_at(verdict, "facts/fewest_magnets") != "null" ||
                   json_at(verdict, "solvable") == "\"no\"";
        });
        const auto levels = static_cast<double>(verdicts.size());
        state.counters["levels"] = levels;
        state.counters["proved"] = static_cast<double>(proved);
        state.counters["seconds_a_level"] = run.cpu_seconds / levels;
        state.counters["peak_MB"] = static_cast<double>(run.peak_kilobytes) / 1000;
    }
}
BENCHMARK(prove_fewest_in_hard_levels)->UseRealTime()->Unit(benchmark::kMillisecond)->Iterations(1);

/// The winning run of the story's last level, which uses every colour.
void physics(benchmark::State& state) {
    const auto level = LevelFile(story().back()).read(0).level.value().as<magnets::Level>();
    magnets::Course start(level);
    for (const magnets::Placed what : magnets_of(magnets::solve(level, {}).plan)) start.place(what);
    double seconds_played = 0;
    for ([[maybe_unused]] auto round : state) {
        magnets::Course course = start;
        seconds_played += 1.0 * run_for(course, 10'000).ticks / ticks_per_second;
    }
    state.counters["times_real_time"] = benchmark::Counter(seconds_played, benchmark::Counter::kIsRate);
}
BENCHMARK(physics)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace ludolog::test
