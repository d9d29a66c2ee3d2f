#include "domain/core/text.hpp"
#include "domain/games/duel/controls.hpp"
#include "domain/games/duel/play.hpp"
#include "domain/games/duel/table_art.hpp"
#include "domain/scene/backdrop.hpp"
#include "domain/scene/direction.hpp"

namespace ludolog::duel {
namespace {

using What = Place::What;

constexpr Colour hint_colour = rgb(0xFF6FD8);

class PlayView final : public View, public MoveHighlighter, public Reflowing {
public:
    void show(std::any state, std::optional<Millis> now) override {
        auto next = std::any_cast<Duel>(std::move(state));
        const bool follows = now && duel_ && next.moves() == duel_->moves() + 1 &&
                             objection_to(duel_->table(), next.last_move()) == Objection::None;
        // A card that the player has carried to its place need not fly there again.
        const bool was_carried = std::exchange(has_dropped_, false) && next.last_move().verb == Verb::Set;
        before_ = follows && !was_carried ? std::move(duel_) : std::nullopt;
        started_ = now.value_or(0);
        duel_ = std::move(next);
        if (duel_->has_bot() || uncovered_ != table().active) uncovered_.reset();
        grip_.reset();
        carried_to_.reset();
        suggested_.clear();
    }

    Scene draw(const Look& look, Millis now) const override {
        Scene scene = backdrop_.under(look, 0, [&] { return draw_felt(layout_, look); });
        const Move move = duel_->last_move();
        const double progress =
            before_
                ? std::max(0.0, static_cast<double>(now - started_) / static_cast<double>(length_of(move)))
                : 1;
        const SeatView seen = visible(table(), look);
        const Outlook outlook{*seen, layout_, near_seat(look)};
        if (progress >= 1) {
            draw_sides(scene, outlook, carried_to_ ? std::optional(grip_->held) : std::nullopt, look);
            if (!look.is_still) draw_controls(scene, outlook, look);
            return scene;
        }
        Table earlier = *visible(before_->table(), look);
        // A spell is shown to both players as it is cast.
        if (move.verb == Verb::Cast)
            earlier.own().hand.at(move.card) = before_->table().own().hand.at(move.card);
        const Outlook before{earlier, layout_, outlook.near};
        draw_sides(scene, has_struck(move, progress) ? outlook : before,
                   place_in_motion(before, move, progress), look);
        draw_controls(scene, outlook, look);
        draw_motion(scene, before, outlook, move, progress, look);
        scene.changes_at(now + frame_length);
        return scene;
    }

    Controls controls() const override { return play_controls(); }

    void lay_out_for(double width, double height) override {
        const TableLayout next(width, height);
        if (std::exchange(layout_, next) != next) backdrop_.forget();
    }

    Commands on_pointer(const Pointer& pointer) override {
        const std::optional<Place> place = place_at(pointer.at);
        if (pointer.phase == Pointer::Phase::Move) {
            const Point moved = pointer.at - pressed_at_.value_or(pointer.at);
            if (grip_ && (carried_to_ || std::hypot(moved.x, moved.y) > 8)) carried_to_ = pointer.at;
            return {};
        }
        const bool was_carrying = std::exchange(carried_to_, std::nullopt).has_value();
        pressed_at_.reset();
        if (pointer.phase == Pointer::Phase::Up && was_carrying) return drop_on(place);
        if (pointer.phase != Pointer::Phase::Down) return {};
        focus_.reset();
        if (pointer.button != Button::Left) grip_.reset();
        if (pointer.button != Button::Left) return {};
        for (std::size_t index = 0; index < player_names.size() && is_choosing(); ++index) {
            if (layout_.chooser().buttons.at(index).contains(pointer.at)) return seat(index);
        }
        if (is_covered() && layout_.cover().box.contains(pointer.at)) return uncover();
        // A click on an own creature takes that up, and does not let a spell go by accident.
        if (place && can_be_held(*place) && grip_ &&
            move_for(table(), *grip_, *place).value_or(Move{}).verb == Verb::Cast)
            grip_.reset();
        Commands commands = pick(place);
        if (grip_ && grip_->held == place) pressed_at_ = pointer.at;
        return commands;
    }

