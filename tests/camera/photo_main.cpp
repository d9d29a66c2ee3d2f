#include "domain/game/capabilities.hpp"
#include "domain/game/projection.hpp"
#include "persistence/pictures/picture.hpp"
#include "persistence/system/replacement.hpp"
#include "tests/camera/studio.hpp"
#include "workbench/camera/photo.hpp"

namespace ludolog {
namespace {

Scene projected_with_signs() {
    const std::unique_ptr<Session> play = test::story_play(14);
    std::ignore = play->execute("place 20 6 green", 0);
    const std::unique_ptr<View> view = play->make_view();
    view->show(play->state(play->head()));
    RealPieces& pieces = *view->capability<RealPieces>();
    RealBoard board = pieces.pieces();
    board[Cell{15, 9}] = bit_of(magnets::Magnet::Green);
    pieces.see(board);
    pieces.wait_for_players(true);
    const Hint hint{"place 7 11 red", "", {{7, 11}}, "red"};
    pieces.show_hint(&hint);
    return view->draw({.projection = Projection::Level}, 0);
}

}  // namespace
}  // namespace ludolog

/// For the manual: writes a frame of the calibration picture with a few magnets on it, and a projected level.
int main(int argc, char** argv) {
    using namespace ludolog;
    if (argc != 3) return 2;
    test::Studio studio{.frame = {1280, 720}};
    for (const magnets::Magnet magnet : magnets::all_magnets) {
        const int index = static_cast<int>(magnet);
        studio.tokens.push_back(test::token_of({{4 + 2 * index, 3 + index % 2 * 2}, magnet}));
    }
    make_folders(fs::path(argv[1]).parent_path());
    replace_file(argv[1], camera::encode_png(studio.photograph(studio.calibration_picture())));
    replace_file(argv[2], encode_picture(projected_with_signs(), PictureKind::Png));
}
