#include <algorithm>

#include "domain/core/text.hpp"
#include "domain/games/mahjong/art.hpp"
#include "domain/games/mahjong/controls.hpp"
#include "domain/games/mahjong/faces.hpp"
#include "domain/games/mahjong/play.hpp"
#include "domain/scene/backdrop.hpp"
#include "domain/scene/direction.hpp"

namespace ludolog::mahjong {
namespace {

constexpr Millis flight_length = 380;

class PlayView final : public View, public MoveHighlighter {
public:
    void show(std::any state, std::optional<Millis> now) override {
        const Board before = std::exchange(board_, std::any_cast<Board>(std::move(state)));
        table_ = Table::around(board_.level.tiles);
        free_ = board_.free_tiles();
        is_stuck_ = Play::status(board_) == Status::Lost;
        flying_.clear();
        for (std::size_t index = 0; now && index < std::min(before.is_gone.size(), board_.is_gone.size());
             ++index) {
            if (board_.is_gone[index] && !before.is_gone[index]) flying_.push_back(index);
        }
        if (flying_.size() != 2) flying_.clear();
        taken_at_ = now.value_or(0);
        if (cursor_) cursor_ = nearest_free(face_of(*cursor_).centre());
        hovered_.reset();
        selected_.reset();
        suggested_.clear();
        blockers_.clear();
        backdrop_.forget();
    }

    Scene draw(const Look& look, Millis now) const override {
        Scene scene = backdrop_.under(look, 0, [&] {
            Scene still = draw_cloth(table_, look);
            draw_tiles(still, table_, board_);
            return still;
        });
        for (const Cell mark : marks_) mark_tile(scene, box_of(mark), alarm, 0.2);
        if (look.is_still) return scene;
        for (const std::size_t index : blockers_) mark_tile(scene, face_of(index), alarm.faded(0.7), 0.12);
        for (const std::size_t index : suggested_) mark_tile(scene, face_of(index), good, 0.12);
        if (hovered_ && hovered_ != selected_) mark_tile(scene, face_of(*hovered_), chosen.faded(0.5));
        if (selected_) mark_tile(scene, face_of(*selected_), chosen, 0.25);
        if (cursor_) scene.stroke(Path::rectangle(face_of(*cursor_).inset(-3), 14), accent, 5);
        if (!flying_.empty() && now < taken_at_ + flight_length) {
            draw_flight(scene, static_cast<double>(std::max<Millis>(0, now - taken_at_)) / flight_length);
            scene.changes_at(now + frame_length);
        }
        return scene;
    }

    Controls controls() const override {
        Controls all = play_controls(board_.level);
        all.spoken_focus = spoken_focus();
        if (is_stuck_) {
            all.offer = {tr("No move is left."),
                         {tr("Reshuffle"), "reshuffle", tr("Mix the faces so that the board can be won")}};
        }
        return all;
    }

    Commands on_pointer(const Pointer& pointer) override {
        std::optional<std::size_t> tile;
        if (pointer.phase != Pointer::Phase::Leave)
            tile = table_.tile_at(board_.level.tiles, board_.remaining(), pointer.at);
        hovered_ = tile && board_.is_free(*tile) ? tile : std::nullopt;
        if (pointer.phase != Pointer::Phase::Down) return {};
        cursor_.reset();
        return pick(pointer.button == Button::Left ? tile : std::nullopt);
    }

    std::optional<Commands> on_key(const KeyPress& press) override {
        if (press.key == Key::Escape && selected_) return pick(std::nullopt);
        const std::optional<Point> direction = direction_of(press.key);
        const bool confirms = press.key == Key::Enter || press.key == Key::Space;
        if (free_.empty() || (!direction && !confirms && press.character != 'n')) return std::nullopt;
        if (!cursor_) {
            cursor_ = suggested_.empty() ? free_.front() : suggested_.front();
        } else if (confirms) {
            return pick(cursor_);
        } else if (direction) {
            move_cursor(*direction);
        } else {
            const auto next = std::upper_bound(free_.begin(), free_.end(), *cursor_);
            cursor_ = next == free_.end() ? free_.front() : *next;
        }
        return Commands{};
    }

