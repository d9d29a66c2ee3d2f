#include "domain/core/text.hpp"
#include "domain/game/grid_view.hpp"
#include "domain/game/real_time.hpp"
#include "domain/games/magnets/art.hpp"
#include "domain/games/magnets/callouts.hpp"
#include "domain/games/magnets/controls.hpp"
#include "domain/games/magnets/play.hpp"
#include "domain/games/magnets/real_board.hpp"

namespace ludolog::magnets {
namespace {

constexpr std::int64_t longest_replay = 60 * std::int64_t{ticks_per_second};
constexpr int puff_ticks = 24;

class PlayView final : public GridView, public RealTime, public RealPieces, public Projectable {
public:
    void show(std::any state, std::optional<Millis> now) override {
        auto next = std::any_cast<Course>(std::move(state));
        const std::int64_t gained = course_ ? next.ticks() - course_->ticks() : 0;
        // Ticks that this view has not run itself, as after a redo, are shown as they happened.
        replayed_from_ = now && gained > 0 && gained <= longest_replay ? course_ : std::nullopt;
        replay_started_ = now.value_or(0);
        if (!course_ || next.runner() != course_->runner()) earlier_ = next.runner();
        course_ = std::move(next);
        unrecorded_ticks_ = 0;
    }

    Scene draw(const Look& look, Millis now) const override {
        if (look.projection == Projection::Calibration) return draw_calibration(course_->level());
        const Millis elapsed = std::max<Millis>(0, now - replay_started_);
        if (elapsed >= replay_length()) {
            return draw_course(*course_,
                               point_of(earlier_) * (1 - fraction_) + point_of(course_->runner()) * fraction_,
                               look);
        }
        Course then = *replayed_from_;
        run_for(then, static_cast<int>(elapsed * ticks_per_second / 1000));
        Scene scene = draw_course(then, point_of(then.runner()), look);
        scene.changes_at(now + frame_length);
        return scene;
    }

    Controls controls() const override {
        Controls all =
            with_cursor(play_controls(course_->level()), [this](Cell cell) { return contents_of(cell); });
        for (const Magnet magnet : all_magnets)
            all.tools.at(static_cast<std::size_t>(magnet)).stock = course_->left_of(magnet);
        if (course_->is_stuck()) {
            all.offer = {tr("The runner is stuck."),
                         {tr("Restart the run"), "retry", tr("T. The magnets stay in place.")}};
        }
        return all;
    }

    Commands on_pointer(const Pointer& pointer) override {
        cursor_.follow(layout(), pointer);
        const auto cell = real_board_ ? std::nullopt : layout().cell_at(pointer.at);
        if (cell && pointer.phase == Pointer::Phase::Drop)
            return {fmt::format("place {}", Placed{*cell, picked_}.words())};
        if (!cell || pointer.phase != Pointer::Phase::Down) return {};
        return pointer.button == Button::Left ? toggle(*cell) : lift_one(*cell);
    }

    std::optional<Commands> on_key(const KeyPress& press) override {
        if (is_waiting() && press.key == Key::Enter) starter_->send_off();
        if (real_board_) return press.key == Key::Character ? std::nullopt : std::optional(Commands{});
        if (cursor_.follow(layout(), press.key)) return Commands{};
        if (press.key == Key::Enter) return toggle(cursor_.use_with_keyboard(layout()));
        if (press.key == Key::Delete) return lift_one(cursor_.use_with_keyboard(layout()));
        return std::nullopt;
    }

    void pick_tool(std::string_view tool) override { picked_ = magnet_of(tool).value_or(picked_); }

    RealBoard pieces() const override { return course_->magnets(); }
    void see(std::optional<RealBoard> board) override {
        if (!board) starter_.reset();
        if (starter_ && board != real_board_) starter_->see(*course_, *real_board_, *board);
        real_board_ = std::move(board);
    }
    Commands catch_up() const override {
        Commands commands = mismatch().commands;
        if (starter_ && starter_->calls_back(*course_)) commands.emplace_back("retry");
        return commands;
    }
    std::string why_ignored() const override { return mismatch().reason; }

    void wait_for_players(bool waits) override {
        if (!waits) starter_.reset();
        if (waits && real_board_ && !starter_) starter_.emplace().see(*course_, *real_board_, *real_board_);
    }
    bool is_waiting() const override { return starter_state() != Starter::State::Running; }
    void set_piece_covered(bool is_covered) override {
        if (starter_) starter_->set_covered(is_covered);
    }
    void show_hint(const Hint* hint) override {
        hint_ = hint == nullptr ? std::nullopt : std::optional(*hint);
    }

    bool can_tick() const override {
        if (is_waiting()) return starter_state() == Starter::State::CountingDown || puff_age(*course_) < 1;
        return !course_->is_won() && !course_->stands_still();
    }
    void set_tick_fraction(double fraction) override { fraction_ = fraction; }
    Box action() const override {
        return Box::around(point_of(course_->runner()), 18 * drawn_cell, 12 * drawn_cell);
    }

    Millis replay_length() const override {
        return replayed_from_ ? (course_->ticks() - replayed_from_->ticks()) * 1000 / ticks_per_second : 0;
    }

