#include "tests/support/puzzlescript_reference.hpp"

#include <map>
#include <utility>

#include "domain/core/text.hpp"
#include "domain/games/puzzlescript/engine/engine.hpp"
#include "domain/games/puzzlescript/language/letters.hpp"
#include "domain/games/puzzlescript/language/outline.hpp"
#include "domain/games/puzzlescript/language/script.hpp"
#include "persistence/formats/level_file.hpp"
#include "persistence/journal/checksum.hpp"

namespace ludolog::test {
namespace {

namespace ps = puzzlescript;

/// A whole game as the reference's tests see it. A message is a level too, during which the board before it
/// stays in play, and cannot be won.
class RecordedGame final : private ps::Observer {
public:
    explicit RecordedGame(const std::string& source)
        : outline_(ps::outline_of(source)), script_(ps::compile(ps::with_plain_line_ends(outline_.rules))) {
        for (const ps::Outline::Board& board : outline_.boards) {
            levels_.resize(levels_.size() + board.messages.size());
            levels_.push_back(&board);
        }
        levels_.push_back(nullptr);
    }

    void load(std::size_t index, std::string_view seed) {
        index_ = index;
        const std::vector<ps::Outline::Line>& lines = levels_.at(index)->rows;
        Grid<char32_t> rows(count_characters(lines.front().content), static_cast<int>(lines.size()));
        for (Cell cell; cell.y < rows.height(); ++cell.y) {
            std::string_view row = lines[static_cast<std::size_t>(cell.y)].content;
            char32_t glyph = 0;
            for (cell.x = 0; cell.x < rows.width(); ++cell.x)
                rows[cell] = glyph = row.empty() ? glyph : ps::folded(*take_character(row));
        }
        engine_ = std::make_unique<ps::Engine>(script_.program, rows.width(), rows.height());
        is_last_ = levels_.at(index + 1) == nullptr;
        if (is_last_) engine_->play_past_wins();
        undo_.clear();
        last_ = script_.cells_of(rows);
        is_undoable_ = false;
        go_on_after(engine_->start(ps::Cells(last_), ps::Chance(seed), this));
    }

    void input(const Value& value) {
        constexpr std::array keys{ps::Input::Up, ps::Input::Left, ps::Input::Down, ps::Input::Right,
                                  ps::Input::Action};
        const auto* word = value.get_if<std::string>();
        is_undoable_ = word == nullptr;
        if (word == nullptr)
            return go_on_after(
                engine_->step(keys.at(static_cast<std::size_t>(value.as_number("", 0, 4))), this));
        if (*word == "tick") return go_on_after(engine_->step(ps::Input::Tick, this));
        if (*word == "restart" && script_.syntax.prelude.has_restart)
            return go_on_after(engine_->step(ps::Input::BackToCheckpoint, this));
        if (*word == "undo" && script_.syntax.prelude.has_undo) undo();
    }

    std::string board() const {
        const ps::Cells& cells = engine_->cells();
        std::map<std::string, std::size_t> seen;
        std::string text;
        for (std::uint32_t cell = 0; cell < cells.size(); ++cell) {
            std::vector<std::string_view> names;
            cells.for_each_object(cell,
                                  [&](ps::ObjectId object) { names.emplace_back(script_.name_of(object)); });
            std::sort(names.begin(), names.end());
            std::string mix;
            for (const std::string_view name : names) mix.append(mix.empty() ? "" : " ").append(name);
            const auto [entry, is_new] = seen.emplace(mix, seen.size());
            text.append(is_new ? mix + ":" : "").append(std::to_string(entry->second)) += ',';
            if ((cell + 1) % static_cast<std::uint32_t>(cells.width) == 0) text += '\n';
        }
        return text;
    }

private:
    void go_on_after(const ps::StepResult& result) {
        if (result.is_won && !is_last_) load(index_ + 1, "0");
    }

    void undo() {
        while (!undo_.empty() && undo_.back() == engine_->cells()) undo_.pop_back();
        if (undo_.empty()) return;
        last_ = std::move(undo_.back());
        undo_.pop_back();
        engine_->load({last_, engine_->checkpoint(), engine_->chance()});
    }

    void on_rule(const ps::Rule& /*rule*/, std::span<const std::uint32_t> /*cells*/) override {}
    void on_rules_dropped() override {}
    void on_turn(const Turn& turn) override {
        if ((std::exchange(is_undoable_, false) && turn.has_changed) || turn.has_restarted)
            undo_.push_back(last_);
        if (turn.has_changed) last_ = turn.cells;
    }

    ps::Outline outline_;
    ps::Script script_;
    std::vector<const ps::Outline::Board*> levels_;
    std::size_t index_ = 0;
    bool is_last_ = false;
    std::unique_ptr<ps::Engine> engine_;
    ps::Cells last_;
    std::vector<ps::Cells> undo_;
    bool is_undoable_ = false;
};

std::string checksum_of_board(const Session& play) {
    const Position position = play.position(play.head());
    std::string text;
    for (const Value& row : position.fields.front().value.as_list("")) {
        for (const Value& cell : row.as_list("")) {
            for (const Value& name : cell.as_list("")) text.append(name.as_text("")) += ',';
            if (text.ends_with(',')) text.pop_back();
            text += ';';
        }
        text.back() = '\n';
    }
    text.pop_back();
    return fmt::format("{:08x}", checksum(0, text));
}

/// Numbers are written in every way there.
std::string text_of(const Value& value) {
    if (const auto* text = value.get_if<std::string>()) return *text;
    if (const auto* number = value.get_if<std::int64_t>()) return std::to_string(*number);
    if (const auto* number = value.get_if<double>()) return fmt::format("{}", *number);
    return value.is_null() ? "0" : value.get_if<Value::Numeral>()->spelling;
}

}  // namespace

std::string replay_recording(const Value& recording) {
    RecordedGame game(recording.find("source")->as_text(""));
    game.load(std::stoul(text_of(*recording.find("level"))), text_of(*recording.find("seed")));
    for (const Value& input : recording.find("inputs")->as_list("")) game.input(input);
    return game.board();
}

std::string first_difference(const Value& play, std::string_view game) {
    const Entry entry = LevelFile(std::string(game), ".txt")
                            .read(static_cast<std::size_t>(play.find("level")->as_number("", 0, 10'000)));
    if (!entry.level) return entry.diagnostics.back().message;
    const auto begun =
        entry.game->play(*entry.level, static_cast<Seed>(play.find("seed")->as_number("", 0, 1 << 30)));
    if (!begun) return begun.refusal().reason;
    Session& session = **begun;
    const std::string& moves = play.find("moves")->as_text("");
    const std::vector<std::string_view> boards = split(play.find("boards")->as_text(""), ' ');
    const std::map<char, std::string> commands{{'u', "move up"},    {'d', "move down"}, {'l', "move left"},
                                               {'r', "move right"}, {'x', "action"},    {'t', "tick"}};
    for (std::size_t step = 0; step < boards.size(); ++step) {
        if (const Outcome made = step == 0 ? Done{} : session.execute(commands.at(moves.at(step - 1)), 0);
            !made)
            return fmt::format("Step {}: {}", step, made.refusal().reason);
        if (checksum_of_board(session) != boards[step])
            return fmt::format("Step {} gives another board.", step);
    }
    return session.is_over() == play.find("won")->as_flag("") ? "" : "It ends otherwise.";
}

}  // namespace ludolog::test
