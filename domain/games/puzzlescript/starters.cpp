#include "domain/games/puzzlescript/starters.hpp"

#include "domain/games/puzzlescript/legend.hpp"

namespace ludolog::puzzlescript {
namespace {

constexpr std::string_view template_text = R"(title My Game
background_color #20283a
text_color #f4ecd8

(Text in round brackets is a comment.)

========
OBJECTS
========

(Each has a name, its colours,
 and a sprite of 5 by 5 pixels.
 A digit picks a colour, from 0,
 and a dot is clear.)

Background
#3d6b4f #447557
00000
01000
00000
00010
00000

Hedge
#24452f #2f5a3c #1b3524
01110
11101
10111
01100
22222

Nest
#8a6238 #b08650
.....
.....
1...1
01010
.000.

Egg
#f4ecd8 #d6c8a6
..0..
.000.
.001.
.011.
.....

Player
#f2c14e #e07a3f #20283a
.00..
.021.
0000.
.000.
.1.1.

=======
LEGEND
=======

(The glyphs that the levels use.
 A name made with "or" lets one
 rule speak of several objects.)

. = Background
# = Hedge
P = Player
E = Egg
N = Nest
@ = Egg and Nest

=======
SOUNDS
=======

================
COLLISIONLAYERS
================

(Things on one line block each
 other. Later lines lie on top.)

Background
Nest
Player, Hedge, Egg

======
RULES
======

(If the player walks at an egg,
 the egg moves too. Each rule is
 tried in all four directions.)

[ > Player | Egg ] -> [ > Player | > Egg ]

(Try pulling: remove the round
 brackets from the next line.)

([ < Player | Egg ] -> [ < Player | < Egg ])

==============
WINCONDITIONS
==============

all Nest on Egg

)";

// Journals hold this text, and a Sokoban file takes only levels that have it, so it never changes.
constexpr std::string_view sokoban_text = R"(title Sokoban
background_color #e9e2d0
text_color #3b3a45
noaction

OBJECTS

Background
#e9e2d0

Goal
#d1603d
.....
..0..
.000.
..0..
.....

Wall
#5d6b82 #6f7f99 #4a566a
11112
00002
22222
11211
00200

Box
#c99347 #e3b468 #8f6430
11110
10.02
1...2
10.02
02222

Player
#2f3a56 #f0b98d #3f88c5
.000.
.111.
22222
.222.
.0.0.

LEGEND

- = Background
# = Wall
@ = Player
$ = Box
. = Goal
* = Box and Goal
+ = Player and Goal

SOUNDS

COLLISIONLAYERS

Background
Goal
Player, Wall, Box

RULES

[ > Player | Box ] -> [ > Player | > Box ]

WINCONDITIONS

all Box on Goal

)";

}  // namespace

Level new_game() {
    constexpr std::u32string_view glyphs =
        U"########"
        U"#...#..#"
        U"#.p.e.n#"
        U"#.e....#"
        U"#..#.n.#"
        U"########";
    Level level{{"First Steps", ""}, Source(template_text), Rows(8, 6), {{"Roll each egg into a nest."}}};
    std::copy(glyphs.begin(), glyphs.end(), level.rows.begin());
    return level;
}

Level empty_room_like(const Level& model) {
    const Script& script = *model.source;
    const char32_t blank = blank_glyph(script).value_or(U'.');
    // The wall is what a board has most of, besides its floor.
    std::map<char32_t, int> counts;
    for (const char32_t glyph : model.rows) counts[glyph] += glyph == blank ? 0 : 1;
    const char32_t wall = std::max_element(counts.begin(), counts.end(), [](auto a, auto b) {
                              return a.second < b.second;
                          })->first;
    Level level{{},
                model.source,
                Rows(std::clamp(model.rows.width(), 5, 40), std::clamp(model.rows.height(), 5, 30), wall)};
    for (const Cell cell : Region{{1, 1}, level.rows.width() - 2, level.rows.height() - 2}.cells())
        level.rows[cell] = blank;
    const std::vector<ObjectId>& players = script.program.player_objects;
    const std::vector<char32_t> glyphs = glyphs_in_order(script);
    const auto player = std::find_if(glyphs.begin(), glyphs.end(), [&](char32_t glyph) {
        const Mix mix = script.mix_of(glyph);
        return std::find_first_of(mix.begin(), mix.end(), players.begin(), players.end()) != mix.end();
    });
    if (player != glyphs.end()) level.rows[Cell{2, 2}] = *player;
    return level;
}

const Source& sokoban_rules() {
    static const Source rules(sokoban_text);
    return rules;
}

bool is_sokoban(const Script& script) {
    return script.text == sokoban_text;
}

}  // namespace ludolog::puzzlescript
