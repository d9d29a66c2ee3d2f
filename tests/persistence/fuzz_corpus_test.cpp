#include <gmock/gmock.h>

#include "persistence/formats/format.hpp"
#include "tests/support/fuzz_targets.hpp"
#include "tests/support/places.hpp"

namespace ludolog::test {
namespace {

TEST(FuzzCorpus, CoversEveryFormatAndReplaysWithoutAFault) {
    std::vector<std::string> targets{"commands"};
    for (const Format& format : formats()) targets.emplace_back(format.name);
    for (const std::string& target : targets) {
        const fs::path folder = source_folder() / "tests/fuzz/corpus" / target;
        ASSERT_TRUE(path_exists(folder)) << folder;
        for (const fs::path& path : std::vector<fs::path>(fs::directory_iterator(folder), {}))
            EXPECT_NO_THROW(fuzz(target, read_file(path))) << path;
    }
}

}  // namespace
}  // namespace ludolog::test
