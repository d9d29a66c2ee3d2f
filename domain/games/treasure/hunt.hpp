#pragma once

#include <memory>
#include <span>

#include "domain/game/position.hpp"
#include "domain/games/treasure/level.hpp"
#include "domain/scene/look.hpp"

namespace ludolog::treasure {

enum class Ground : std::uint8_t { Untouched, Hole, Gold };

struct Miss {
    Cell cell;
    /// With hints: the steps to the nearest treasure that was hidden then.
    std::optional<int> distance{};
    /// A treasure has since been found at just that distance, so the number may have meant that one.
    bool is_explained = false;
};

/// All that the player can see. Pictures and the bot get this, and not the level.
struct Chart {
    Grid<Ground> ground;
    std::vector<Miss> misses{};
    std::vector<Treasure> found{};
    /// The sides of the treasures that are still hidden, the largest first.
    std::vector<int> hidden_sides{};
    std::optional<int> digs_left{};
    int digs_spent = 0;
    Cell player{};
};

/// Journals store these numbers.
enum class Find : std::uint8_t { Nothing, Treasure, DugBefore };

/// A level being played.
class Hunt {
public:
    explicit Hunt(std::shared_ptr<const Level> level);

    const std::shared_ptr<const Level>& level() const { return level_; }
    const Chart& chart() const { return chart_; }
    const std::vector<Treasure>& hidden() const { return hidden_; }
    Status status() const;

    // The cell must be on the field.
    void walk_to(Cell cell) { chart_.player = cell; }
    Find find_at(Cell cell) const;
    /// Walks there too. The hunt must not be over.
    void dig(Cell cell);

private:
    /// Shared, because every memento has the same.
    std::shared_ptr<const Level> level_;
    std::vector<Treasure> hidden_;
    Chart chart_;
};

/// What a view keeps of a hunt, so that it cannot draw a treasure too early.
class SeenHunt {
public:
    explicit SeenHunt(const Hunt& hunt)
        : chart_(hunt.chart()), hidden_(hunt.hidden()), has_hints_(hunt.level()->hints) {}

    const Chart& chart() const { return chart_; }
    bool has_hints() const { return has_hints_; }
    std::span<const Treasure> revealed(const Look& look) const {
        return {hidden_.data(), look.reveals ? hidden_.size() : 0};
    }

private:
    Chart chart_;
    std::vector<Treasure> hidden_;
    bool has_hints_;
};

}  // namespace ludolog::treasure
