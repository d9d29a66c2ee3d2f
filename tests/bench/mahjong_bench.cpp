#include <benchmark/benchmark.h>

#include "tests/support/mahjong_deals.hpp"
#include "tests/support/places.hpp"
#include "tests/support/process.hpp"

namespace ludolog::test {
namespace {

/// De Bondt's mjsolver needs this many times the CPU time of generating 2,000 Net boards.
constexpr double mjsolver_against_net = 8.7;

void decide_2000_turtle_deals(benchmark::State& state) {
    if (!path_exists(shared_data())) return state.SkipWithError("the shared data is absent");
    const TempFolder folder;
    const fs::path pack = folder.put("deals.jsonl", read_mahjong_deals().pack);
    const Finished net = Process({"/usr/games/sgt-net", "--generate", "2000", "15x15#1"}, {}).finish();
    double seconds = 0;
    long largest = 0;
    for ([[maybe_unused]] auto round : state) {
        const Finished run = Process({program("ludolog"), "validate", "--jobs=1", pack}, {}).finish();
        if (run.out.find("1943 ok, 57 failed (57 errors, 0 warnings)") == std::string::npos)
            state.SkipWithError("a deal was not decided as listed");
        seconds += run.cpu_seconds / static_cast<double>(state.max_iterations);
        largest = std::max(largest, run.peak_kilobytes);
    }
    state.counters["seconds"] = seconds;
    state.counters["times_faster"] = mjsolver_against_net * net.cpu_seconds / seconds;
    state.counters["peak_MB"] = static_cast<double>(largest) / 1000;
}
BENCHMARK(decide_2000_turtle_deals)->UseRealTime()->Unit(benchmark::kMillisecond)->Iterations(3);

}  // namespace
}  // namespace ludolog::test
