#pragma once

#include <array>
#include <cstdint>
#include <string_view>

// CRC-32 as zlib has it. zlib is slow on the few bytes of a frame, so this takes eight at a time from the
// first: each table gives the effect of a byte that has so many more behind it.

namespace ludolog {

inline constexpr auto checksum_tables = [] {
    constexpr std::uint32_t polynomial = 0xEDB88320;
    std::array<std::array<std::uint32_t, 256>, 8> tables{};
    for (std::uint32_t byte = 0; byte < 256; ++byte) {
        std::uint32_t bits = byte;
        for (std::array<std::uint32_t, 256>& table : tables) {
            for (int bit = 0; bit < 8; ++bit) bits = bits >> 1U ^ ((bits & 1U) != 0 ? polynomial : 0);
            table[byte] = bits;
        }
    }
    return tables;
}();

/// Goes on over the `Size` lowest bytes of a number, from the lowest.
template <unsigned Size>
constexpr std::uint32_t checksum_of_number(std::uint32_t so_far, std::uint64_t number) {
    number ^= ~so_far;
    std::uint32_t bits = Size < 4 ? ~so_far >> (8 * (Size % 4)) : 0;
#pragma GCC unroll 8
    for (unsigned byte = 0; byte < Size; ++byte)
        bits ^= checksum_tables[Size - 1 - byte][number >> (8 * byte) & 0xFFU];
    return ~bits;
}

template <unsigned Size>
constexpr std::uint64_t little_endian(const char* bytes) {
    std::uint64_t number = 0;
#pragma GCC unroll 8
    for (unsigned byte = 0; byte < Size; ++byte)
        number |= std::uint64_t{static_cast<unsigned char>(bytes[byte])} << (8 * byte);
    return number;
}

constexpr std::uint32_t checksum(std::uint32_t so_far, std::string_view bytes) {
    for (; bytes.size() >= 8; bytes.remove_prefix(8))
        so_far = checksum_of_number<8>(so_far, little_endian<8>(bytes.data()));
    if (bytes.size() >= 4) {
        so_far = checksum_of_number<4>(so_far, little_endian<4>(bytes.data()));
        bytes.remove_prefix(4);
    }
    for (const char& byte : bytes) so_far = checksum_of_number<1>(so_far, little_endian<1>(&byte));
    return so_far;
}

}  // namespace ludolog
