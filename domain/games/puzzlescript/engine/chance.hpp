#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace ludolog::puzzlescript {

/// The numbers that `random` and `randomdir` draw. They are PuzzleScript's own, an RC4 stream, so that a seed
/// gives the same play here as there.
class Chance {
public:
    explicit Chance(std::string_view seed = "0");

    /// A whole number below `count`. That may be past the range of any integer, as a product of matches is.
    double below(double count);
    std::uint64_t draws() const { return draws_; }

    bool operator==(const Chance&) const = default;

private:
    std::uint8_t next_byte();

    std::array<std::uint8_t, 256> permutation_{};
    std::uint8_t first_ = 0;
    std::uint8_t second_ = 0;
    std::uint64_t draws_ = 0;
};

}  // namespace ludolog::puzzlescript
