#include <utility>

#include "domain/design/editing/canvas_view_for.hpp"
#include "domain/game/rows.hpp"
#include "domain/games/puzzlescript/art.hpp"
#include "domain/games/puzzlescript/edit.hpp"
#include "domain/games/puzzlescript/language/letters.hpp"
#include "domain/games/puzzlescript/legend.hpp"
#include "domain/games/puzzlescript/starters.hpp"

namespace ludolog::puzzlescript {
namespace {

// A tool is a glyph as a thing's name, or an object's name after a plus sign.

std::optional<std::string> object_of_tool(std::string_view tool) {
    return tool.starts_with('+') ? std::optional<std::string>(tool.substr(1)) : std::nullopt;
}

Mix mix_of_tool(std::string_view tool, const Script& script) {
    if (const std::optional<char32_t> glyph = glyph_of_thing(tool)) return script.mix_of(*glyph);
    const std::optional<SymbolId> symbol = script.syntax.find(object_of_tool(tool).value_or(""));
    return symbol ? script.syntax.symbols[*symbol].objects : Mix();
}

std::vector<Tool> tools_of(const Script& script) {
    std::vector<Tool> tools{select_tool()};
    for (const char32_t glyph : glyphs_in_order(script)) {
        const std::string things = printable(describe(script.mix_of(glyph), script));
        tools.push_back({thing_name(glyph), things,
                         tr("{glyph} in the legend. It replaces all that is in a cell.",
                            in_quotes(spelling_of(glyph, script))),
                         tools.size() == 1 ? tr("Legend") : ""});
    }
    for (ObjectId object = 0; object < script.syntax.objects.size() && !is_sokoban(script); ++object)
        tools.push_back({"+" + script.name_of(object), printable(script.syntax.symbol_of(object).spelling),
                         tr("Adds this to what is in a cell, and the right button takes it out. A new mix "
                            "gets a glyph in the legend."),
                         object == 0 ? tr("Add an object") : ""});
    return tools;
}

class EditView final : public CanvasViewFor<Edit> {
public:
    EditView() : CanvasViewFor(select_tool().id) {}

private:
    const Script& script() const { return *level().source; }
    GridLayout grid() const { return layout_of(level().rows.width(), level().rows.height()); }
    CanvasLayout layout() override { return CanvasLayout::of(grid()); }

    /// A still picture is of the board as a player first sees it, with what the rules add at the start.
    Scene draw_level(const Level& shown, const Look& look) const override {
        const Script& rules = *shown.source;
        const Region whole{{}, shown.rows.width(), shown.rows.height()};
        const bool is_started = look.is_still && rules.program.runs_rules_at_start && !rules.has_errors();
        Scene scene = draw_board(
            is_started ? Situation::start(std::make_shared<const Level>(shown), 0).cells() : shown.cells(),
            whole, rules);
        const Colour ink = rules.syntax.prelude.text;
        for (const Cell cell :
             shown.rows.cells_where([&](Cell each) { return !rules.glyphs.contains(shown.rows[each]); }))
            scene.write(printable(spelt(shown.rows[cell])), grid().box_of(cell),
                        {.size = 22, .colour = ink, .align = Align::Centre, .bold = true});
        if (!look.is_still) draw_lines(scene, ink);
        return scene;
    }

    /// Between the cells, and more boldly between the screens of a game that flicks from one to the next.
    void draw_lines(Scene& scene, Colour ink) const {
        const Prelude& prelude = script().syntax.prelude;
        const Box board = grid().board();
        std::array<Path, 2> lines;
        const GridSize screen = prelude.flicks ? *prelude.screen : GridSize{max_side, max_side};
        for (int x = 1; x < grid().columns; ++x)
            lines.at(x % screen.width == 0 ? 1 : 0)
                .move_to({box_of({x, 0}).x, board.y})
                .line_to({box_of({x, 0}).x, board.bottom()});
        for (int y = 1; y < grid().rows; ++y)
            lines.at(y % screen.height == 0 ? 1 : 0)
                .move_to({board.x, box_of({0, y}).y})
                .line_to({board.right(), box_of({0, y}).y});
        scene.stroke(std::move(lines[0].add(Path::rectangle(board))), ink.faded(0.1), 0.8, Cap::Flat);
        scene.stroke(std::move(lines[1]), ink.faded(0.7), 3, Cap::Flat);
    }

    void draw_over(Scene& scene, const std::optional<Level>& /*preview*/, const Look& look) const override {
        draw_marks(scene, grid(), marks());
        const std::optional<Cell> cell = uses_own_tool() ? cursor().hovered() : std::nullopt;
        if (!cell) return;
        if (stroke_.empty()) draw_ghost(scene, {tool(), *cell}, look);
        cursor().draw(scene, look);
    }

    void draw_thing(Scene& scene, const Thing& thing, const Look& /*look*/) const override {
        draw_mix(scene, mix_of_tool(thing.name, script()), script(), box_of(thing.cell),
                 !object_of_tool(thing.name), uses_own_tool() ? 0.6 : 0.85);
    }

    std::string name_of_thing(const Thing& thing) const override {
        const Mix mix = mix_of_tool(thing.name, script());
        return printable(mix.empty() ? thing.name : describe(mix, script()));
    }

