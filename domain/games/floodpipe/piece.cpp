#include "domain/games/floodpipe/piece.hpp"

#include "domain/core/message.hpp"

namespace ludolog::floodpipe {
namespace {

using Spellings = std::array<std::string_view, all_sides>;
constexpr Spellings light{"#", "╵", "╶", "└", "╷", "│", "┌", "├", "╴", "┘", "─", "┴", "┐", "┤", "┬"};
constexpr Spellings heavy{"#", "╹", "╺", "┗", "╻", "┃", "┏", "┣", "╸", "┛", "━", "┻", "┓", "┫", "┳"};
constexpr Spellings rounded{"", "", "", "╰", "", "", "╭", "", "", "╯", "", "", "╮", "", ""};
constexpr Spellings words{"wall", "", "end", "", "", "", "curve", "", "", "", "straight", "", "", "", "tee"};

std::optional<Piece> find(const Spellings& spellings, std::string_view text) {
    for (Piece piece = 0; piece < all_sides && !text.empty(); ++piece) {
        // The last byte tells the glyphs apart, and a pack has very many.
        if (spellings[piece].ends_with(text.back()) && spellings[piece] == text) return piece;
    }
    return std::nullopt;
}

}  // namespace

std::string_view name_of(Kind kind) {
    // Translators: FloodPipe's pieces, as they stand inside a sentence.
    constexpr std::array names{tr_later("wall"), tr_later("end piece"), tr_later("straight"),
                               tr_later("curve"), tr_later("T-piece")};
    return translated(names.at(static_cast<std::size_t>(kind)));
}

std::string_view glyph_of(Piece piece) {
    return light[piece];
}

std::optional<Piece> piece_of_glyph(std::string_view glyph) {
    for (const Spellings* spellings : {&light, &heavy, &rounded}) {
        if (const auto piece = find(*spellings, glyph)) return piece;
    }
    return std::nullopt;
}

std::optional<Piece> piece_of_word(std::string_view word) {
    const auto named = find(words, word);
    return named ? named : piece_of_glyph(word);
}

}  // namespace ludolog::floodpipe
