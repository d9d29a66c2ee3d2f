#include "domain/games/duel/art.hpp"

#include "domain/core/text.hpp"

namespace ludolog::duel {
namespace {

constexpr double corner_radius = 8;
constexpr Box whole{0, 0, card_width, card_height};
constexpr Colour ink = rgb(0x252A3A);

void draw_creature_details(Scene& face, const Card& card, const Condition& condition) {
    const int life = condition.life.value_or(card.life);
    draw_badge(face, {15, card_height - 16}, 12, card.damage, damage_colour);
    face.add({heart_at({card_width - 16, card_height - 15}, 28), life_colour, white, 1.2});
    face.write(fmt::format("{}", life), Box::around({card_width - 16, card_height - 16.5}, 28, 24),
               {15, life < card.life ? glow_colour : white, Align::Centre, true});
    std::vector<std::size_t> abilities;
    for (std::size_t index = 0; index < flag_fields.size(); ++index) {
        if (card.*flag_fields.at(index).member) abilities.push_back(index);
    }
    const double pitch = abilities.size() > 2 ? 13 : 19;
    double x = (card_width - pitch * static_cast<double>(abilities.size())) / 2;
    for (const std::size_t index : abilities) {
        face.embed(draw_ability(index), {x, card_height - 26, pitch, 20});
        x += pitch;
    }
}

}  // namespace

std::string_view effect_of(Kind spell) {
    constexpr std::array effects{"",
                                 tr_later("Your creatures gain 1 life"),
                                 tr_later("Draw three cards"),
                                 tr_later("Revive your last creature"),
                                 tr_later("Take 2 life from the enemy"),
                                 tr_later("Take an enemy creature")};
    return translated(effects.at(static_cast<std::size_t>(spell)));
}

void draw_badge(Scene& scene, Point centre, double radius, int number, Colour colour) {
    scene.add({Path::circle(centre, radius), colour, white, radius / 10});
    scene.write(fmt::format("{}", number), Box::around(centre, 3 * radius, 2 * radius),
                {radius * (number > 9 ? 1.1 : 1.25), white, Align::Centre, true});
}

void draw_card(Scene& scene, const Box& box, const Card& card, const Condition& condition, const Look& look,
               double opacity) {
    const bool is_spell = !card.is_creature();
    const Colour paper = is_spell ? rgb(0xF1E8FF) : rgb(0xFFF8EA);
    const Colour edge = card.shield ? rgb(0x6F86A8) : rgb(is_spell ? 0x7A58B5 : 0xA88B5A);
    Scene face(card_width, card_height);
    face.fill(Path::rectangle(whole.moved({0, 2}), corner_radius), rgb(0).faded(look.dark ? 0.4 : 0.22));
    face.add({Path::rectangle(whole.inset(1), corner_radius), paper, edge, card.shield ? 4 : 1.5});
    const Box picture{6, 6, card_width - 12, is_spell ? 68.0 : 76.0};
    face.fill(Path::rectangle(picture, 5), ground_of(card));
    face.embed(is_spell ? draw_spell(card.kind) : draw_creature(card), picture.inset(4));
    face.write(card.name, {4, picture.bottom() + 1, card_width - 8, 20}, {14, ink, Align::Centre, true});
    if (is_spell) {
        face.write(std::string(effect_of(card.kind)), {4, picture.bottom() + 22, card_width - 8, 32},
                   {10.5, ink, Align::Centre, false, true});
    } else {
        draw_creature_details(face, card, condition);
    }
    if (condition.is_asleep) {
        face.fill(Path::rectangle(picture, 5), rgb(0x1B2550).faded(0.55));
        face.write("z z Z", picture.inset(6, 0).moved({0, -24}), {17, white, Align::Right, true});
    }
    if (!condition.life) draw_badge(face, {14, 14}, 12, card.cost, mana_colour);
    if (condition.is_dimmed) face.fill(Path::rectangle(whole, corner_radius), rgb(0x20283A).faded(0.33));
    scene.embed(face, box, opacity);
}

void draw_card_back(Scene& scene, const Box& box) {
    constexpr Colour gold = rgb(0xE2BC6A);
    Scene back(card_width, card_height);
    back.add({Path::rectangle(whole.inset(1), corner_radius), rgb(0x3B3470), rgb(0x1E1A40), 2});
    back.stroke(Path::rectangle(whole.inset(8), 4), gold.faded(0.7), 1.5);
    const auto diamond = [](double size) {
        return Path::polygon({{0, -1.4}, {1, 0}, {0, 1.4}, {-1, 0}}).place({size, whole.centre()});
    };
    back.stroke(diamond(27), gold, 2);
    back.fill(diamond(12), gold);
    scene.embed(back, box);
}

void draw_glow(Scene& scene, const Box& box, Colour colour, double width) {
    scene.stroke(Path::rectangle(box.inset(-width / 2), corner_radius + 2), colour.faded(0.3), 2.4 * width);
    scene.stroke(Path::rectangle(box.inset(-width / 2), corner_radius + 2), colour, width);
}

Scene draw_emblem(const Card& card) {
    Scene scene(60, 60);
    scene.fill(Path::rectangle(scene.box(), 12), ground_of(card));
    Scene picture = card.is_creature() ? draw_creature(card) : draw_spell(card.kind);
    for (std::size_t index = 0; index < flag_fields.size(); ++index) {
        if (card.*flag_fields.at(index).member) picture = draw_ability(index);
    }
    scene.embed(picture, scene.box().inset(6));
    return scene;
}

}  // namespace ludolog::duel
