#include <cmath>
#include <utility>

#include "domain/game/real_time.hpp"
#include "domain/games/puzzlescript/art.hpp"
#include "domain/games/puzzlescript/controls.hpp"
#include "domain/games/puzzlescript/play.hpp"
#include "domain/games/puzzlescript/step_record.hpp"
#include "domain/scene/text_layout.hpp"

namespace ludolog::puzzlescript {
namespace {

/// Messages stand under the board, so that they never hold up a move. Their room is the same throughout a
/// play.
class MessageBand {
public:
    MessageBand(const Level& level, double width)
        : width_(width - 2 * margin), size_(std::clamp(width / 26, 11.0, 40.0)) {
        int lines = std::max(lines_for(level.captions.messages), lines_for(level.captions.closing));
        for (const std::string& message : level.source->program.messages)
            lines = std::max(lines, lines_for({message}));
        lines_ = std::min(lines, most_lines);
    }

    double height() const { return lines_ == 0 ? 0 : lines_ * size_ * line_spacing + margin / 2; }

    void draw(Scene& scene, const std::vector<std::string>& messages, Colour colour) const {
        // What is too long is set smaller.
        const double scale = std::min(1.0, std::sqrt(1.0 * lines_ / std::max(1, lines_for(messages))));
        const double room = height() - margin / 2;
        scene.write(printable(sentences(messages)),
                    {margin, scene.height() - height() - margin / 4, width_, room + 1},
                    {.size = size_ * scale, .colour = colour, .align = Align::Centre, .wrapped = true});
    }

private:
    static constexpr double margin = 20;
    static constexpr int most_lines = 6;

    int lines_for(const std::vector<std::string>& messages) const {
        constexpr double ems_for_a_character = 0.62;
        return static_cast<int>(
            std::ceil(count_characters(sentences(messages)) * size_ * ems_for_a_character / width_));
    }

    double width_;
    double size_;
    int lines_ = 0;
};

class PlayView : public View, public RuleTracing {
public:
    explicit PlayView(const Situation& start) : situation_(start) {
        const GridSize screen = prelude().screen.value_or(GridSize{max_side, max_side});
        screen_ = {
            {}, std::min(screen.width, start.cells().width), std::min(screen.height, start.cells().height)};
        size_ = {screen_.width, screen_.height};
    }

    void show(std::any state, std::optional<Millis> now) override {
        Situation next = std::any_cast<Situation>(std::move(state));
        const bool follows =
            now && next.before && next.before->cells == situation_.cells() && next.moves >= situation_.moves;
        situation_ = std::move(next);
        screen_ = screen_of(situation_).value_or(screen_);
        record_.reset();
        started_at_ = follows && (situation_.script().program.effects & Again) != 0 ? now : std::nullopt;
    }

    Scene draw(const Look& look, Millis now) const override {
        const Cells* cells = &situation_.cells();
        if (look.is_still)
            return with_marks(draw_board(*cells, {{}, cells->width, cells->height}, situation_.script()), {});
        const Millis interval = std::max<Millis>(frame_length, prelude().again_interval);
        const Millis frame = started_at_ ? std::max<Millis>(0, now - *started_at_) / interval : 0;
        const bool is_under_way = started_at_ && frame < std::ssize(record().frames());
        if (is_under_way) cells = &record().frames()[static_cast<std::size_t>(frame)];

        // The last screen of a row or a column may be cut short.
        const Scene frame_of_screen = layout_of(size_.width, size_.height).empty_scene();
        const MessageBand band(*situation_.level, frame_of_screen.width());
        Scene scene = draw_board(*cells, screen_, situation_.script(),
                                 {frame_of_screen.width(), frame_of_screen.height() + band.height()});
        if (is_under_way) scene.changes_at(*started_at_ + (frame + 1) * interval);
        // A level's own message often says how to play it, so it stays, more quietly.
        if (situation_.messages.empty()) {
            band.draw(scene, situation_.level->captions.messages, prelude().text.faded(0.6));
        } else {
            band.draw(scene, situation_.messages, prelude().text);
        }
        return with_marks(std::move(scene), screen_.corner);
    }

    Controls controls() const override {
        Controls all = play_controls(situation_.script());
        const std::vector<Cell> players = situation_.players();
        std::vector<std::string> spoken{printable(sentences(situation_.messages))};
        if (!players.empty()) spoken.push_back(describe(players.front()));
        all.spoken_focus = summary_line(spoken);
        return all;
    }