    Commands tick() override {
        replayed_from_.reset();
        earlier_ = course_->runner();
        if (starter_ && !starter_->tick(*course_)) {
            ticks_waited_ = std::min(ticks_waited_ + 1, puff_ticks);
            return {};
        }
        // A start in which the runner dies at once would otherwise make a step of every tick.
        const bool has_lived = course_->ticks_since_death() > 0;
        const Fate fate = course_->tick();
        if (fate == Fate::Dead) {
            earlier_ = course_->runner();
            ticks_waited_ = 0;
        }
        ++unrecorded_ticks_;
        const bool ends = (fate == Fate::Dead && (has_lived || starter_)) ||
                          unrecorded_ticks_ == ticks_per_second || !can_tick();
        return ends ? end_stretch() : Commands{};
    }

    Commands end_stretch() override {
        const int ticks = std::exchange(unrecorded_ticks_, 0);
        return ticks == 0 ? Commands{} : Commands{fmt::format("run {}", ticks)};
    }

private:
    std::string contents_of(Cell cell) const {
        std::vector<std::string> names;
        for (const Magnet magnet : all_magnets) {
            if ((course_->magnets()[cell] & bit_of(magnet)) != 0) names.emplace_back(word_for(magnet));
        }
        return names.empty() ? std::string(word_for(course_->level().blocks[cell])) : summary_line(names);
    }

    GridLayout layout() const override { return layout_of(course_->level()); }

    Starter::State starter_state() const {
        return starter_ ? starter_->state(*course_) : Starter::State::Running;
    }

    Mismatch mismatch() const {
        if (!real_board_) return {};
        RealBoard board = *real_board_;
        // A magnet there is a sign to the starter, and no mistake.
        if (starter_) board[course_->door()] = 0;
        return mismatch_of(*course_, board);
    }

    /// From 0 to 1 while there is a puff. It also clears while the runner waits.
    double puff_age(const Course& course) const {
        if (course.deaths() == 0) return 1;
        return static_cast<double>(course.ticks_since_death() + ticks_waited_) / puff_ticks;
    }

    void draw_signs(Scene& scene, const Course& course, const std::vector<Placed>& ignored) const {
        Signs signs(scene, course.level());
        signs.draw_status(course);
        if (course.is_won()) return;
        // Those that last longest come first, so that they keep their places.
        std::vector<Callout> callouts;
        if (const auto start = starter_ ? callout_for(course, *starter_) : std::nullopt)
            callouts.push_back(*start);
        if (hint_) {
            callouts.push_back(callout_for(course, *hint_));
            for (const Cell cell : hint_->cells) draw_hint_mark(scene, box_of(cell));
        }
        for (Callout& callout : callouts_for_ignored(course, ignored)) callouts.push_back(std::move(callout));
        signs.draw_callouts(callouts, *real_board_);
    }

    Scene draw_course(const Course& course, Point feet, const Look& look) const {
        // A play's level never changes, so there is nothing to forget.
        const bool is_fast = course.runner().boost > 0;
        const bool is_projected = look.projection != Projection::None;
        Scene scene = (is_projected ? projected_backdrop_ : backdrop_).under(look, is_fast ? 1 : 0, [&] {
            return draw_level(course.level(), look, is_fast);
        });
        const std::vector<Placed> ignored = mismatch().ignored;
        if (is_projected && real_board_) draw_signs(scene, course, ignored);
        if (is_projected) {
            draw_projected_magnets(scene, course.magnets());
        } else {
            draw_magnets(scene, course.magnets());
        }
        for (const Placed what : ignored) draw_ignored_mark(scene, box_of(what.cell));
        const bool has_pointer = !is_projected && !real_board_;
        if (const auto cell = cursor_.hovered(layout());
            has_pointer && cell && course.magnets()[*cell] == 0 && course.may_place({*cell, picked_})) {
            scene.embed(draw_magnet(bit_of(picked_)), box_of(*cell), 0.4);
        }
        if (const double age = puff_age(course); age < 1)
            draw_puff(scene, point_of(course.last_death()) - Point{0, drawn_cell / 2}, age);
        const Mood worry = course.is_stuck() ? Mood::Stuck : Mood::Hurried;
        draw_runner(scene, course.runner(), feet, course.is_won() ? Mood::Relieved : worry, look);
        if (has_pointer) draw_marks_and_cursor(scene, look);
        return scene;
    }

    Commands toggle(Cell cell) const {
        return {fmt::format("{}{}", has(course_->magnets()[cell], picked_) ? "lift " : "place ",
                            Placed{cell, picked_}.words())};
    }

    Commands lift_one(Cell cell) const {
        for (const Magnet magnet : {picked_, Magnet::Red, Magnet::Yellow, Magnet::Blue, Magnet::Green}) {
            if (has(course_->magnets()[cell], magnet))
                return {fmt::format("lift {}", Placed{cell, magnet}.words())};
        }
        return {};
    }

    /// The recorded state, and the ticks since. Empty only before the first `show`.
    std::optional<Course> course_;
    int unrecorded_ticks_ = 0;
    /// The runner a tick ago. It is drawn between the two, so that any frame rate looks smooth.
    Runner earlier_;
    double fraction_ = 1;
    std::optional<Course> replayed_from_;
    Millis replay_started_ = 0;
    Magnet picked_ = Magnet::Red;
    std::optional<RealBoard> real_board_;
    /// Only with a real board.
    std::optional<Starter> starter_;
    /// Since the last death, as far as its puff lasts.
    int ticks_waited_ = 0;
    std::optional<Hint> hint_;
    /// The screen and the projector are drawn by turns.
    Backdrop projected_backdrop_;
};

}  // namespace

std::unique_ptr<View> Play::make_view() {
    return std::make_unique<PlayView>();
}

}  // namespace ludolog::magnets
