#include <gmock/gmock.h>

#include "domain/core/text.hpp"
#include "domain/games/duel/table_layout.hpp"
#include "persistence/text/json.hpp"
#include "tests/domain/duel/tables.hpp"

namespace ludolog::duel {
namespace {

using namespace testing;
using What = Place::What;

std::string texts_of(const Scene& scene) {
    std::string all;
    scene.for_each_shape([&](const Shape& shape) {
        if (const auto* text = std::get_if<Text>(&shape.content)) all += text->text + "|";
    });
    return all;
}

/// Each card has a name of its own, "<7>", and player 2 draws them in the opposite order.
Deal named_deal() {
    Deal deal;
    for (std::uint32_t number = 0; number < 60; ++number) {
        deal.level.cards.push_back({.name = fmt::format("<{}>", number),
                                    .cost = static_cast<int>(1 + number % 9),
                                    .damage = static_cast<int>(number % 6),
                                    .life = 2});
        deal.stacks[0].push_back(number);
        deal.stacks[1].push_back(59 - number);
    }
    return deal;
}

class DuelTable : public Test {
protected:
    void show() { view->show(duel, now += 10'000); }
    /// Carries out what the view has asked for, and gives its labels.
    std::string send(const Commands& commands) {
        std::string labels;
        for (const std::string& command : commands) {
            const Decision<Play::Event> events =
                Play::decide(duel, parse_command(Play::commands(), command), chance);
            if (!events) return events.refusal().reason;
            Play::apply(duel, events->front());
            labels += Play::label(*events);
            show();
        }
        return labels;
    }
    Commands click(Point at) {
        Commands commands = view->on_pointer({Pointer::Phase::Down, at});
        view->on_pointer({Pointer::Phase::Up, at});
        return commands;
    }
    Commands click(Place place) { return click(layout.box_of(place).centre()); }
    Commands drag(Place from, Place to) {
        view->on_pointer({Pointer::Phase::Down, layout.box_of(from).centre()});
        view->on_pointer({Pointer::Phase::Move, layout.box_of(to).centre()});
        return view->on_pointer({Pointer::Phase::Up, layout.box_of(to).centre()});
    }
    std::string texts(Look look = {}) const { return texts_of(view->draw(look, now + 5000)); }

    TableLayout layout;
    Duel duel{named_deal()};
    std::unique_ptr<View> view = Play::make_view();
    Random chance{1};
    Millis now = 0;
};

TEST_F(DuelTable, NothingEverShowsTheBotsHandOrAStack) {
    show();
    send({"opponent random"});
    std::set<std::string> in_the_open;
    const Table& table = duel.table();
    const auto note_own_hand = [&] {
        for (std::size_t place = 0; place < table.sides[0].hand_size; ++place)
            in_the_open.insert(table.card(table.sides[0].hand.at(place)).name);
    };
    for (note_own_hand(); !table.winner;) {
        const Move move = bot_move(Player::Random, table, chance);
        if (move.verb == Verb::Set) in_the_open.insert(table.in_hand(move.card).name);
        std::string shown = send({command_for(move, false)}) + to_json_line(Play::position(duel).fields);
        if (table.winner) break;
        for (const Millis later : {0, 150, 400, 5000}) shown += texts_of(view->draw({}, now + later));
        note_own_hand();
        for (const Card& card : duel.level().cards)
            ASSERT_TRUE(in_the_open.contains(card.name) || shown.find(card.name) == std::string::npos)
                << card.name;
    }
    EXPECT_THAT(in_the_open, SizeIs(AllOf(Gt(10), Lt(60))));
    duel.restart();
    show();
    EXPECT_THAT(texts({.reveals = true}), AllOf(HasSubstr("<59>"), HasSubstr("<0>")));
}

TEST_F(DuelTable, ABotsMoveDoesNotDependOnWhatItCannotSee) {
    Deal other = named_deal();
    std::reverse(other.stacks[1].begin(), other.stacks[1].end());
    std::reverse(other.stacks[0].begin(), other.stacks[0].end() - 4);
    const Duel twin(other);
    const SeatView ours(duel.table(), 0);
    const SeatView theirs(twin.table(), 0);
    for (Seat seat = 0; seat < 2; ++seat) {
        EXPECT_EQ(ours->sides.at(seat).hand, theirs->sides.at(seat).hand);
        EXPECT_EQ(ours->sides.at(seat).stack, theirs->sides.at(seat).stack);
    }
}

TEST_F(DuelTable, TwoPeopleHandOverBehindACover) {
    show();
    EXPECT_THAT(texts(), Not(HasSubstr("<")));
    view->on_key({Key::Left});
    EXPECT_EQ(send(*view->on_key({Key::Enter})), "P2 is a person");
    EXPECT_THAT(texts(), AllOf(HasSubstr("Hand over to Player 1"), Not(HasSubstr("<"))));
    click({What::Hand, true, 3});
    EXPECT_THAT(texts(), AllOf(HasSubstr("<59>"), Not(HasSubstr("<0>"))));
    send(click({What::EndTurn}));
    EXPECT_THAT(texts_of(view->draw({}, now)) + texts(),
                AllOf(HasSubstr("Hand over to Player 2"), Not(HasSubstr("<"))));
    view->on_key({Key::Space});
    EXPECT_THAT(texts(), AllOf(HasSubstr("<0>"), Not(HasSubstr("<59>"))));
}

TEST_F(DuelTable, DraggingAndClickingMakeTheSameCommandsAndARefusalSaysWhy) {
    Deal deal = named_deal();
    deal.level.cards[58] = spell_card(Kind::Traitor);
    deal.level.cards[59] = spell_card(Kind::Dracula);
    duel = Duel(deal);
    show();
    send({"opponent strong"});
    const Place first{What::Hand, true, 0};
    EXPECT_THAT(send(drag({What::Hand, true, 2}, {What::Slot, true, 4})),
                HasSubstr("costs 4 mana, and you have 1"));
    send({"finish", "set 1 to 3", "finish", "finish", "finish", "finish", "finish"});
    EXPECT_THAT(drag(first, {What::Middle}), ElementsAre("cast 1"));
    EXPECT_THAT(drag(first, {What::Graveyard}), ElementsAre("sacrifice 1"));
    EXPECT_THAT(drag(first, {What::Hand, true, 1}), IsEmpty());
    EXPECT_THAT(drag({What::Hand, true, 1}, {What::Slot, false, 2}), IsEmpty());
    EXPECT_EQ(send(click({What::Slot, true, 6})), "P1 casts Traitor on <0>");
    EXPECT_THAT(drag({What::Slot, true, 6}, {What::Hero, false}), ElementsAre("attack 0 with 7"));
    click(first);
    click({What::Slot, true, 6});
    EXPECT_THAT(click({What::Slot, false, 1}), ElementsAre("attack 2 with 7"));
}

TEST(DuelPlaces, ExactlyTheLegalMovesHaveALitTarget) {
    Random chance(3);
    Duel duel(Play::deal(sample_deck("3-night-court.json").as<Level>(), 2));
    for (; !duel.table().winner; duel.make(bot_move(Player::Strong, duel.table(), chance))) {
        const Table& table = duel.table();
        for (std::size_t slot = 0; slot < slot_count; ++slot) {
            if (!has(table.own().occupied, slot)) continue;
            for (const Place to : places_of(table.own())) {
                const Options options = options_at(table);
                const bool is_legal = !to.is_near && has(options.attackers, slot) &&
                                      has(options.targets, to.what == What::Hero ? hero : to.index);
                ASSERT_EQ(is_legal_target(table, {{What::Slot, true, slot}}, to), is_legal);
            }
        }
    }
}

TEST(DuelPlaces, OnAnyScreenAreOnTheTableAndApart) {
    Side side;
    side.hand_size = largest_hand;
    const std::vector<Place> places = places_of(side);
    for (int width = 200; width < 1200; width += 37) {
        for (int height = 200; height < 1200; height += 41) {
            const TableLayout layout(width, height);
            const Box felt = layout.felt();
            SCOPED_TRACE(fmt::format("{}×{}", width, height));
            if (width >= 232 && height >= 280) {
                ASSERT_GE(
                    Placement::fitting(felt.width, felt.height, {0, 0, 1.0 * width, 1.0 * height}).scale,
                    0.9);
            }
            for (const Place place : places) {
                const Box box = layout.box_of(place);
                ASSERT_GE(std::min(box.width, box.height), 23);
                ASSERT_TRUE(felt.contains(box.corner()) && felt.contains({box.right(), box.bottom()}));
                for (const Place other : places) ASSERT_EQ(box.touches(layout.box_of(other)), place == other);
            }
        }
    }
}

TEST_F(DuelTable, APhonesTableIsPlayedAlikeAndHidesTheSame) {
    layout = {352, 460};
    view->capability<Reflowing>()->lay_out_for(352, 460);
    show();
    EXPECT_THAT(click(layout.chooser().buttons.at(2).centre()), ElementsAre("opponent person"));
    send({"opponent person"});
    EXPECT_THAT(texts(), Not(HasSubstr("<")));
    click(layout.cover().buttons.front().centre());
    EXPECT_THAT(texts(), AllOf(HasSubstr("<59>"), Not(HasSubstr("<0>"))));
    EXPECT_THAT(drag({What::Hand, true, 0}, {What::Slot, true, 5}), ElementsAre("set 1 to 6"));
    EXPECT_THAT(drag({What::Hand, true, 1}, {What::Graveyard}), ElementsAre("sacrifice 2"));
    EXPECT_THAT(click({What::EndTurn}), ElementsAre("finish"));
}

TEST_F(DuelTable, AKeyInTheMiddleOfADragPutsTheCardDown) {
    send({"opponent strong"});
    const Point slot = layout.box_of({What::Slot, true, 3}).centre();
    view->on_pointer({Pointer::Phase::Down, layout.box_of({What::Hand, true, 0}).centre()});
    view->on_pointer({Pointer::Phase::Move, slot});
    for (int press = 0; press < 2; ++press) view->on_key({Key::Enter});
    EXPECT_THAT(texts(), HasSubstr("<59>"));
    EXPECT_THAT(view->on_pointer({Pointer::Phase::Up, slot}), IsEmpty());
}

}  // namespace
}  // namespace ludolog::duel
