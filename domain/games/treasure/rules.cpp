#include "domain/games/treasure/rules.hpp"

#include "domain/games/treasure/art.hpp"

namespace ludolog::treasure {
namespace {

struct Difficulty {
    std::string_view key;
    std::string_view label;
    std::size_t treasures;
    int side;
    std::optional<int> digs;
    bool hints;
};

constexpr std::array<Difficulty, 4> difficulties{{{"easy", tr_later("Easy"), 1, 8, {}, false},
                                                  {"medium", tr_later("Medium"), 2, 4, 10, false},
                                                  {"hard", tr_later("Hard"), 5, 2, 15, true},
                                                  {"hardcore", tr_later("Hardcore"), 10, 1, 26, true}}};

}  // namespace

GameInfo Rules::info() {
    return {.name = name,
            .title = tr("Treasure Hunt"),
            .tagline = tr("Find every buried treasure before your digs run out.")};
}

Settings Rules::settings() {
    std::vector<Property::Option> options;
    options.reserve(difficulties.size());
    for (const Difficulty& each : difficulties) {
        const std::string treasures = describe_sides(std::vector(each.treasures, each.side));
        options.push_back(
            {std::string(each.key),
             each.digs
                 ? trn("{difficulty}: {treasures}, {count} dig", "{difficulty}: {treasures}, {count} digs",
                       *each.digs, translated(each.label), treasures)
                 : tr("{difficulty}: {treasures}, unlimited digs", translated(each.label), treasures)});
    }
    return Settings(
        {Property::choice("difficulty", tr("Difficulty"), std::move(options)).asked(),
         Property::choice("hints", tr("Hints"),
                          {{"auto", tr("For hard and hardcore")}, {"true", tr("On")}, {"false", tr("Off")}})
             .restarting(),
         Property::number("digs", tr("Digs (0 goes by the difficulty)"), 0, 0, usual_side * usual_side)
             .restarting()});
}

Scene Rules::cover(const Look& look) {
    const GridLayout layout{3, 3, layout_of(3, 3).side, 26};
    Scene scene = draw_island(layout, look);
    draw_treasure(scene, box_of(layout, {{1, 0}, 2}), 2);
    draw_miss(scene, layout.box_of({0, 2}), {{}, 2});
    draw_miss(scene, layout.box_of({2, 2}), {});
    draw_player(scene, layout.box_of({0, 2}));
    return scene;
}

std::vector<Property> Rules::properties(const Level& level) {
    return {
        Property::number("width", tr("Columns"), level.width, 1, max_side),
        Property::number("height", tr("Rows"), level.height, 1, max_side),
        Property::number("digs", tr("Digs"), usual_digs(level), 0, most_digs).offered_up_to(most_treasures),
        Property::toggle("unlimited", tr("Unlimited"), !level.digs),
        Property::toggle("hints", tr("Hints"), level.hints)};
}

void Rules::prove(const Level& level, const Budget& budget, Verdict& verdict) {
    treasure::prove(level, verdict);
    if (verdict.solvable != Solvable::Yes || budget.is_screening) return;
    if (const double digs = try_bot(level, budget).digs_for_a_win(); digs > 0)
        verdict.challenge = {static_cast<int>(level.treasures.size()), digs};
}

Result<Level> Rules::generate(const Settings& settings, Random& random) {
    const Difficulty& chosen =
        *std::find_if(difficulties.begin(), difficulties.end(),
                      [&](const Difficulty& each) { return each.key == settings.value_of("difficulty"); });
    const int digs = settings.number("digs");
    if (digs > 0 && static_cast<std::size_t>(digs) < chosen.treasures)
        return Refusal{tr("There are fewer digs than treasures.")};
    Level level{.digs = digs > 0 ? digs : chosen.digs,
                .hints = settings.value_of("hints") == "auto" ? chosen.hints : settings.is_on("hints"),
                .treasures = std::vector<Treasure>(chosen.treasures, {{}, chosen.side})};
    std::optional<std::vector<Treasure>> places = scattered(level, random);
    if (!places) return Refusal{tr("The treasures do not fit.")};
    level.treasures = std::move(*places);
    return level;
}

}  // namespace ludolog::treasure
