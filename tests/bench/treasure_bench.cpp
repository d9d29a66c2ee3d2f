#include <benchmark/benchmark.h>

#include "domain/games/treasure/simulate.hpp"

namespace ludolog::test {
namespace {

/// The same ten games on the largest field, each played with hints and without until all is found.
void hunt_in_the_largest_field(benchmark::State& state, const std::vector<int>& sides) {
    constexpr int games = 10;
    treasure::Level level{.width = treasure::max_side, .height = treasure::max_side};
    for (const int side : sides) level.treasures.push_back({{}, side});
    const std::unique_ptr<Simulation> simulation = treasure::simulate({level});
    for ([[maybe_unused]] auto round : state) benchmark::DoNotOptimize(simulation->play(0, games));
    state.counters["a_game"] = benchmark::Counter(
        games, benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert);
}
BENCHMARK_CAPTURE(hunt_in_the_largest_field, ten_of_1, std::vector(10, 1))->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(hunt_in_the_largest_field, five_of_2, std::vector(5, 2))->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(hunt_in_the_largest_field, mixed, std::vector({5, 4, 3, 3, 2}))
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace ludolog::test
