// libFuzzer's entry. The variable LUDOLOG_FUZZ names the target.

#include <cstdint>
#include <cstdlib>

#include "tests/support/fuzz_targets.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const char* const target = std::getenv("LUDOLOG_FUZZ");
    ludolog::test::fuzz(target == nullptr ? "level" : target, {reinterpret_cast<const char*>(data), size});
    return 0;
}
