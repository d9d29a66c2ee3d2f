#include "domain/games/puzzlescript/engine/chance.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ludolog::puzzlescript {

Chance::Chance(std::string_view seed) {
    std::iota(permutation_.begin(), permutation_.end(), std::uint8_t{0});
    std::uint8_t other = 0;
    for (std::size_t index = 0; index < permutation_.size() && !seed.empty(); ++index) {
        other = static_cast<std::uint8_t>(other + permutation_[index] + seed[index % seed.size()]);
        std::swap(permutation_[index], permutation_[other]);
    }
}

std::uint8_t Chance::next_byte() {
    second_ = static_cast<std::uint8_t>(second_ + permutation_[++first_]);
    std::swap(permutation_[first_], permutation_[second_]);
    return permutation_[static_cast<std::uint8_t>(permutation_[first_] + permutation_[second_])];
}

double Chance::below(double count) {
    constexpr int bytes = 7;
    ++draws_;
    std::uint64_t bits = 0;
    for (int byte = 0; byte < bytes; ++byte) bits = bits << 8U | next_byte();
    return std::min(std::floor(std::ldexp(static_cast<double>(bits), -8 * bytes) * count), count - 1);
}

}  // namespace ludolog::puzzlescript