    std::optional<Commands> on_key(const KeyPress& press) override {
        const bool confirms = press.key == Key::Enter || press.key == Key::Space;
        const std::optional<Point> way = direction_of(press.key);
        if (is_choosing() && way) choice_ = (choice_ + (way->x + way->y > 0 ? 1 : 2)) % player_names.size();
        if (is_choosing()) return confirms ? seat(choice_) : Commands{};
        if (is_covered() && confirms) return uncover();
        if (!is_players_turn()) return way ? std::optional(Commands{}) : std::nullopt;
        if (press.character == 'e') return Commands{"finish"};
        if (press.key == Key::Delete && focus_ && focus_->what == What::Hand)
            return Commands{fmt::format("sacrifice {}", focus_->index + 1)};
        if (confirms && focus_) return pick(focus_);
        if (press.key == Key::Escape) {
            grip_.reset();
            carried_to_.reset();
        }
        if (way || confirms) move_focus(way.value_or(Point{}));
        return way || confirms || press.key == Key::Escape ? std::optional(Commands{}) : std::nullopt;
    }

    /// Rings the card or the creature, and where it should go.
    Box highlight(const std::string& command) override {
        const Move move = std::get<MakeMove>(parse_command(Play::commands(), command)).move;
        Place from{What::EndTurn};
        if (move.verb == Verb::Attack) from = {What::Slot, true, move.slot};
        if (move.verb != Verb::Attack && move.verb != Verb::Finish) from = {What::Hand, true, move.card};
        suggested_ = {from};
        Grip grip{from};
        if (const Place victim{What::Slot, false, move.target};
            move.verb == Verb::Cast && aims_traitor(table(), grip, victim)) {
            suggested_.push_back(victim);
            grip.victim = victim.index;
        }
        // A spell may be let go anywhere, and the middle comes late among the places.
        const std::vector<Place> places = places_of(table().own());
        const auto to = std::find_if(places.rbegin(), places.rend(), [&](Place place) {
            return move.verb != Verb::Finish && move_for(table(), grip, place) == move;
        });
        if (to != places.rend()) suggested_.push_back(*to);
        return layout_.box_of(from).united(layout_.box_of(suggested_.back()));
    }

    std::optional<Box> focus() const override {
        return focus_ ? std::optional(layout_.box_of(*focus_)) : std::nullopt;
    }

private:
    const Table& table() const { return duel_->table(); }
    bool is_choosing() const { return duel_->moves() == 0 && !duel_->opponent(); }
    /// Between two people's turns.
    bool is_covered() const { return !is_choosing() && !duel_->has_bot() && !table().winner && !uncovered_; }
    bool is_players_turn() const {
        return !table().winner && (duel_->has_bot() ? table().active == 0 : uncovered_.has_value());
    }
    Seat near_seat(const Look& look) const {
        return duel_->has_bot() || look.reveals || table().winner ? 0 : table().active;
    }

    SeatView visible(const Table& of, const Look& look) const {
        if (look.reveals || table().winner) return SeatView::all_open(of);
        if (duel_->has_bot()) return {of, 0};
        return {of, look.is_still ? table().active : uncovered_};
    }

    std::optional<Place> place_at(Point point) const {
        for (const Place place : places_of(table().own())) {
            if (layout_.box_of(place).inset(layout_.is_compact() ? -2 : -4).contains(point)) return place;
        }
        return std::nullopt;
    }

    static Commands seat(std::size_t opponent) {
        return {fmt::format("opponent {}", player_names.at(opponent))};
    }
    Commands uncover() {
        uncovered_ = table().active;
        return {};
    }

    void move_focus(Point way) {
        const std::vector<Place> places = places_of(table().own());
        std::vector<Point> centres;
        centres.reserve(places.size());
        for (const Place place : places) centres.push_back(layout_.box_of(place).centre());
        const std::optional<std::size_t> next =
            focus_ ? next_towards(way, layout_.box_of(*focus_).centre(), centres) : 0;
        if (!focus_ && !suggested_.empty()) {
            focus_ = suggested_.front();
            return;
        }
        if (next) focus_ = places[*next];
    }

    bool can_be_held(Place place) const {
        return place.is_near &&
               (place.what == What::Slot ? has(table().own().occupied, place.index)
                                         : place.what == What::Hand && place.index < table().own().hand_size);
    }

    /// A move that the rules refuse is sent all the same, so that the player is told why.
    Commands pick(std::optional<Place> place) {
        const std::optional<Grip> grip = std::exchange(grip_, std::nullopt);
        // A key may come in the middle of a drag.
        carried_to_.reset();
        pressed_at_.reset();
        if (!is_players_turn() || !place) return {};
        if (place->what == What::EndTurn) return {"finish"};
        if (grip && aims_traitor(table(), *grip, *place)) {
            grip_ = {grip->held, place->index};
            return {};
        }
        if (const std::optional<Move> move = grip ? move_for(table(), *grip, *place) : std::nullopt)
            return {command_for(*move, move->verb == Verb::Cast && grip->victim)};
        if (can_be_held(*place) && (!grip || grip->held != place)) grip_ = {*place};
        return {};
    }

