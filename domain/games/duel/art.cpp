#include "domain/games/duel/art.hpp"

#include "domain/core/text.hpp"

namespace ludolog::duel {
namespace {

constexpr double corner_radius = 8;
constexpr Box whole{0, 0, card_width, card_height};

void draw_creature_details(Scene& face, const Card& card, const Condition& condition) {
    const int life = condition.life.value_or(card.life);
    draw_badge(face, {15, card_height - 16}, 12, card.damage, damage_colour);
    face.add({heart_at({card_width - 16, card_height - 15}, 28), life_colour, white, 1.2});
    face.write(fmt::format("{}", life), Box::around({card_width - 16, card_height - 16.5}, 28, 24),
               {15, life < card.life ? glow_colour : white, Align::Centre, true});
    const double width = std::min(19 * static_cast<double>(abilities_of(card).size()), 39.0);
    draw_abilities(face, Box::around({card_width / 2, card_height - 16}, width, 20), card);
}

}  // namespace

std::string effect_of(Kind spell) {
    switch (spell) {
        case Kind::Creature: break;
        case Kind::Healer: return tr("Your creatures gain 1 life");
        case Kind::Relief: return tr("Draw three cards");
        case Kind::Rebirth: return tr("Revive your last creature");
        case Kind::Dracula: return tr("Take 2 life from the enemy");
        case Kind::Traitor: return tr("Take an enemy creature");
    }
    return {};
}

Colour paper_of(const Card& card) {
    return rgb(card.is_creature() ? 0xFFF8EA : 0xF1E8FF);
}

Colour edge_of(const Card& card) {
    return card.shield ? rgb(0x6F86A8) : rgb(card.is_creature() ? 0xA88B5A : 0x7A58B5);
}

std::vector<std::size_t> abilities_of(const Card& card) {
    std::vector<std::size_t> abilities;
    for (std::size_t index = 0; index < flag_fields.size(); ++index) {
        if (card.*flag_fields.at(index).member) abilities.push_back(index);
    }
    return abilities;
}

void draw_abilities(Scene& scene, const Box& box, const Card& card) {
    const std::vector<std::size_t> abilities = abilities_of(card);
    Box one{box.x, box.y, box.width / std::max(1.0, static_cast<double>(abilities.size())), box.height};
    for (const std::size_t index : abilities) {
        scene.embed(draw_ability(index), one);
        one.x += one.width;
    }
}

void draw_badge(Scene& scene, Point centre, double radius, int number, Colour colour) {
    scene.add({Path::circle(centre, radius), colour, white, radius / 10});
    scene.write(fmt::format("{}", number), Box::around(centre, 3 * radius, 2 * radius),
                {radius * (number > 9 ? 1.1 : 1.25), white, Align::Centre, true});
}

void draw_card(Scene& scene, const Box& box, const Card& card, const Condition& condition, const Look& look,
               double opacity) {
    const bool is_spell = !card.is_creature();
    Scene face(card_width, card_height);
    face.fill(Path::rectangle(whole.moved({0, 2}), corner_radius), rgb(0).faded(look.dark ? 0.4 : 0.22));
    face.add({Path::rectangle(whole.inset(1), corner_radius), paper_of(card), edge_of(card),
              card.shield ? 4 : 1.5});
    const Box picture{6, 6, card_width - 12, is_spell ? 56.0 : 76.0};
    face.fill(Path::rectangle(picture, 5), ground_of(card));
    face.embed(is_spell ? draw_spell(card.kind) : draw_creature(card), picture.inset(4));
    face.write(card.name, {4, picture.bottom() + 1, card_width - 8, 20}, {14, card_ink, Align::Centre, true});
    if (is_spell) {
        face.write(effect_of(card.kind), {4, picture.bottom() + 21, card_width - 8, 45},
                   {10.5, card_ink, Align::Centre, false, true});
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
    for (const std::size_t index : abilities_of(card)) picture = draw_ability(index);
    scene.embed(picture, scene.box().inset(6));
    return scene;
}

}  // namespace ludolog::duel
