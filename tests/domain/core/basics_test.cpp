#include <gmock/gmock.h>

#include "domain/core/text.hpp"
#include "domain/scene/backdrop.hpp"
#include "domain/scene/text_layout.hpp"
#include "tests/support/sessions.hpp"

namespace ludolog {
namespace {

using namespace testing;
using namespace test;

TEST(Random, GivesTheSameNumbersOnEveryPlatform) {
    Random random(7);
    std::vector items{0, 1, 2, 3, 4, 5};
    random.shuffle(items);
    EXPECT_THAT(items, ElementsAre(2, 0, 4, 5, 3, 1));
    EXPECT_NE(Random(7, 1).next(), Random(7).next());
}

TEST(Random, FillsARangeEvenly) {
    Random random(3);
    std::vector<int> counts(3);
    for (int draw = 0; draw < 30000; ++draw) ++counts.at(random.below(3));
    EXPECT_THAT(counts, Each(AllOf(Gt(9700), Lt(10300))));
}

TEST(Text, KeepsControlCharactersFromATerminal) {
    EXPECT_EQ(printable("a\x1B[31m\n\xC2\x9Bü\xFF"), "a\\u001b[31m\\u000a\\u009bü\uFFFD");
}

TEST(Text, RoundTripsEveryLengthOfCharacterAndRejectsOverlongOnes) {
    for (const char32_t character : {U'a', U'\u00FF', U'\u0800', U'\uFFFF', U'\U0010FFFF'}) {
        std::string text;
        append_character(text, character);
        std::string_view rest = text;
        EXPECT_EQ(take_character(rest), character);
        EXPECT_EQ(rest, "");
    }
    for (const char* bad : {"\xC0\x80", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xE2\x94"})
        EXPECT_FALSE(is_utf8(bad));
}

TEST(Messages, FillPlacesByNameAndNeverReadAValueAsAPattern) {
    EXPECT_EQ(tr("{who} has {share:.1f}; {who} {{wins}}.", "{share}", 2.25),
              "{share} has 2.2; {share} {wins}.");
    const std::string_view english = "{card} costs {cost}.";
    const int cost = 3;
    EXPECT_EQ(fill_in("{cost} for {card}.", {english, false}, fmt::make_format_args("Imp", cost)),
              "3 for Imp.");
}

TEST(Messages, ChooseTheirFormByTheCount) {
    const auto text = [](int count) {
        return trn("A pipe at {place} is dry.", "{count} pipes from {place} are dry.", count, "X");
    };
    EXPECT_EQ(text(0), "0 pipes from X are dry.");
    EXPECT_EQ(text(1), "A pipe at X is dry.");
    EXPECT_EQ(text(2), "2 pipes from X are dry.");
}

TEST(Cells, AFastStrokeLeavesNoGaps) {
    EXPECT_EQ(as_words(cells_between({0, 0}, {2, -1})), "1 0 1 -1 2 -1");
    EXPECT_THAT(cells_between({3, 3}, {3, 3}), IsEmpty());
}

TEST(Scene, DiffersOnlyWhereAShapeHasChanged) {
    const auto two_squares = [](Colour second) {
        Scene scene(100, 100);
        scene.fill(Path::rectangle({0, 0, 10, 10}), rgb(0xFF0000));
        scene.fill(Path::rectangle({50, 50, 10, 10}), second);
        return scene;
    };
    EXPECT_THAT(differences(two_squares(rgb(1)), two_squares(rgb(1))), IsEmpty());
    EXPECT_THAT(differences(two_squares(rgb(1)), two_squares(rgb(2))),
                ElementsAre(Box{50, 50, 10, 10}, Box{50, 50, 10, 10}));
}

TEST(Scene, ABackdropIsDrawnOnceAndStillCountsWhenItChanges) {
    int drawn = 0;
    const auto draw = [&] {
        Scene scene(100, 100);
        scene.fill(Path::rectangle({10.0 * ++drawn, 0, 5, 5}), rgb(0));
        return scene;
    };
    const Backdrop backdrop;
    const Scene first = backdrop.under({}, 0, draw);
    EXPECT_THAT(differences(first, backdrop.under({}, 0, draw)), IsEmpty());
    EXPECT_THAT(differences(first, backdrop.under({.dark = true}, 0, draw)),
                UnorderedElementsAre(Box{10, 0, 5, 5}, Box{20, 0, 5, 5}));
}

TEST(Scene, AStampIsComparedWholeAndVisitedAsItsShapesInPlace) {
    Scene pair(10, 10);
    pair.fill(Path::rectangle({0, 0, 4, 4}), rgb(1));
    pair.fill(Path::rectangle({8, 8, 4, 4}), rgb(2));
    const auto picture = std::make_shared<const Scene>(pair);
    const auto stamped_at = [&](Point second) {
        Scene scene(100, 100);
        for (const Point corner : {Point{0, 0}, second}) scene.stamp(picture, corner);
        return scene;
    };
    EXPECT_THAT(differences(stamped_at({20, 30}), stamped_at({20, 30})), IsEmpty());
    EXPECT_THAT(differences(stamped_at({20, 30}), stamped_at({50, 30})),
                UnorderedElementsAre(Box{20, 30, 12, 12}, Box{50, 30, 12, 12}));

    Scene doubled(200, 200);
    doubled.embed(stamped_at({20, 30}), doubled.box());
    std::vector<Box> bounds;
    doubled.for_each_shape([&](const Shape& shape) { bounds.push_back(shape.bounds); });
    EXPECT_THAT(bounds,
                ElementsAre(Box{0, 0, 8, 8}, Box{16, 16, 8, 8}, Box{40, 60, 8, 8}, Box{56, 76, 8, 8}));
}

TEST(Scene, TextWrapsAndEndsInAnEllipsis) {
    const auto ten_each = [](const std::string& text) { return 10.0 * count_characters(text); };
    const auto lines =
        lay_out({"one two three four five", {0, 0, 80, 28}, {.size = 10, .wrapped = true}}, ten_each);
    EXPECT_THAT(lines, ElementsAre(Field(&TextLine::text, "one two"), Field(&TextLine::text, "three f…")));
}

TEST(Scene, ACentredLabelShrinksIfItThenFits) {
    const auto size_in = [](double width, Align align) {
        const auto measure = [](const std::string& text, const TextStyle& style) {
            return style.size * count_characters(text);
        };
        return shrunk_to_fit({"ten pixels", {0, 0, width, 20}, {.size = 12, .align = align}}, measure)
            .style.size;
    };
    EXPECT_DOUBLE_EQ(size_in(120, Align::Centre), 12);
    EXPECT_DOUBLE_EQ(size_in(95, Align::Centre), 9);
    EXPECT_DOUBLE_EQ(size_in(70, Align::Centre), 12);
    EXPECT_DOUBLE_EQ(size_in(95, Align::Left), 12);
}

}  // namespace
}  // namespace ludolog
