#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

#include "domain/core/session.hpp"
#include "persistence/system/file.hpp"

namespace ludolog {

struct DecodedJournal {
    std::unique_ptr<Session> session;
    /// Where the good frames end. Anything beyond is a torn tail, and has a warning.
    std::size_t good_size = 0;
    Diagnostics warnings;
};

/// Replays a journal. Throws BadInput if it is `damaged` or has a `newer-version`.
DecodedJournal decode_journal(std::string_view file);

/// The same for a flawless journal, read a little at a time. Null at anything else.
std::unique_ptr<Session> stream_journal(const File& file, std::size_t size);

struct RecoveredJournal {
    std::unique_ptr<Session> session;
    /// Frames in which one wrong bit was found and put right.
    std::size_t mended = 0;
    std::size_t unreadable_bytes = 0;
    /// Steps that could be read, but follow from one that could not.
    std::size_t orphaned_steps = 0;

    std::string summary() const;
};

/// Replays all that can be saved. Throws BadInput if the start is lost or the version is newer.
RecoveredJournal recover_journal(std::string file);

}  // namespace ludolog
