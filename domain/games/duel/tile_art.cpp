#include "domain/games/duel/tile_art.hpp"

#include "domain/core/text.hpp"
#include "domain/scene/text_layout.hpp"

namespace ludolog::duel {
namespace {

/// In a disc of that colour, or in a heart.
void draw_number(Scene& scene, Point centre, double radius, int number, Colour colour,
                 Colour figures = white) {
    scene.add({colour == life_colour ? heart_at(centre + Point{0, 0.1 * radius}, 2.45 * radius)
                                     : Path::circle(centre, radius),
               colour, white, 1});
    scene.write(fmt::format("{}", number), Box::around(centre, 4 * radius, 2 * radius),
                {std::max(smallest_text, radius * (number > 9 ? 1.1 : 1.3)), figures, Align::Centre, true});
}

/// What stands in the corners of a tile, or along its lower edge if it is too low for that.
struct TilePlan {
    TilePlan(const Box& whole, const Card& card, bool has_cost)
        : title{3, 1, whole.width - 6, std::clamp(whole.height * 0.36, 13.0, 20.0)},
          body{2, title.bottom(), whole.width - 4, whole.height - title.bottom() - 2},
          radius(std::clamp(std::min(body.height / 2, body.width / 8), 7.5, 12.0)),
          picture(body.inset(2)) {
        const double side = 2 * radius;
        const bool is_low = body.height < 2.2 * side;
        const Box centres = body.inset(radius + 1, is_low ? body.height / 2 : radius + 1);
        cost = centres.corner();
        life = {centres.right(), centres.bottom()};
        damage = {is_low ? life.x - side - 1 : centres.x, life.y};
        const double count = static_cast<double>(abilities_of(card).size());
        if (!is_low) {
            const double width = std::min(17 * count, body.width - side - 4);
            abilities = {body.right() - width - 1, body.y + 1, width, 17};
            return;
        }
        abilities = {title.right() - 10 * count, title.y, 10 * count, title.height};
        title.width -= abilities.width;
        const double left = body.x + (has_cost ? side + 1 : 1);
        picture = {left, body.y + 1, (card.is_creature() ? damage.x - radius : body.right()) - left,
                   body.height - 2};
    }

    Box title;
    Box body;
    double radius;
    Box picture;
    Box abilities;
    Point cost;
    Point damage;
    Point life;
};

}  // namespace

void draw_tile(Scene& scene, const Box& box, const Card& card, const Condition& condition, double opacity) {
    Scene face(box.width, box.height);
    TilePlan plan(face.box(), card, !condition.life);
    face.add(
        {Path::rectangle(face.box().inset(0.5), 6), paper_of(card), edge_of(card), card.shield ? 3.0 : 1.0});
    if (const double room = 4 * smallest_text * line_spacing;
        !card.is_creature() && plan.body.height >= room + 26) {
        plan.body.height -= room;
        plan.picture.height -= room;
        face.write(effect_of(card.kind), {plan.body.x, plan.body.bottom(), plan.body.width, room},
                   {smallest_text, card_ink, Align::Centre, false, true});
    }
    face.fill(Path::rectangle(plan.body, 4), ground_of(card));
    if (plan.picture.width >= 10)
        face.embed(card.is_creature() ? draw_creature(card) : draw_spell(card.kind), plan.picture);
    face.write(card.name, plan.title,
               {std::clamp(plan.title.width / 5.6, smallest_text, 13.0), card_ink, Align::Centre, true});
    if (condition.is_asleep) {
        face.fill(Path::rectangle(plan.body, 4), rgb(0x1B2550).faded(0.55));
        face.write("z Z", {plan.body.x + 2, plan.body.y, plan.body.width, 15},
                   {12, white, Align::Left, true});
    }
    if (card.is_creature()) {
        const int life = condition.life.value_or(card.life);
        draw_abilities(face, plan.abilities, card);
        draw_number(face, plan.damage, plan.radius, card.damage, damage_colour);
        draw_number(face, plan.life, plan.radius, life, life_colour, life < card.life ? glow_colour : white);
    }
    if (!condition.life) draw_number(face, plan.cost, plan.radius, card.cost, mana_colour);
    if (condition.is_dimmed) face.fill(Path::rectangle(face.box(), 6), rgb(0x20283A).faded(0.33));
    scene.embed(face, box, opacity);
}

void draw_strip(Scene& scene, const Box& box, const Side& side, const std::string& name) {
    const double radius = std::min(15.0, box.height / 2 - 1.5);
    const Point mana{box.right() - radius - 4, box.centre().y};
    const Point life = mana - Point{2 * radius + 6, 0};
    scene.write(name, {box.x + 7, box.y, life.x - radius - box.x - 9, box.height},
                {box.width < 160 ? 12.0 : 15.0, white, Align::Left, true});
    draw_number(scene, life, radius, std::max(side.life, 0), life_colour);
    draw_number(scene, mana, radius, side.mana, mana_colour);
}

void draw_count(Scene& scene, const Box& box, std::size_t count, bool is_fanned) {
    const double height = std::min(box.height - 4, 0.5 * box.width);
    const Box back =
        Box::around({box.x + 0.27 * box.width, box.centre().y}, height * card_width / card_height, height);
    const Point shift = is_fanned ? Point{4, 0} : Point{1, 1};
    for (std::size_t index = 0; index < std::min<std::size_t>(count, 3); ++index)
        draw_card_back(scene, back.moved(shift * (static_cast<double>(index) - 1)));
    scene.write(fmt::format("{}", count), {box.centre().x, box.y, box.width / 2, box.height},
                {count > 99 ? smallest_text : 14, white, Align::Centre, true});
}

}  // namespace ludolog::duel
