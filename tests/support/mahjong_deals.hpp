#pragma once

#include <string>
#include <vector>

namespace ludolog::test {

/// The turtle deals of the shared data, and which of them can be won.
struct MahjongDeals {
    std::string pack;
    std::vector<bool> are_solvable;
};

MahjongDeals read_mahjong_deals();

}  // namespace ludolog::test
