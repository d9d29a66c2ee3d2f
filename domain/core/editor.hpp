#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "domain/core/heading.hpp"
#include "domain/core/position.hpp"
#include "domain/core/random.hpp"
#include "domain/core/result.hpp"
#include "domain/core/words.hpp"

namespace ludolog {

// The events that every editor has. Their tags start at 100, above any game's own.

/// Every editor's `set title` and `set author`. Nothing can be wrong with the command, so it
/// serves as its own event.
struct HeadingSet {
    static constexpr std::uint16_t tag = 100;

    bool of_author = false;
    std::string text;

    /// Reads the text if `key` is "title" or "author".
    static std::optional<HeadingSet> parse(std::string_view key, Words& words);

    std::string label() const;
    void serialize(auto& archive, unsigned /*version*/) { archive(of_author, text); }
};

template <class Level>
struct LevelReplaced {
    static constexpr std::uint16_t tag = 101;

    /// Never null. Held apart, so that this rare event does not widen all the others.
    std::shared_ptr<const Level> level;

    std::string label() const { return "Replace the level"; }
    void serialize(auto& archive, unsigned /*version*/) { archive(level); }
};

// A game's `apply` overloads these for its own events.

bool change(auto& level, const HeadingSet& event) {
    (event.of_author ? level.heading.author : level.heading.title) = event.text;
    return true;
}

template <class Level>
bool change(Level& level, const LevelReplaced<Level>& event) {
    if (!event.level->is_sound()) return false;
    level = *event.level;
    return true;
}

/// The part of an `Edit` machine that is the same for every game: its state is the level.
template <class L>
struct Editor {
    using Level = L;
    using Start = L;
    using State = L;
    static constexpr Mode mode = Mode::Edit;

    static Level deal(const Level& level, Seed /*seed*/) { return level; }
    static Result<Level> begin(const Level& start) {
        if (!start.is_sound()) return Refusal{"This is not a level of this game."};
        return start;
    }
    static LevelReplaced<Level> reset(const Level& start) { return {std::make_shared<const Level>(start)}; }
    static Status status(const Level& /*level*/) { return Status::Playing; }
    static Level level(const Level& level) { return level; }
};

}  // namespace ludolog
