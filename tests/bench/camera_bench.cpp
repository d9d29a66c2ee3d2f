#include <benchmark/benchmark.h>
#include <opencv2/imgcodecs.hpp>

#include "tests/camera/studio.hpp"
#include "tests/support/places.hpp"
#include "tests/support/process.hpp"
#include "workbench/camera/tracker.hpp"

namespace ludolog::test {
namespace {

using namespace camera;

/// Twenty-four magnets and an arm on the story's last level.
Studio busy_room() {
    Studio studio{.frame = {1280, 720}, .grid = {24, 14}, .arm = Point{15, 6}};
    for (int x = 0; x < 24; ++x)
        studio.tokens.push_back(token_of({{x, x * 5 % 14}, static_cast<Magnet>(x % 4)}));
    return studio;
}

/// All that live play does for a frame, from the pixels to the steady board, with the runner moving.
void track_a_frame(benchmark::State& state) {
    prepare_for_frames();
    const Studio studio = busy_room();
    const std::unique_ptr<Session> play = story_play(14);
    const std::unique_ptr<View> view = play->make_view();
    std::vector<Scene> scenes;
    std::vector<Image> frames;
    for (int frame = 0; frame < 30; ++frame) {
        std::ignore = play->execute("run 2", 0);
        view->show(play->state(play->head()));
        scenes.push_back(view->draw({.projection = Projection::Level}, 0));
        frames.push_back(studio.photograph(scenes.back()));
    }
    Tracker tracker(studio.aspect(), RealBoard(24, 14));
    tracker.start(tracker.step(studio.photograph(studio.calibration_picture()), nullptr, {}, 0).board);
    std::size_t count = 0;
    const auto step = [&] {
        ++count;
        return tracker.step(frames[(count + 27) % 30], &scenes[count % 30], {},
                            33 * static_cast<Millis>(count));
    };
    while (count < 60) step();
    for ([[maybe_unused]] auto round : state) {
        if (step().reading.discs.size() < 20) state.SkipWithError("the magnets were not read");
    }
}
BENCHMARK(track_a_frame)->Unit(benchmark::kMillisecond);

/// One process on 200 JPEG files, decoding included, less one on none.
void scan_photographs(benchmark::State& state) {
    constexpr int photos = 200;
    const Studio studio = busy_room();
    const TempFolder folder;
    cv::imwrite(folder / "chevrons.jpg", studio.photograph(studio.calibration_picture()),
                {cv::IMWRITE_JPEG_QUALITY, 85});
    cv::imwrite(folder / "board.jpg", studio.photograph(projected(*story_play(14))),
                {cv::IMWRITE_JPEG_QUALITY, 85});
    std::vector<std::string> words{program("ludolog-scan"),
                                   "--json",
                                   "--level",
                                   source_folder() / "samples/magnets/14-the-last-stretch.json",
                                   "--calibration",
                                   folder / "chevrons.jpg"};
    for ([[maybe_unused]] auto round : state) {
        const Finished none = Process(words, {}).finish();
        words.insert(words.end(), photos, folder / "board.jpg");
        const Finished all = Process(words, {}).finish();
        if (all.status != 0) state.SkipWithError("the photographs were not read");
        state.counters["calibration_ms"] = 1000 * none.cpu_seconds;
        state.counters["photo_ms"] = 1000 * (all.cpu_seconds - none.cpu_seconds) / photos;
        state.counters["peak_MB"] = static_cast<double>(all.peak_kilobytes) / 1000;
    }
}
BENCHMARK(scan_photographs)->UseRealTime()->Unit(benchmark::kMillisecond)->Iterations(1);

}  // namespace
}  // namespace ludolog::test
