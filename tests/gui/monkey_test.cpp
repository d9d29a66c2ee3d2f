#include <cstdlib>

#include <gmock/gmock.h>

#include "domain/core/text.hpp"
#include "domain/games/registry.hpp"
#include "persistence/journal/decoding.hpp"
#include "persistence/text/json.hpp"
#include "tests/gui/window_test.hpp"
#include "workbench/model/opening.hpp"

namespace ludolog::workbench {
namespace {

using namespace testing;

/// Random gestures, sent as events to the real board. LUDOLOG_GESTURES asks for more of them.
class Monkey : public WindowTest, public WithParamInterface<std::string> {
protected:
    /// Mostly on the level, or near the last point: a small level fills little of the panel.
    wxPoint next_point() {
        const BoardPanel& board = page().board();
        const wxSize size = board.GetClientSize();
        const int roll = random.below(8);
        wxPoint point{random.below(size.x), random.below(size.y)};
        if (roll < 4) {
            const Scene level = tab().player().view().draw({}, 0);
            point = board.ScreenToClient(board.screen_point_of(Point{
                level.width() * random.below(1000) / 1000, level.height() * random.below(1000) / 1000}));
        } else if (roll < 7) {
            point = at + wxPoint{random.below(121) - 60, random.below(121) - 60};
        }
        return {std::clamp(point.x, 0, size.x - 1), std::clamp(point.y, 0, size.y - 1)};
    }

    void mouse(const wxEventType& type) {
        wxMouseEvent event(type);
        if (type == wxEVT_MOTION) at = next_point();
        event.SetPosition(at);
        event.SetShiftDown(random.below(6) == 0);
        event.SetAltDown(random.below(12) == 0);
        page().board().ProcessWindowEvent(event);
    }

    void key() {
        constexpr std::array codes{WXK_LEFT,   WXK_RIGHT, WXK_UP,     WXK_DOWN,
                                   WXK_RETURN, WXK_SPACE, WXK_DELETE, WXK_ESCAPE};
        constexpr std::string_view letters = "ADSEHHHMNUCVRT1234BLFIXYZ";
        wxKeyEvent event(wxEVT_KEY_DOWN);
        event.m_keyCode = codes.at(random.index_below(codes.size()));
        if (random.below(2) == 0) {
            const auto letter = static_cast<unsigned char>(letters[random.index_below(letters.size())]);
            event.m_keyCode = letter;
            event.m_rawCode = letter;
        }
        event.SetShiftDown(random.below(4) == 0);
        page().board().ProcessWindowEvent(event);
    }

    /// What the palette, the options, the toolbar and the Edit menu do.
    void use_editing_tools() {
        auto& player = tab().player();
        const Controls controls = player.controls();
        const int roll = random.below(10);
        if (roll < 3 && !controls.tools.empty()) {
            const bool selects = roll == 0 && player.can_paste();
            player.pick_tool(selects ? "select"
                                     : controls.tools[random.index_below(controls.tools.size())].id);
        } else if (roll < 5 && !controls.options.empty()) {
            player.choose_option(controls.options[random.index_below(controls.options.size())].id);
        } else if ((roll == 9 || !player.can_paste()) && tab().document().mode() == Mode::Edit &&
                   !controls.actions.empty()) {
            player.run({random.pick(controls.actions).command});
        } else if (roll < 6) {
            clipboard = player.copy().value_or(clipboard);
            player.paste(clipboard);
        } else {
            player.perform(
                static_cast<EditAction>(random.below(static_cast<int>(EditAction::TurnAnticlockwise) + 1)));
        }
    }

    void drag_at_random() {
        const int roll = random.below(10);
        std::pair button(wxEVT_LEFT_DOWN, wxEVT_LEFT_UP);
        if (roll < 3)
            button = roll == 0 ? std::pair(wxEVT_MIDDLE_DOWN, wxEVT_MIDDLE_UP)
                               : std::pair(wxEVT_RIGHT_DOWN, wxEVT_RIGHT_UP);
        mouse(wxEVT_MOTION);
        mouse(button.first);
        for (int moves = random.below(4); moves > 0; --moves) {
            if (const int meanwhile = random.below(12); meanwhile < 3) {
                key();
            } else if (meanwhile == 3) {
                use_editing_tools();
            } else {
                mouse(wxEVT_MOTION);
            }
        }
        mouse(button.second);
    }

    void gesture() {
        const int roll = random.below(100);
        if (roll < 42) {
            drag_at_random();
        } else if (roll < 62) {
            use_editing_tools();
        } else if (roll < 85) {
            key();
        } else if (roll < 92) {
            tab().player().run({roll < 89 ? "undo" : "redo"});
        } else if (roll < 95) {
            tab().playback().nudge(random.below(7) - 4);
        } else if (roll < 97) {
            tab().go_to(
                roll == 95 ? 0 : static_cast<StepId>(random.index_below(tab().session().tree().steps() + 1)));
        } else {
            switch_mode(frame->workspace(), tab(),
                        tab().document().mode() == Mode::Edit ? Mode::Play : Mode::Edit);
        }
    }

    void expect_the_journal_to_replay_to_the_screen() {
        tab().go_to_shown_step();
        tab().document().journals().flush();
        const Session& shown = tab().session();
        bool is_found = shown.tree().records().empty();
        for (const fs::path& path : find_level_files(home.path())) {
            const auto replayed =
                path.extension() == ".ludolog" ? decode_journal(read_file(path)).session : nullptr;
            if (!replayed || replayed->tree().records() != shown.tree().records()) continue;
            is_found = true;
            EXPECT_EQ(to_json_line(replayed->position(replayed->head()).fields),
                      to_json_line(tab().player().position().fields));
        }
        EXPECT_TRUE(is_found);
    }

    Random random{7};
    wxPoint at;
    std::string clipboard;
};

TEST_P(Monkey, CrashesNothingAndTheJournalReplaysToWhatIsOnScreen) {
    const char* const asked = std::getenv("LUDOLOG_GESTURES");
    const std::int64_t gestures = parse_integer(asked == nullptr ? "" : asked).value_or(150);
    const fs::path sample = find_level_files(test::source_folder() / "samples" / GetParam()).front();
    open_level(frame->workspace(), home.put(sample.filename().string(), read_file(sample)), 0);
    take_keyboard();
    for (std::int64_t done = 1; done <= gestures; ++done) {
        // Chance alone may keep to one mode for most of a short run.
        if (done % 50 == 1) switch_mode(frame->workspace(), tab(), done % 100 == 1 ? Mode::Edit : Mode::Play);
        gesture();
        tab().player().dismiss_result();
        if (done % 25 == 0) eventually([rounds = 0]() mutable { return ++rounds > 1; });
        if (done % 500 == 0 || done == gestures) expect_the_journal_to_replay_to_the_screen();
    }
    switch_mode(frame->workspace(), tab(), Mode::Edit);
    EXPECT_GT(tab().session().tree().steps(), 5U);
}

INSTANTIATE_TEST_SUITE_P(EachGame, Monkey, ValuesIn(game_names()));

}  // namespace
}  // namespace ludolog::workbench
