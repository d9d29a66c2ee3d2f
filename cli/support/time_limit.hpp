#pragma once

#include <functional>
#include <string>

#include "cli/command.hpp"
#include "domain/game/verdict.hpp"

namespace ludolog::cli {

/// The option `--time-limit`, which takes the place of the budget that counts work.
class TimeLimit {
public:
    void declare(Syntax& syntax);
    void declare(Syntax& syntax, const std::string& help);
    /// Throws ExitError if what was given is no time.
    void check();

    /// Makes one search, or with a limit ever larger ones, until one says that it has decided or this thread
    /// has used the time up.
    void search(const std::function<bool(const Budget&)>& attempt) const;

private:
    std::string typed_;
    double seconds_ = 0;
};

}  // namespace ludolog::cli
