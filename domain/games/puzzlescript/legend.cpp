#include "domain/games/puzzlescript/legend.hpp"

#include "domain/core/text.hpp"
#include "domain/games/puzzlescript/language/letters.hpp"
#include "domain/games/puzzlescript/starters.hpp"

namespace ludolog::puzzlescript {

std::vector<char32_t> glyphs_in_order(const Script& script) {
    std::vector<char32_t> glyphs;
    for (const auto& [glyph, symbol] : script.glyphs) {
        if (can_be_glyph(glyph)) glyphs.push_back(glyph);
    }
    std::sort(glyphs.begin(), glyphs.end(),
              [&](char32_t a, char32_t b) { return script.glyphs.at(a) < script.glyphs.at(b); });
    return glyphs;
}

std::optional<char32_t> blank_glyph(const Script& script) {
    std::optional<char32_t> blank;
    for (const char32_t glyph : glyphs_in_order(script)) {
        const Mix mix = script.mix_of(glyph);
        if (mix.size() != 1 || !script.is_in_background(mix.front())) continue;
        if (!blank || glyph == '.') blank = glyph;
    }
    return blank;
}

std::string describe(const Mix& mix, const Script& script) {
    std::vector<std::string> names;
    for (auto object = mix.rbegin(); object != mix.rend(); ++object)
        names.push_back(script.syntax.symbol_of(*object).spelling);
    return list_all(names);
}

Legend::Legend(const Level& level)
    : script_(*level.source), background_(script_.usual_background(level.rows)) {
    for (const char32_t glyph : glyphs_in_order(script_))
        glyphs_.emplace(without_usual_background(script_.mix_of(glyph)), glyph);
    taken_.assign(level.rows.begin(), level.rows.end());
}

Mix Legend::without_usual_background(Mix mix) const {
    std::sort(mix.begin(), mix.end());
    if (background_) std::erase(mix, *background_);
    return mix;
}

/// It goes by the meaning, so that two people who add different entries seldom take the same glyph.
std::optional<char32_t> Legend::free_glyph(const std::string& meaning) const {
    // None of these starts a comment, a divider or a word of the rules.
    constexpr std::u32string_view plain = U"abcdefghijklmnopqrstuwxyz0123456789!$%&*?@~:;/_";
    constexpr char32_t first_accented = 0xE0;
    constexpr char32_t last_accented = 0x17E;
    const auto is_free = [&](char32_t glyph) {
        return folded(glyph) == glyph && !script_.syntax.find(spelt(glyph)) &&
               taken_.find(glyph) == std::u32string::npos;
    };
    std::size_t start = 0;
    for (const char byte : meaning) start = (start * 31 + static_cast<unsigned char>(byte)) % plain.size();
    for (std::size_t step = 0; step < plain.size(); ++step) {
        if (const char32_t glyph = plain[(start + step) % plain.size()]; is_free(glyph)) return glyph;
    }
    for (char32_t glyph = first_accented; glyph <= last_accented; ++glyph) {
        if (is_free(glyph)) return glyph;
    }
    return std::nullopt;
}

Result<char32_t> Legend::glyph_for(Mix mix) {
    mix = without_usual_background(std::move(mix));
    if (const auto known = glyphs_.find(mix); known != glyphs_.end()) return known->second;
    const Mix named = mix.empty() && background_ ? Mix{*background_} : mix;
    if (is_sokoban(script_))
        return Refusal{tr("A Sokoban board cannot have {things} in one cell.", describe(named, script_))};
    if (named.empty() || !script_.syntax.legend_end)
        return Refusal{tr("That needs a new glyph. Mend the errors in the rules first.")};
    std::string meaning;
    for (auto object = named.rbegin(); object != named.rend(); ++object)
        meaning.append(meaning.empty() ? "" : " and ").append(script_.syntax.symbol_of(*object).spelling);
    const std::optional<char32_t> glyph = free_glyph(meaning);
    if (!glyph)
        return Refusal{
            tr("No glyph is left for {things}. Add one to the LEGEND yourself.", describe(named, script_))};
    entries_.push_back(fmt::format("{} = {}", spelt(*glyph), meaning));
    taken_ += *glyph;
    return glyphs_[mix] = *glyph;
}

Result<char32_t> Legend::blank() {
    const std::optional<char32_t> usual = blank_glyph(script_);
    if (usual && without_usual_background(script_.mix_of(*usual)).empty()) return *usual;
    return glyph_for({});
}

int Legend::line() const {
    const std::string_view above =
        std::string_view(script_.text).substr(0, script_.syntax.legend_end.value_or(0));
    return 1 + static_cast<int>(std::count(above.begin(), above.end(), '\n'));
}

}  // namespace ludolog::puzzlescript
