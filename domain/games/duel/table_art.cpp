#include "domain/games/duel/table_art.hpp"

#include "domain/core/text.hpp"
#include "domain/games/duel/tile_art.hpp"

namespace ludolog::duel {
namespace {

using What = Place::What;

/// A scene cannot measure its text, so this goes by a wide letter.
double size_to_fit(const std::string& text, double width, double largest) {
    return std::clamp(width / (0.58 * std::max(1, count_characters(text))), smallest_text, largest);
}

void draw_hero(Scene& scene, const Box& box, const Side& side, const std::string& name) {
    scene.write(name, {box.x, box.y + 8, box.width, 24}, {17, white, Align::Centre, true});
    const Point heart{box.centre().x, box.y + 74};
    scene.add({heart_at(heart, 84), life_colour, white, 2});
    scene.write(fmt::format("{}", std::max(side.life, 0)), Box::around(heart - Point{0, 2}, 90, 40),
                {28, white, Align::Centre, true});
    scene.write(tr("{mana} mana", side.mana), {box.x, box.y + 116, box.width, 22},
                {17, rgb(0xBFDEFF), Align::Centre, true});
    for (int pip = 0; pip < most_mana; ++pip) {
        const int row = pip / 5;
        const Point centre{box.centre().x + 17 * (pip % 5 - 2), box.y + 150 + 15 * row};
        scene.fill(Path::polygon({{0, -7}, {6, 0}, {0, 7}, {-6, 0}}).place({1, centre}),
                   pip < side.mana ? rgb(0x62B0FF) : white.faded(0.13));
    }
}

void draw_face(Scene& scene, const TableLayout& layout, const Box& box, const Card& card,
               const Condition& condition, const Look& look, double opacity = 1) {
    if (layout.is_compact()) return draw_tile(scene, box, card, condition, opacity);
    draw_card(scene, box, card, condition, look, opacity);
}

void draw_pile(Scene& scene, const Outlook& outlook, Place place, const Look& look) {
    const Side& side = outlook.side(place.is_near);
    const bool is_stack = place.what == What::Stack;
    const std::size_t count = is_stack ? side.stack.size() : side.graveyard.size();
    const Box box = outlook.layout.box_of(place);
    if (outlook.layout.is_compact() && is_stack) return draw_count(scene, box, count, false);
    if (count == 0) return;
    const CardId top = is_stack ? side.stack.back() : side.graveyard.back().card;
    if (outlook.layout.is_compact()) {
        // Its label stays in sight, above the creature that Rebirth would bring back.
        const std::string name = top == unknown_card ? "" : outlook.table.card(top).name;
        return scene.write(name, {box.x, box.centre().y, box.width, 14},
                           {smallest_text, white, Align::Centre, true});
    }
    if (count > 1) draw_card_back(scene, box.moved({3, 4}));
    if (top == unknown_card) {
        draw_card_back(scene, box);
    } else {
        draw_card(scene, box, outlook.table.card(top), {.is_dimmed = true}, look);
    }
    if (!is_stack) {
        const Box ribbon = Box::around(box.centre() - Point{0, 4}, box.width - 2, 22);
        scene.fill(Path::rectangle(ribbon), rgb(0x20283A).faded(0.85));
        scene.write(tr("Graveyard"), ribbon, {14, white, Align::Centre});
    }
    draw_badge(scene, {box.right() - 8, box.y + 8}, 15, static_cast<int>(count), rgb(0x39415A));
}

}  // namespace

Scene draw_felt(const TableLayout& layout, const Look& look) {
    const bool is_compact = layout.is_compact();
    const double rim = is_compact ? 2 : 6;
    Scene scene(layout.felt().width, layout.felt().height);
    scene.add({Path::rectangle(scene.box().inset(rim / 2), is_compact ? 10 : 22),
               rgb(look.dark ? 0x1B4341 : 0x2A6F63), rgb(look.dark ? 0x3E2E22 : 0x7A5535), rim});
    scene.fill(Path::rectangle(layout.box_of({What::Middle}), 12), rgb(0).faded(0.14));
    for (const bool is_near : {true, false}) {
        const auto mark = [&](Place place, const std::string& label, double size, double rise = 0) {
            const Box box = layout.box_of(place);
            scene.add({Path::rectangle(box.inset(1), 8), rgb(0).faded(0.1), white.faded(0.2), 1.5});
            scene.write(label, box.moved({0, -rise}),
                        {size, white.faded(rise > 0 ? 0.7 : 0.4), Align::Centre});
        };
        for (std::size_t slot = 0; slot < slot_count; ++slot)
            mark({What::Slot, is_near, slot}, fmt::format("{}", slot + 1), is_compact ? 17 : 24);
        if (is_compact) {
            mark({What::Graveyard, is_near}, tr("Graveyard"), smallest_text, 6);
        } else {
            mark({What::Stack, is_near}, tr("Stack"), 15);
            mark({What::Graveyard, is_near}, tr("Graveyard"), 15);
        }
    }
    return scene;
}

void draw_card_of(Scene& scene, const Outlook& outlook, Place place, const Box& box, const Look& look,
                  double opacity) {
    const Side& side = outlook.side(place.is_near);
    const bool is_active = &side == &outlook.table.own();
    if (place.what == What::Slot) {
        const Fighter& fighter = side.field.at(place.index);
        return draw_face(
            scene, outlook.layout, box, outlook.table.card(fighter.card),
            {fighter.life, !has(side.ready, place.index), is_active && has(side.attacked, place.index)}, look,
            opacity);
    }
    const CardId id = side.hand.at(place.index);
    if (id == unknown_card) return draw_card_back(scene, box);
    const Card& card = outlook.table.card(id);
    draw_face(scene, outlook.layout, box, card, {.is_dimmed = is_active && card.cost > side.mana}, look,
              opacity);
}

void draw_side(Scene& scene, const Outlook& outlook, bool is_near, const std::string& name,
               std::optional<Place> lifted, const Look& look) {
    const Side& side = outlook.side(is_near);
    const TableLayout& layout = outlook.layout;
    const Box hero_box = layout.box_of({What::Hero, is_near});
    const bool is_active = &side == &outlook.table.own() && !outlook.table.winner;
    scene.add(
        {Path::rectangle(hero_box, 12), rgb(0).faded(0.25), is_active ? white.faded(0.85) : Colour{}, 2});
    (layout.is_compact() ? draw_strip : draw_hero)(scene, hero_box, side, name);
    const auto draw_unless_lifted = [&](Place place) {
        if (place != lifted) draw_card_of(scene, outlook, place, layout.box_of(place), look);
    };
    if (layout.is_compact() && !is_near) {
        draw_count(scene, layout.box_of({What::Hand, false}), side.hand_size, true);
    } else {
        for (std::size_t index = 0; index < side.hand_size; ++index)
            draw_unless_lifted({What::Hand, is_near, index});
    }
    for (std::size_t slot = 0; slot < slot_count; ++slot) {
        if (has(side.occupied, slot)) draw_unless_lifted({What::Slot, is_near, slot});
    }
    for (const What what : {What::Stack, What::Graveyard}) draw_pile(scene, outlook, {what, is_near}, look);
}

void draw_button(Scene& scene, const Box& box, const std::string& label, bool is_lit) {
    scene.add({Path::rectangle(box, 10), is_lit ? glow_colour : rgb(0xF4EEDF), rgb(0).faded(0.35), 1.5});
    scene.write(label, box, {size_to_fit(label, box.width - 8, 17), card_ink, Align::Centre, true});
}

void draw_panel(Scene& scene, const TableLayout::Panel& panel, const std::string& title,
                const std::vector<std::string>& labels, std::size_t lit) {
    scene.add({Path::rectangle(panel.box, 16), rgb(0x232B45), glow_colour.faded(0.7), 2});
    scene.write(title, panel.title,
                {size_to_fit(title, panel.title.width - 12, 26), white, Align::Centre, true});
    for (std::size_t index = 0; index < labels.size(); ++index)
        draw_button(scene, panel.buttons.at(index), labels[index], index == lit);
}

void draw_advice(Scene& scene, const TableLayout& layout, const std::string& advice) {
    const Box box = layout.box_of({What::Middle}).inset(4, 0);
    const double size = size_to_fit(advice, box.width, 17);
    constexpr double two_lines = 12;
    const bool wraps = size < two_lines;
    scene.write(advice, box, {wraps ? two_lines : size, white.faded(0.85), Align::Centre, false, wraps});
}

}  // namespace ludolog::duel
