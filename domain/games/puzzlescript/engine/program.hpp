#pragma once

// A game's rules, compiled.
//
// A board is kept twice. Each cell has a mask of its objects, which is what a rule writes. Each thing that
// any rule asks of a cell, such as "holds a crate or a barrel" or "its third layer moves left", has a plane
// with one bit for every cell. So a pattern is found in 64 places at once, by shifting planes and joining
// them with AND, and a rule that needs an empty plane costs one comparison.

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace ludolog::puzzlescript {

using Word = std::uint64_t;
constexpr std::uint32_t word_bits = 64;

using Plane = std::uint32_t;
/// Every cell is in it.
constexpr Plane full_plane = 0;

/// What a layer of a cell is about to do. The order is the one that `randomdir` draws from.
enum class Motion : std::uint8_t { Up, Down, Left, Right, Action };
constexpr std::size_t motion_count = 5;

using Motions = std::uint8_t;
constexpr Motions all_motions = (1U << motion_count) - 1;

constexpr Motions bit_of(Motion motion) {
    return static_cast<Motions>(1U << static_cast<unsigned>(motion));
}

/// Some neighbours in one of the program's lists.
template <class T>
struct Slice {
    std::uint32_t first = 0;
    std::uint32_t count = 0;

    std::span<const T> of(const std::vector<T>& all) const { return {all.data() + first, count}; }
    /// Those that have been added since the list had that size.
    static Slice since(std::size_t size, const std::vector<T>& all) {
        return {static_cast<std::uint32_t>(size), static_cast<std::uint32_t>(all.size() - size)};
    }
};

/// Some objects, all in one word of a cell's mask.
struct MaskPart {
    std::uint32_t word = 0;
    Word bits = 0;
};

struct Test {
    Plane plane = full_plane;
    /// In cells, from the top or left end of its segment.
    std::uint16_t offset = 0;
    bool is_negated = false;
};

struct ObjectEdit {
    std::uint32_t word = 0;
    Word clear = 0;
    Word set = 0;
};

struct MotionEdit {
    std::uint16_t layer = 0;
    Motions clear = 0;
    Motions set = 0;
    bool is_random = false;
};

/// What a rule does to one cell.
struct CellEdit {
    std::uint16_t segment = 0;
    std::uint16_t offset = 0;
    Slice<ObjectEdit> objects{};
    /// By layer.
    Slice<MotionEdit> motions{};
    /// The objects of which `random` makes one.
    Slice<std::uint32_t> choices{};
};

/// Cells in a row, with no ellipsis among them.
struct Segment {
    Slice<Test> tests{};
    std::uint32_t length = 0;
};

constexpr std::size_t most_segments = 3;

/// What stands between two square brackets.
struct Pattern {
    std::array<Segment, most_segments> segments{};
    std::uint32_t segment_count = 1;
    Slice<CellEdit> edits{};
};

/// The words after a rule, one bit each. The sounds have the bits above these.
enum Effect : std::uint32_t {
    Cancel = 1U << 0U,
    Restart = 1U << 1U,
    Win = 1U << 2U,
    Again = 1U << 3U,
    Checkpoint = 1U << 4U,
    ShowMessage = 1U << 5U,
    FirstSound = 1U << 6U
};

/// For a search for wins that do without a rule: what counts as using it.
enum class Ban : std::uint8_t { None, OnChange, OnMatch };

/// One of the plain rules that a line of the source stands for.
struct Rule {
    /// It cannot match while one of these is empty. The likeliest to be empty is also the gate.
    Plane gate = full_plane;
    Slice<Plane> needs{};
    Slice<Pattern> patterns{};
    Motion direction = Motion::Down;
    bool has_edits = false;
    /// Its group's number among the rigid ones, from 1. It is 0 for a rule that is not rigid.
    std::uint8_t rigid_group = 0;
    Ban ban = Ban::None;
    std::uint32_t effects = 0;
    std::uint32_t message = 0;
    int line = 0;
};

constexpr std::size_t most_rigid_groups = 30;

/// Rules that are repeated together until they change nothing.
struct Group {
    Slice<Rule> rules{};
    /// Only one match of one of them is taken, by chance.
    bool is_random = false;
    std::uint8_t rigid_group = 0;
    /// For the last group of a loop, the first.
    std::optional<std::uint32_t> loops_to{};
};

struct WinCondition {
    enum class Kind : std::uint8_t { No, Some, All };

    Kind kind = Kind::Some;
    /// A cell counts if it is in all of the planes.
    std::vector<Plane> subject{};
    std::vector<Plane> place{};
    int line = 0;
};

/// A plane of the cells that hold any of some objects.
struct Selector {
    Plane plane = full_plane;
    Slice<MaskPart> mask{};
};

struct Layer {
    Slice<MaskPart> mask{};
    /// One for each motion, and last the one for any. `full_plane` stands for one that no rule asks about.
    std::array<Plane, motion_count + 1> motion_planes{};
};

struct Program {
    /// Of a cell's mask.
    std::uint32_t words = 1;
    std::uint32_t plane_count = 1;
    std::vector<Layer> layers;
    /// These two go by an object's number.
    std::vector<std::uint16_t> layer_of;
    std::vector<Slice<Selector>> selectors_of;

    std::vector<Group> groups;
    std::vector<Group> late_groups;
    std::vector<WinCondition> win_conditions;
    /// A cell holds a player if it is in all of these.
    std::vector<Plane> player_planes;
    std::vector<std::uint32_t> player_objects;

    bool runs_rules_at_start = false;
    bool requires_player_movement = false;
    bool has_rigid_rules = false;
    bool has_chance = false;
    bool has_bans = false;
    /// Those of all rules together.
    std::uint32_t effects = 0;

    // What the slices point into.
    std::vector<Rule> rules;
    std::vector<Pattern> patterns;
    std::vector<Test> tests;
    std::vector<Plane> needs;
    std::vector<CellEdit> cell_edits;
    std::vector<ObjectEdit> object_edits;
    std::vector<MotionEdit> motion_edits;
    std::vector<std::uint32_t> choices;
    std::vector<MaskPart> mask_parts;
    std::vector<Selector> selectors;
    std::vector<std::string> messages;

    bool is_in_plane(std::uint32_t object, Plane plane) const;
    bool draws_by_chance(const Rule& rule) const;
    /// Bans the rules of those lines, which are in order.
    void ban(std::span<const int> lines);
};

}  // namespace ludolog::puzzlescript
