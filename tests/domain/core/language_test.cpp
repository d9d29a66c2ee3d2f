#include <future>

#include <gmock/gmock.h>

#include "domain/core/message.hpp"
#include "domain/game/simulation.hpp"
#include "domain/languages/languages.hpp"

namespace ludolog {
namespace {

using namespace testing;
using namespace std::string_view_literals;

constexpr std::array few_translations{Translation{"Draw", "Rysuj"}, Translation{"result\4Draw", "Remis"},
                                      Translation{"{card} costs {cost}.", "{cost} kosztuje {card}."},
                                      Translation{"{count} pipe", "jedna rura\0{count} rury\0{count} rur"sv},
                                      Translation{"{whole}.{tenths}", "{whole},{tenths}"}};

/// A few texts, with the plural rule of the real catalogue.
class Translating : public Test {
protected:
    Translating() { speak(polish); }
    void TearDown() override { speak(english()); }

    Language polish{"pl", "Polski", find_language("pl")->plural_form, few_translations};
};

TEST_F(Translating, PlacesMayComeInAnotherOrder) {
    EXPECT_EQ(tr("{card} costs {cost}.", "Imp", 3), "3 kosztuje Imp.");
}

TEST_F(Translating, WhatACatalogueLacksStaysEnglish) {
    EXPECT_EQ(tr("Erase"), "Erase");
    EXPECT_EQ(trn("{count} wall", "{count} walls", 1), "1 wall");
    EXPECT_EQ(trn("{count} wall", "{count} walls", 22), "22 walls");
}

TEST_F(Translating, AContextChoosesTheMeaning) {
    EXPECT_EQ(tr("Draw"), "Rysuj");
    EXPECT_EQ(trc("result", "Draw"), "Remis");
    EXPECT_EQ(trc("a card", "Draw"), "Draw");
}

TEST_F(Translating, PolishHasThreeForms) {
    std::vector<std::string> said;
    for (const int count : {0, 1, 2, 5, 12, 21, 22, 112, -2})
        said.push_back(trn("{count} pipe", "{count} pipes", count));
    EXPECT_THAT(said, ElementsAre("0 rur", "jedna rura", "2 rury", "5 rur", "12 rur", "21 rur", "22 rury",
                                  "112 rur", "-2 rury"));
}

TEST_F(Translating, ASingularMayAlsoStandAlone) {
    EXPECT_EQ(tr("{count} pipe", 1), "jedna rura");
}

TEST_F(Translating, TenthsTakeTheLanguagesSign) {
    EXPECT_EQ(in_tenths(-2.25), "-2,3");
}

TEST_F(Translating, InEnglishHoldsForItsScopeAndItsThread) {
    {
        const InEnglish stored;
        {
            const InLanguage inner(polish);
            EXPECT_EQ(tr("Draw"), "Rysuj");
        }
        EXPECT_EQ(tr("Draw"), "Draw");
        EXPECT_EQ(std::async(std::launch::async, [] { return tr("Draw"); }).get(), "Rysuj");
    }
    EXPECT_EQ(tr("Draw"), "Rysuj");
}

TEST(Languages, ZeroIsSingularOnlyInFrench) {
    const auto forms_in = [](std::string_view code) {
        const auto form = find_language(code)->plural_form;
        return std::vector{form(0), form(1), form(2)};
    };
    EXPECT_THAT(forms_in("en"), ElementsAre(1, 0, 1));
    EXPECT_THAT(forms_in("de"), ElementsAre(1, 0, 1));
    EXPECT_THAT(forms_in("fr"), ElementsAre(0, 0, 1));
}

TEST(Languages, AreFoundByACodeALocaleOrATag) {
    for (const char* tag : {"de", "DE", "de_AT.UTF-8", "de-AT", "de@euro", "de.UTF-8"})
        EXPECT_EQ(find_language(tag)->name, "Deutsch") << tag;
    EXPECT_EQ(find_language("en_GB"), &english());
    for (const char* tag : {"", "C", "d", "den", "_de", "es"}) EXPECT_EQ(find_language(tag), nullptr) << tag;
}

}  // namespace
}  // namespace ludolog
