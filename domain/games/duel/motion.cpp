#include "domain/core/text.hpp"
#include "domain/games/duel/table_art.hpp"

namespace ludolog::duel {
namespace {

using What = Place::What;

/// The share of a move's time at which it takes effect.
double strike_of(Move move) {
    if (move.verb == Verb::Set || move.verb == Verb::Sacrifice) return 0.6;
    return move.verb == Verb::Finish || move.verb == Verb::Resign ? 0 : 0.3;
}

/// Gently from one box to another, as `share` goes from 0 to 1.
Box between(const Box& from, const Box& to, double share) {
    const double t = std::clamp(share, 0.0, 1.0);
    const double eased = t * t * (3 - 2 * t);
    return Box::around(from.centre() + (to.centre() - from.centre()) * eased,
                       from.width + (to.width - from.width) * eased,
                       from.height + (to.height - from.height) * eased);
}

void draw_change(Scene& scene, Point at, int change, double age) {
    if (change == 0) return;
    const Point centre = at - Point{0, 26 * age};
    const double opacity = std::min(1.0, 3 * (1 - age));
    scene.add({Path::circle(centre, 25), (change < 0 ? life_colour : rgb(0x2FA85A)).faded(opacity),
               white.faded(opacity), 2.5});
    scene.write(fmt::format("{}{}", change < 0 ? "−" : "+", std::abs(change)), Box::around(centre, 70, 40),
                {25, white.faded(opacity), Align::Centre, true});
}

/// Wounds and healing rise as numbers, and the dead fly to the graveyard.
void draw_consequences(Scene& scene, const Outlook& before, const Outlook& after, Move move, double age,
                       const Look& look) {
    const TableLayout& layout = before.layout;
    for (const bool is_near : {true, false}) {
        const Side& was = before.side(is_near);
        const Side& is = after.side(is_near);
        draw_change(
            scene,
            layout.box_of({What::Hero, is_near}).centre() + Point{34, layout.is_compact() ? 12.0 : -20.0},
            is.life - was.life, age);
        for (std::size_t slot = 0; slot < slot_count; ++slot) {
            const Place place{What::Slot, is_near, slot};
            if (!has(was.occupied, slot)) continue;
            if (!has(is.occupied, slot) && move.verb == Verb::Attack)
                draw_card_of(
                    scene, before, place,
                    between(layout.box_of(place), layout.box_of({What::Graveyard, is_near}), 1.6 * age - 0.6),
                    look, 1 - 0.7 * age);
            draw_change(scene, layout.box_of(place).centre(),
                        is.field.at(slot).life - was.field.at(slot).life, age);
        }
    }
}

}  // namespace

Millis length_of(Move move) {
    if (move.verb == Verb::Cast || move.verb == Verb::Conjure) return 1300;
    return move.verb == Verb::Attack ? 800 : 520;
}

bool has_struck(Move move, double progress) {
    return progress >= strike_of(move);
}

std::optional<Place> place_in_motion(const Outlook& before, Move move, double progress) {
    const bool is_near = before.table.active == before.near;
    if (move.verb == Verb::Attack) return Place{What::Slot, is_near, move.slot};
    if (has_struck(move, progress) || move.verb == Verb::Conjure) return std::nullopt;
    return Place{What::Hand, is_near, move.card};
}

void draw_motion(Scene& scene, const Outlook& before, const Outlook& after, Move move, double progress,
                 const Look& look) {
    const bool is_near = before.table.active == before.near;
    const double strike = strike_of(move);
    const TableLayout& layout = before.layout;
    const Place hand{What::Hand, is_near, move.verb == Verb::Conjure ? 0U : move.card};
    const Place slot{What::Slot, is_near, move.slot};
    if (move.verb == Verb::Attack) {
        const Point aim =
            layout.box_of({move.target == hero ? What::Hero : What::Slot, !is_near, move.target % slot_count})
                .centre();
        const Box contact =
            layout.card_at(aim + Point{0, (is_near ? 0.53 : -0.53) * layout.box_of(slot).height});
        draw_card_of(scene, before, slot,
                     between(layout.box_of(slot), contact,
                             progress < strike ? progress / strike : 2 - progress / strike),
                     look);
    } else if (move.verb == Verb::Set && progress < strike) {
        draw_card_of(scene, after, slot, between(layout.box_of(hand), layout.box_of(slot), progress / strike),
                     look);
    } else if (move.verb == Verb::Sacrifice && progress < strike) {
        draw_card_of(
            scene, before, hand,
            between(layout.box_of(hand), layout.box_of({What::Graveyard, is_near}), progress / strike), look);
    } else if (move.verb == Verb::Cast || move.verb == Verb::Conjure) {
        const Box shown = Box::around(layout.felt().centre(), 2 * card_width, 2 * card_height);
        draw_card(scene, between(layout.box_of(hand), shown, progress / strike),
                  spell_card(spell_of(before.table, move)), {}, look, std::min(1.0, 3.5 * (1 - progress)));
    }
    if (progress >= strike)
        draw_consequences(scene, before, after, move, (progress - strike) / (1 - strike), look);
}

}  // namespace ludolog::duel