    Box highlight(const std::string& command) override {
        const Take take = std::get<Take>(parse_command(Play::commands(), command));
        suggested_ = {static_cast<std::size_t>(take.first), static_cast<std::size_t>(take.second)};
        return face_of(suggested_.front()).united(face_of(suggested_.back()));
    }

    void mark(const std::vector<Cell>& cells) override { marks_ = cells; }
    Box box_of(Cell cell) const override {
        return table_.face_of(topmost_at(board_.remaining_tiles(), cell));
    }
    std::optional<Box> focus() const override {
        return cursor_ ? std::optional(face_of(*cursor_)) : std::nullopt;
    }

private:
    std::string spoken_focus() const {
        const auto name = [&](std::size_t index) { return what_is_on(*board_.level.tiles[index].face); };
        if (!blockers_.empty()) return tr("not free");
        if (cursor_ && cursor_ != selected_) return name(*cursor_);
        return selected_ ? tr("{face} selected", name(*selected_)) : "";
    }

    Box face_of(std::size_t index) const { return table_.face_of(board_.level.tiles[index].spot); }

    /// A tile that is not free shows what holds it, and one that does not match takes the selection over.
    Commands pick(std::optional<std::size_t> tile) {
        blockers_.clear();
        if (tile && !board_.is_free(*tile)) {
            blockers_ = board_.blockers_of(*tile);
        } else if (tile && selected_ && board_.match(*selected_, *tile)) {
            return {take_command({*selected_, *tile})};
        } else {
            selected_ = tile == selected_ ? std::nullopt : tile;
        }
        return {};
    }

    std::optional<std::size_t> nearest_free(Point to) const {
        const auto remoteness = [&](std::size_t index) {
            const Point way = face_of(index).centre() - to;
            return way.x * way.x + way.y * way.y;
        };
        const auto best = std::min_element(free_.begin(), free_.end(), [&](std::size_t a, std::size_t b) {
            return remoteness(a) < remoteness(b);
        });
        return best == free_.end() ? std::nullopt : std::optional(*best);
    }

    void move_cursor(Point direction) {
        std::vector<Point> places;
        places.reserve(free_.size());
        for (const std::size_t index : free_) places.push_back(face_of(index).centre());
        if (const auto next = next_towards(direction, face_of(*cursor_).centre(), places))
            cursor_ = free_[*next];
    }

    /// The pair meets half way, and vanishes there.
    void draw_flight(Scene& scene, double time) const {
        const Point meeting = (face_of(flying_[0]).centre() + face_of(flying_[1]).centre()) * 0.5;
        const double flown = std::min(1.0, 1.5 * time);
        const double left = std::min(1.0, 3 * (1 - time));
        const double size = 0.5 + 0.5 * left;
        for (const std::size_t index : flying_) {
            const Point from = face_of(index).centre();
            const Point at = from + (meeting - from) * (flown * flown * (3 - 2 * flown));
            draw_tile(scene, Box::around(at, size * tile_width, size * tile_height),
                      board_.level.tiles[index].face, true, left);
        }
    }

    Board board_;
    Table table_;
    Backdrop backdrop_;
    std::vector<std::size_t> free_;
    std::vector<Cell> marks_;
    bool is_stuck_ = false;
    std::vector<std::size_t> flying_;
    Millis taken_at_ = 0;
    // These three are always on free tiles.
    std::optional<std::size_t> hovered_;
    std::optional<std::size_t> cursor_;
    std::optional<std::size_t> selected_;
    std::vector<std::size_t> suggested_;
    std::vector<std::size_t> blockers_;
};

}  // namespace

std::unique_ptr<View> Play::make_view() {
    return std::make_unique<PlayView>();
}

}  // namespace ludolog::mahjong