    /// A swipe gives its own direction, and a click the one from the player.
    Commands on_pointer(const Pointer& pointer) override {
        if (pointer.phase == Pointer::Phase::Down && pointer.button == Button::Left) pressed_at_ = pointer.at;
        if (pointer.phase == Pointer::Phase::Down || pointer.phase == Pointer::Phase::Move) return {};
        const std::optional<Point> from = std::exchange(pressed_at_, std::nullopt);
        if (!from || pointer.phase != Pointer::Phase::Up) return {};
        const double reach = box_of({}).width / 2;
        const auto is_short = [&](Point way) { return std::max(std::abs(way.x), std::abs(way.y)) <= reach; };
        Point way = pointer.at - *from;
        if (is_short(way))
            way = pointer.at -
                  focus()
                      .value_or(box_of(screen_.corner + Cell{screen_.width / 2, screen_.height / 2}))
                      .centre();
        if (is_short(way)) return prelude().has_action ? Commands{command_of(Input::Action)} : Commands{};
        if (std::abs(way.x) > std::abs(way.y)) return {command_of(way.x < 0 ? Input::Left : Input::Right)};
        return {command_of(way.y < 0 ? Input::Up : Input::Down)};
    }

    std::optional<Commands> on_key(const KeyPress& /*press*/) override { return std::nullopt; }
    void mark(const std::vector<Cell>& cells) override { marks_ = cells; }
    Box box_of(Cell cell) const override {
        return layout_of(size_.width, size_.height).box_of(cell - screen_.corner);
    }

    std::optional<Box> focus() const override {
        const std::vector<Cell> players = situation_.players();
        return players.empty() ? std::nullopt : std::optional(box_of(players.front()));
    }

    std::vector<FiredRule> fired_rules() const override { return record().rules(); }

protected:
    const Situation& situation() const { return situation_; }
    const Prelude& prelude() const { return situation_.script().syntax.prelude; }
    Millis animation_length() const {
        return started_at_ ? std::ssize(record().frames()) * prelude().again_interval : 0;
    }

private:
    const StepRecord& record() const {
        if (!record_) record_.emplace(situation_);
        return *record_;
    }

    Scene with_marks(Scene scene, Cell corner) const {
        std::vector<Cell> marks;
        const GridLayout layout = layout_of(situation_.cells().width, situation_.cells().height);
        for (const Cell cell : marks_) {
            if (scene.box().contains(layout.box_of(cell - corner).centre())) marks.push_back(cell - corner);
        }
        draw_marks(scene, layout, marks);
        return scene;
    }

    Situation situation_;
    /// It stays where it is when the player is gone.
    Region screen_;
    GridSize size_;
    mutable std::optional<StepRecord> record_;
    std::optional<Millis> started_at_;
    std::optional<Point> pressed_at_;
    std::vector<Cell> marks_;
};

/// For a game with a `realtime_interval`. Each of its ticks is a step, so nothing runs ahead of the session.
class RunningView final : public PlayView, public RealTime {
public:
    using PlayView::PlayView;

    void show(std::any state, std::optional<Millis> now) override {
        PlayView::show(std::move(state), now);
        // Time stands still during the turns of `again`.
        owed_ = std::min(owed_, animation_length() > 0 ? -static_cast<double>(animation_length()) : owed_);
    }

    bool can_tick() const override { return !situation().is_won; }
    bool starts_with_a_move() const override { return true; }

    Commands tick() override {
        owed_ += 1000.0 / ticks_per_second;
        if (owed_ < *prelude().tick_interval) return {};
        owed_ = std::fmod(owed_, *prelude().tick_interval);
        return {command_of(Input::Tick)};
    }

    Commands end_stretch() override { return {}; }
    void set_tick_fraction(double /*fraction*/) override {}
    Box action() const override { return focus().value_or(box_of({})); }
    Millis replay_length() const override { return 0; }

private:
    double owed_ = 0;
};

}  // namespace

std::unique_ptr<View> Play::make_view(const Situation& start) {
    if (start.script().syntax.prelude.tick_interval) return std::make_unique<RunningView>(start);
    return std::make_unique<PlayView>(start);
}

}  // namespace ludolog::puzzlescript
