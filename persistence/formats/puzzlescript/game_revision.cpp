#include "domain/core/text.hpp"
#include "domain/games/puzzlescript/language/letters.hpp"
#include "persistence/formats/puzzlescript/game_file.hpp"
#include "persistence/formats/puzzlescript/text_edits.hpp"

namespace ludolog::puzzlescript {
namespace {

class GameRevision {
public:
    explicit GameRevision(const Revision& revision)
        : outline_(outline_of(revision.text)),
          board_(outline_.boards.at(revision.index)),
          before_(revision.before.as<Level>()),
          after_(revision.after.as<Level>()),
          edits_(revision.text) {
        for (const Outline::Board& board : outline_.boards) note_spellings(board);
        note_spellings(board_);
    }

    std::string run() {
        if (before_.source != after_.source) {
            check_other_boards();
            edits_.replace_exactly(outline_.rules, with_line_ends_as_in(outline_.rules, after_.source->text));
        }
        edits_.insert_before(board_.top, revise_messages(board_.messages, after_.captions.messages));
        revise_directives();
        revise_rows();
        if (&board_ == &outline_.boards.back()) {
            const std::string rest = revise_messages(outline_.closing, after_.captions.closing);
            if (!rest.empty()) edits_.add_lines_after(board_.block, "\n" + rest);
        } else if (!after_.captions.closing.empty()) {
            throw BadInput("refused", tr("Only a game's last level can have a closing message."));
        }
        return edits_.result();
    }

private:
    /// The file must go on compiling.
    void check_other_boards() const {
        const auto is_lost = [&](char32_t glyph) {
            return before_.source->glyphs.contains(glyph) && !after_.source->glyphs.contains(glyph);
        };
        for (const Outline::Board& board : outline_.boards) {
            for (const Outline::Line& row : board.rows) {
                for (std::string_view rest = row.content; &board != &board_ && !rest.empty();) {
                    if (const char32_t glyph = take_character(rest).value_or(0); is_lost(folded(glyph)))
                        throw BadInput("refused", tr("Another level still has {glyph}, in the row {row}. "
                                                     "Keep it in the LEGEND until no level has it.",
                                                     in_quotes(spelt(glyph)), in_quotes(row.content)));
                }
            }
        }
    }

    /// A painted glyph gets the letter case that its board has for it, or else the file.
    void note_spellings(const Outline::Board& board) {
        for (const Outline::Line& row : board.rows) {
            for (std::string_view rest = row.content; !rest.empty();) {
                const char32_t glyph = take_character(rest).value_or(0);
                spellings_[folded(glyph)] = glyph;
            }
        }
    }

    /// Gives the new lines, if there are no old ones to put them after.
    std::string revise_messages(const std::vector<Outline::Line>& lines,
                                const std::vector<std::string>& messages) {
        for (std::size_t index = 0; index < lines.size(); ++index) {
            const auto [whole, content] = lines[index];
            if (index >= messages.size()) {
                // It may be all that parts two boards.
                edits_.replace(whole, index == 0 && whole.data() == board_.block.data() ? "\n" : "");
            } else if (content != messages[index]) {
                edits_.replace(content, (content.empty() ? " " : "") + messages[index]);
            }
        }
        std::string added;
        for (std::size_t index = lines.size(); index < messages.size(); ++index)
            added += message_line(messages[index]);
        if (lines.empty()) return added;
        edits_.add_lines_after(lines.back().whole, added);
        return {};
    }

    void revise_directives() {
        std::vector<std::string> wanted = directives_of(after_);
        for (const auto [whole, content] : board_.directives) {
            Level own;
            take_directive(content, own);
            const std::vector<std::string> meant = directives_of(own);
            const std::string verb = lower_case(content.substr(0, content.find_first_of(" \t\r\n")));
            const auto found = std::find_if(wanted.begin(), wanted.end(), [&](const std::string& each) {
                return CommandReader(each).verb() == verb;
            });
            if (found == wanted.end()) {
                edits_.replace(whole, "");
                continue;
            }
            if (meant != std::vector{*found}) edits_.replace(content, *found);
            wanted.erase(found);
        }
        for (const std::string& directive : wanted)
            edits_.insert_before(board_.rows.front().whole, directive_line(directive));
    }

    std::string spelling(char32_t glyph) const {
        const auto known = spellings_.find(glyph);
        return known == spellings_.end() ? spelling_of(glyph, *after_.source) : spelt(known->second);
    }

    /// `old` is how the row was written, and each glyph that stays keeps its letter case.
    std::string row_text(int y, std::string_view old) const {
        std::string text;
        for (int x = 0; x < after_.rows.width(); ++x) {
            const char32_t was = old.empty() ? 0 : take_character(old).value_or(0);
            const char32_t glyph = after_.rows[Cell{x, y}];
            text += folded(was) == glyph ? spelt(was) : spelling(glyph);
        }
        return text;
    }

    bool is_row_kept(int y) const {
        const int width = before_.rows.width();
        return width == after_.rows.width() &&
               std::equal(&before_.rows[Cell{0, y}], &before_.rows[Cell{0, y}] + width,
                          &after_.rows[Cell{0, y}]);
    }

    void revise_rows() {
        for (int y = 0; y < before_.rows.height(); ++y) {
            const auto [whole, content] = board_.rows[static_cast<std::size_t>(y)];
            if (y < after_.rows.height()) {
                if (!is_row_kept(y)) edits_.replace(content, row_text(y, content));
            } else {
                // A comment beside it stays.
                edits_.replace(trimmed(whole) == content ? whole : content, "");
            }
        }
        std::string added;
        for (int y = before_.rows.height(); y < after_.rows.height(); ++y)
            added.append(row_text(y, {})) += '\n';
        edits_.add_lines_after(board_.block, added);
    }

    Outline outline_;
    const Outline::Board& board_;
    const Level& before_;
    const Level& after_;
    TextEdits edits_;
    std::map<char32_t, char32_t> spellings_;
};

}  // namespace

std::string revise_game(const Revision& revision, const std::string& /*written*/) {
    return GameRevision(revision).run();
}

}  // namespace ludolog::puzzlescript
