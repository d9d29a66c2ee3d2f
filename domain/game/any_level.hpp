#pragma once

#include <memory>
#include <typeinfo>

#include "domain/core/result.hpp"
#include "domain/game/heading.hpp"
#include "domain/game/verdict.hpp"

namespace ludolog {

class Game;

/// A level of any game. It never changes, so its copies share it.
class AnyLevel {
public:
    template <class Level>
    AnyLevel(const Game& game, Level level) : game_(&game), type_(&typeid(Level)) {
        auto shared = std::make_shared<const Level>(std::move(level));
        heading_ = &shared->heading;
        level_ = std::move(shared);
    }

    const Game& game() const { return *game_; }
    const Heading& heading() const { return *heading_; }

    /// That of its own rules, if it has such and they name one.
    const std::string& game_title() const;

    template <class Level>
    const Level& as() const {
        if (*type_ != typeid(Level)) throw std::bad_cast();
        return *static_cast<const Level*>(level_.get());
    }

    /// Checks the level and, if it can be played, tries to prove it winnable.
    Verdict judge(const Budget& budget) const;
    /// Adds what a designer wants to know besides to this level's verdict.
    void explain(const Budget& budget, Verdict& verdict) const;
    /// Refuses, with the first error, a level that is too unfinished to be played or saved.
    Outcome complete() const;

private:
    const Game* game_;
    const std::type_info* type_;
    const Heading* heading_ = nullptr;
    std::shared_ptr<const void> level_;
};

}  // namespace ludolog
