#include "persistence/system/replacement.hpp"
#include "tests/camera/studio.hpp"
#include "workbench/camera/photo.hpp"

/// Writes a frame of the calibration picture with a few magnets on it, for the manual's screenshot.
int main(int argc, char** argv) {
    using namespace ludolog;
    if (argc != 2) return 2;
    test::Studio studio{.frame = {1280, 720}};
    for (const magnets::Magnet magnet : magnets::all_magnets) {
        const int index = static_cast<int>(magnet);
        studio.tokens.push_back(test::token_of({{4 + 2 * index, 3 + index % 2 * 2}, magnet}));
    }
    make_folders(fs::path(argv[1]).parent_path());
    replace_file(argv[1], camera::encode_png(studio.photograph(studio.calibration_picture())));
}
