#pragma once

#include "persistence/formats/format.hpp"
#include "persistence/system/replacement.hpp"

namespace ludolog {

/// A file that is being written in a format. Until `finish`, an old one stays whole. Throws FileError.
class LevelOutput {
public:
    LevelOutput(const Format& format, const fs::path& path) : format_(format), path_(path), file_(path) {}

    /// Takes what `write_part` gives.
    void write(std::string_view part);
    /// Refuses a list that is too long to be read again.
    Outcome finish();

private:
    void write_companions() const;

    const Format& format_;
    fs::path path_;
    OutputFile file_;
    std::string list_;
};

}  // namespace ludolog