    Commands drop_on(std::optional<Place> place) {
        const bool means_something =
            place && (aims_traitor(table(), *grip_, *place) || move_for(table(), *grip_, *place));
        Commands commands = pick(means_something ? place : std::nullopt);
        has_dropped_ = !commands.empty();
        return commands;
    }

    void draw_sides(Scene& scene, const Outlook& outlook, std::optional<Place> lifted,
                    const Look& look) const {
        for (const bool is_near : {false, true})
            draw_side(scene, outlook, is_near, duel_->name_of(is_near ? outlook.near : 1 - outlook.near),
                      lifted, look);
    }

    std::string advice() const {
        if (!grip_) return tr("Pick a card, or a creature to attack with");
        if (grip_->held.what == What::Slot) return tr("Pick what to attack");
        const Card& card = table().in_hand(grip_->held.index);
        const bool is_too_dear = card.cost > table().own().mana;
        // A tile may have no room for what a spell does.
        if (layout_.is_compact() && !card.is_creature())
            return summary_line({effect_of(card.kind),
                                 is_too_dear ? tr("It needs {cost} mana", card.cost) : next_pick(card)});
        return is_too_dear ? tr("It needs {cost} mana. The graveyard takes it for one life", card.cost)
                           : next_pick(card);
    }

    std::string next_pick(const Card& card) const {
        if (card.kind == Kind::Traitor)
            return grip_->victim ? tr("Pick a slot for it") : tr("Pick an enemy creature");
        return card.is_creature() ? tr("Pick a slot") : tr("Cast {card} here", card.name);
    }

    /// Lights up what can be picked, or where what is held can go. Says whether anything but a sacrifice is
    /// left.
    bool draw_lights(Scene& scene) const {
        const std::vector<Place> places = places_of(table().own());
        bool has_move = false;
        for (const Place place : places) {
            const auto leads_to = [&](Place to) {
                return to.what != What::Graveyard && is_legal_target(table(), {place}, to);
            };
            const bool is_of_use = can_be_held(place) && std::any_of(places.begin(), places.end(), leads_to);
            has_move = has_move || is_of_use;
            if (!grip_ && is_of_use) draw_glow(scene, layout_.box_of(place), rgb(0x8BF0A0), 2);
            if (!grip_ || !is_legal_target(table(), *grip_, place)) continue;
            // A spell may be let go anywhere on the table, but one light is enough.
            const std::optional<Move> move = move_for(table(), *grip_, place);
            const bool is_anywhere =
                move && move->verb == Verb::Cast && !grip_->victim && place.what != What::Middle;
            const bool is_passed_over = grip_->victim && !place.is_near && place.index != grip_->victim;
            if (!is_anywhere && !is_passed_over) draw_glow(scene, layout_.box_of(place), glow_colour);
        }
        return has_move;
    }

    void draw_controls(Scene& scene, const Outlook& outlook, const Look& look) const {
        if (look.reveals) return;
        if (is_choosing()) {
            draw_panel(scene, layout_.chooser(), tr("Who do you play against?"),
                       {tr("Strong bot"), tr("Random bot"), tr("Another person")}, choice_);
        } else if (is_covered()) {
            draw_panel(scene, layout_.cover(), tr("Hand over to Player {number}", table().active + 1),
                       {tr("Show my cards")}, 0);
        }
        if (!is_players_turn()) return;
        draw_button(scene, layout_.box_of({What::EndTurn}), tr("End turn"), !draw_lights(scene));
        draw_advice(scene, layout_, advice());
        for (const Place place : suggested_)
            scene.stroke(Path::rectangle(layout_.box_of(place).inset(-4), 12), hint_colour, 6);
        if (grip_ && !carried_to_) draw_glow(scene, layout_.box_of(grip_->held), white);
        if (focus_) scene.stroke(Path::rectangle(layout_.box_of(*focus_).inset(-6), 13), rgb(0x8CC8FF), 3);
        if (carried_to_) draw_card_of(scene, outlook, grip_->held, layout_.card_at(*carried_to_), look, 0.92);
    }

    /// Empty only before the first `show`.
    std::optional<Duel> duel_;
    /// While its last move is being shown.
    std::optional<Duel> before_;
    Millis started_ = 0;
    /// Of two people, the one who has taken the screen for this turn.
    std::optional<Seat> uncovered_;
    std::size_t choice_ = 0;
    std::optional<Grip> grip_;
    std::optional<Point> pressed_at_;
    std::optional<Point> carried_to_;
    bool has_dropped_ = false;
    std::optional<Place> focus_;
    std::vector<Place> suggested_;
    TableLayout layout_;
    Backdrop backdrop_;
};

}  // namespace

std::unique_ptr<View> Play::make_view() {
    return std::make_unique<PlayView>();
}

}  // namespace ludolog::duel