    std::string tool_for(const Thing* thing) override {
        return thing == nullptr ? thing_name(blank_glyph(script()).value_or(U'.')) : thing->name;
    }

    /// Rows, as in the game's file.
    std::string text_of(const Drawing& clip) const override {
        std::string text;
        for (const std::string& row : write_rows(Edit::redrawn(level(), clip)->rows, [&](char32_t glyph) {
                 return spelling_of(glyph, script());
             }))
            text += row + "\n";
        return text;
    }

    std::optional<Drawing> clip_in(std::string_view text) const override {
        std::vector<std::string_view> rows = split(text, '\n');
        std::erase_if(rows, [](std::string_view row) { return trimmed(row).empty(); });
        const std::optional<char32_t> blank = blank_glyph(script());
        Drawing clip{{0, static_cast<int>(std::min<std::size_t>(rows.size(), max_side + 1))}};
        for (Cell cell; cell.y < clip.size.height; ++cell.y) {
            std::string_view row = rows[static_cast<std::size_t>(cell.y)];
            // A Sokoban row may start with its floor.
            row = is_sokoban(script()) ? row.substr(0, row.find_last_not_of(" \t\r") + 1) : trimmed(row);
            for (cell.x = 0; !row.empty() && cell.x <= max_side; ++cell.x) {
                const char32_t glyph = folded(take_character(row).value_or(0));
                const bool is_blank =
                    glyph == blank || (is_sokoban(script()) && (glyph == ' ' || glyph == '_'));
                if (!is_blank && !script().glyphs.contains(glyph)) return std::nullopt;
                if (!is_blank) clip.things.push_back({thing_name(glyph), cell});
            }
            clip.size.width = std::max(clip.size.width, cell.x);
        }
        return clip;
    }

    Controls own_controls() const override {
        return {.rules = {tr("Paint with a glyph of the legend, or add single objects to what is there. The "
                             "right button erases."),
                          tr("Keys: arrows move, Space paints, Delete erases.")},
                .tools = tools_of(script()),
                .draw_icon = [source = level().source](std::string_view tool, const Look& /*look*/) {
                    Scene icon(40, 40);
                    draw_mix(icon, mix_of_tool(tool, *source), *source, icon.box(), true);
                    return icon;
                }};
    }

    Commands on_own_pointer(const Pointer& pointer) override {
        const std::optional<Cell> cell = cursor().hovered();
        if (pointer.phase == Pointer::Phase::Drop)
            return cell ? drawn(command_for({*cell}, false)) : Commands{};
        if (pointer.phase == Pointer::Phase::Down) {
            stroke_ = cell ? std::vector{reached_ = *cell} : std::vector<Cell>();
            is_erasing_ = pointer.button == Button::Right;
        } else if (pointer.phase == Pointer::Phase::Leave) {
            stroke_.clear();
        } else if (!stroke_.empty()) {
            for (const Cell passed :
                 cells_between(std::exchange(reached_, cursor().cell()), cursor().cell())) {
                if (std::find(stroke_.begin(), stroke_.end(), passed) == stroke_.end())
                    stroke_.push_back(passed);
            }
        }
        if (pointer.phase != Pointer::Phase::Up || stroke_.empty()) return {};
        return drawn(command_for(std::exchange(stroke_, {}), is_erasing_));
    }

    std::optional<Commands> on_own_key(const KeyPress& press) override {
        if (press.key != Key::Space && press.key != Key::Enter && press.key != Key::Delete)
            return std::nullopt;
        return drawn(command_for({cursor().use_with_keyboard()}, press.key == Key::Delete));
    }

    std::string command_for(const std::vector<Cell>& cells, bool erases) const {
        if (const std::optional<std::string> object = object_of_tool(tool()))
            return fmt::format("{} {} {}", erases ? "remove" : "add", *object, as_words(cells));
        const std::optional<char32_t> glyph = glyph_of_thing(tool());
        if (erases || !glyph) return fmt::format("erase {}", as_words(cells));
        return fmt::format("paint {} {}", spelt(*glyph), as_words(cells));
    }

    std::optional<std::string> own_stroke() const override {
        return stroke_.empty() ? std::nullopt : std::optional(command_for(stroke_, is_erasing_));
    }

    bool abandon_own_stroke() override { return !std::exchange(stroke_, {}).empty(); }
    bool grabs_things() const override { return false; }
    std::optional<Drawing> brush() const override { return Drawing{{1, 1}, {{tool(), {}}}}; }

    std::optional<std::string> own_shape(const Stroke& /*stroke*/, const Area& area) const override {
        const Grid<std::uint8_t> mask = area.mask(canvas().drawing.size);
        const std::vector<Cell> cells = mask.cells_where([&](Cell cell) { return mask[cell] != 0; });
        return cells.empty() ? "" : command_for(cells, false);
    }

    std::vector<Cell> stroke_;
    Cell reached_;
    bool is_erasing_ = false;
};

}  // namespace

std::unique_ptr<View> Edit::make_view() {
    return std::make_unique<EditView>();
}

}  // namespace ludolog::puzzlescript
