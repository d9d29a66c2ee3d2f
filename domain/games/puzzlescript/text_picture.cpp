#include "domain/games/puzzlescript/text_picture.hpp"

#include "domain/core/text.hpp"
#include "domain/games/puzzlescript/art.hpp"
#include "domain/games/puzzlescript/language/letters.hpp"
#include "domain/games/puzzlescript/legend.hpp"

namespace ludolog::puzzlescript {
namespace {

/// By the first colour of the topmost object.
Ink ink_of(const Mix& mix, const Script& script) {
    if (mix.empty() || script.is_in_background(mix.back())) return Ink::Faint;
    constexpr int least_tint = 60;
    const Colour colour = script.syntax.objects[mix.back()].colours.front();
    const int red = colour.red;
    const int green = colour.green;
    const int blue = colour.blue;
    if (std::max({red, green, blue}) - std::min({red, green, blue}) < least_tint) return Ink::Plain;
    if (blue > red && blue >= green) return Ink::Blue;
    if (green > red) return Ink::Green;
    return 3 * green > 2 * red ? Ink::Yellow : Ink::Red;
}

class Glyphs {
public:
    explicit Glyphs(const Script& script) : script_(script) {
        for (const char32_t glyph : glyphs_in_order(script))
            legend_.emplace_back(script.mix_of(glyph), glyph);
    }

    const TextSpan& span_of(const Mix& mix) {
        const auto [known, is_new] = spans_.try_emplace(mix);
        if (is_new) known->second = closest(mix);
        return known->second;
    }

private:
    bool is_player(ObjectId object) const {
        const std::vector<ObjectId>& players = script_.program.player_objects;
        return std::find(players.begin(), players.end(), object) != players.end();
    }

    /// The player counts most, and then whatever lies on top. Things that no glyph names are mostly
    /// trimmings.
    TextSpan closest(const Mix& mix) const {
        const std::pair<Mix, char32_t>* best = nullptr;
        std::tuple<bool, bool, ObjectId, std::size_t> best_rank;
        for (const auto& entry : legend_) {
            const Mix& own = entry.first;
            if (own.empty() || !std::includes(mix.begin(), mix.end(), own.begin(), own.end())) continue;
            const std::tuple rank{
                std::any_of(own.begin(), own.end(), [&](ObjectId each) { return is_player(each); }),
                !script_.is_in_background(own.back()), own.back(), own.size()};
            if (best != nullptr && rank <= best_rank) continue;
            best = &entry;
            best_rank = rank;
        }
        const auto player =
            std::find_if(mix.begin(), mix.end(), [&](ObjectId each) { return is_player(each); });
        if (player != mix.end() && !std::get<0>(best_rank)) return stand_in(*player);
        // What a rule has made of something else has no glyph of its own.
        const auto shown =
            std::find_if(mix.rbegin(), mix.rend(), [&](ObjectId each) { return is_solid(each); });
        if (!std::get<1>(best_rank) && shown != mix.rend() && !script_.is_in_background(*shown))
            return stand_in(*shown);
        if (best == nullptr) return {" "};
        return {printable(spelling_of(best->second, script_)), ink_of(best->first, script_)};
    }

    bool is_solid(ObjectId object) const {
        const Sprite& sprite = script_.syntax.objects[object].sprite;
        return std::count_if(sprite.begin(), sprite.end(), std::mem_fn(&Colour::is_visible)) > sprite_side;
    }

    /// A player takes the glyph of its other forms, and anything else the first letter of its name.
    TextSpan stand_in(ObjectId object) const {
        for (const auto& [own, glyph] : legend_) {
            if (is_player(object) && !own.empty() && is_player(own.back()))
                return {printable(spelling_of(glyph, script_)), ink_of({object}, script_)};
        }
        std::string_view name = script_.name_of(object);
        return {printable(take_glyph(name)), ink_of({object}, script_)};
    }

    const Script& script_;
    std::vector<std::pair<Mix, char32_t>> legend_;
    std::map<Mix, TextSpan> spans_;
};

/// A space after each glyph makes the cells about square.
TextPicture spaced_rows(const Region& shown, const auto& span_at) {
    TextPicture picture;
    for (int y = 0; y < shown.height; ++y) {
        std::vector<TextSpan>& row = picture.emplace_back();
        for (int x = 0; x < shown.width; ++x) {
            row.push_back(span_at(shown.corner + Cell{x, y}));
            if (x + 1 < shown.width) row.back().text += ' ';
        }
    }
    return picture;
}

}  // namespace

Value names_in(const Cells& cells, const Script& script) {
    Value::List rows;
    std::vector<std::string_view> names;
    for (Cell cell; cell.y < cells.height; ++cell.y) {
        Value::List row;
        for (cell.x = 0; cell.x < cells.width; ++cell.x) {
            names.clear();
            cells.for_each_object(cells.index_of(cell),
                                  [&](ObjectId object) { names.emplace_back(script.name_of(object)); });
            std::sort(names.begin(), names.end());
            row.push_back(Value::list_of(names));
        }
        rows.emplace_back(std::move(row));
    }
    return rows;
}

TextPicture text_picture(const Level& level) {
    return spaced_rows({{}, level.rows.width(), level.rows.height()}, [&](Cell cell) {
        return TextSpan{printable(spelling_of(level.rows[cell], *level.source)),
                        ink_of(level.source->mix_of(level.rows[cell]), *level.source)};
    });
}

TextPicture text_picture(const Situation& situation) {
    Glyphs glyphs(situation.script());
    const Cells& cells = situation.cells();
    const Region whole{{}, cells.width, cells.height};
    TextPicture picture = spaced_rows(screen_of(situation).value_or(whole),
                                      [&](Cell cell) { return glyphs.span_of(mix_at(cells, cell)); });
    if (!situation.messages.empty() && !situation.is_won) picture.emplace_back();
    for (const std::string& message : situation.is_won ? std::vector<std::string>() : situation.messages)
        picture.push_back({{printable(message)}});
    return picture;
}

}  // namespace ludolog::puzzlescript
