#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "persistence/system/file.hpp"

namespace ludolog::test {

fs::path source_folder();
fs::path program(std::string_view name);
/// Other people's files, beside the checkout. They may be absent.
fs::path shared_data();

#define SKIP_WITHOUT_SHARED_DATA() \
    if (!path_exists(test::shared_data())) GTEST_SKIP() << "There is no " << test::shared_data()

/// A folder that is removed afterwards.
class TempFolder {
public:
    TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder();

    const fs::path& path() const { return path_; }
    fs::path operator/(const fs::path& name) const { return path_ / name; }
    /// Makes a file, and the folders that lead to it.
    fs::path put(const fs::path& name, std::string_view bytes) const;
    /// The names directly in it, sorted.
    std::vector<std::string> names() const;

private:
    fs::path path_;
};

/// The rows of a file of tab-separated values, without its first.
std::vector<std::vector<std::string>> read_table(const fs::path& path);

}  // namespace ludolog::test
