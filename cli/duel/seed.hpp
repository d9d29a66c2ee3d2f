#pragma once

#include <cstdint>

namespace ludolog::console {

/// The low 32 bits of RAND_SEED. Without it, or with a warning if it is no number, a fresh seed.
std::uint32_t seed_from_environment();

}  // namespace ludolog::console
