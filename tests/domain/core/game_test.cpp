#include "domain/core/game.hpp"

#include <gmock/gmock.h>

#include "domain/core/session.hpp"

namespace ludolog {
namespace {

using namespace testing;

/// A game whose prover gives its answer and nothing more.
class TerseGame final : public Game {
public:
    explicit TerseGame(Solvable answer) : answer_(answer) {}

    Verdict check(const AnyLevel& /*level*/) const override { return {}; }
    void prove(const AnyLevel& /*level*/, const Budget& /*budget*/, Verdict& verdict) const override {
        verdict.solvable = answer_;
    }

    const GameInfo& info() const override { not_asked(); }
    Scene cover(const Look& /*unused*/) const override { not_asked(); }
    Scene tool_icon(std::string_view /*unused*/, const Look& /*unused*/) const override { not_asked(); }
    AnyLevel blank() const override { not_asked(); }
    bool can_generate() const override { not_asked(); }
    Result<AnyLevel> generate(const Settings& /*unused*/, Random& /*unused*/) const override { not_asked(); }
    AnyLevel read(Fields& /*unused*/, Heading /*unused*/) const override { not_asked(); }
    Value::Object write(const AnyLevel& /*unused*/) const override { not_asked(); }
    const Heading& heading(const AnyLevel& /*unused*/) const override { not_asked(); }
    std::vector<Property> properties(const AnyLevel& /*unused*/) const override { not_asked(); }
    Changes changes(const AnyLevel& /*unused*/, const AnyLevel& /*unused*/) const override { not_asked(); }
    bool can_solve() const override { not_asked(); }
    Result<std::unique_ptr<Simulation>> simulate(const Trial<AnyLevel>& /*unused*/) const override {
        not_asked();
    }
    std::unique_ptr<Session> edit(const AnyLevel& /*unused*/, Seed /*unused*/) const override { not_asked(); }
    Result<std::unique_ptr<Session>> play(const AnyLevel& /*unused*/, Seed /*unused*/) const override {
        not_asked();
    }
    AnyLevel for_test_play(const AnyLevel& /*unused*/, Random& /*unused*/) const override { not_asked(); }

private:
    [[noreturn]] static void not_asked() { throw std::logic_error("Judging has no need of this."); }

    Solvable answer_;
};

Verdict verdict_for(Solvable answer) {
    const TerseGame game(answer);
    return AnyLevel(game, {}).judge({});
}

TEST(Judging, AnAnswerWithoutACauseStillGetsItsDiagnostic) {
    EXPECT_THAT(verdict_for(Solvable::Yes).diagnostics, IsEmpty());
    EXPECT_THAT(verdict_for(Solvable::No).diagnostics, ElementsAre(Field(&Diagnostic::code, "unsolvable")));
    EXPECT_EQ(verdict_for(Solvable::No).standing(), Standing::Unwinnable);
    EXPECT_THAT(verdict_for(Solvable::Unknown).diagnostics,
                ElementsAre(Field(&Diagnostic::code, "undecided")));
}

}  // namespace
}  // namespace ludolog
