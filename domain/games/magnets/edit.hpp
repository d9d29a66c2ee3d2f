#pragma once

#include <variant>

#include "domain/game/editor.hpp"
#include "domain/game/machine.hpp"
#include "domain/games/magnets/patch.hpp"

namespace ludolog::magnets {

// Commands that can be refused but need no reworking serve as their own events.

struct BlocksPut {
    static constexpr std::uint16_t tag = 1;
    std::vector<Cell> cells;
    Block block = Block::Empty;
    void serialize(auto& archive, unsigned /*version*/) { archive(cells, block); }
};

/// The region's empty cells leave what they come to lie on as it was.
struct RegionMoved {
    static constexpr std::uint16_t tag = 2;
    Region from;
    Cell to;
    void serialize(auto& archive, unsigned /*version*/) { archive(from, to); }
};

struct PatchPasted {
    static constexpr std::uint16_t tag = 3;
    Cell corner;
    Grid<Block> patch;
    void serialize(auto& archive, unsigned /*version*/) { archive(corner, patch); }
};

struct Resized {
    static constexpr std::uint16_t tag = 4;
    int width = 0;
    int height = 0;
    void serialize(auto& archive, unsigned /*version*/) { archive(width, height); }
};

struct SupplySet {
    static constexpr std::uint16_t tag = 5;
    std::optional<Counts> supply;
    void serialize(auto& archive, unsigned /*version*/) { archive(supply); }
};

struct IntentSet {
    static constexpr std::uint16_t tag = 6;
    Intent intent;
    void serialize(auto& archive, unsigned /*version*/) { archive(intent); }
};

/// LevelReplaced, for a level with an intent.
struct ExtendedLevelReplaced {
    static constexpr std::uint16_t tag = 7;
    /// Never null.
    std::shared_ptr<const Level::Extended> extended;

    const Level& replacement() const { return extended->level; }
    std::string label() const { return LevelReplaced<Level>{}.label(); }
    void serialize(auto& archive, unsigned /*version*/) { archive(extended); }
};

struct Fill {
    Region region;
    Block block = Block::Empty;
};

struct Resize {
    std::optional<int> width;
    std::optional<int> height;
};

struct SetCount {
    Magnet magnet = Magnet::Red;
    int count = 0;
};

struct SetUnlimited {
    bool unlimited = false;
};

struct Edit : Editor<Level> {
    using Command = std::variant<BlocksPut, Fill, RegionMoved, PatchPasted, Resize, SetCount, SetUnlimited,
                                 SetIntent, HeadingSet>;
    using Event = std::variant<BlocksPut, RegionMoved, PatchPasted, Resized, SupplySet, IntentSet,
                               ExtendedLevelReplaced, HeadingSet, LevelReplaced<Level>, OwnKeysSet>;

    static const CommandTable<Command>& commands();
    static Decision<Event> decide(const Level& level, const Command& command, Random& chance);
    static bool apply(Level& level, const Event& event);
    static Event reset(const Level& start);
    static std::string label(std::span<const Event> events);
    static Position position(const Level& level);
    static std::unique_ptr<View> make_view();
    static CanvasRules canvas_rules();
    static Drawing drawing(const Level& level);
    static Result<Level> redrawn(Level level, const Drawing& drawing);
};

}  // namespace ludolog::magnets
