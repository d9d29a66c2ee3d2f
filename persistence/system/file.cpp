#include "persistence/system/file.hpp"

#include <algorithm>
#include <cerrno>
#include <system_error>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "domain/core/text.hpp"

namespace ludolog {
namespace {

/// Calls `write_some` until it has taken every byte.
void write_all(std::string_view bytes, const fs::path& path, const auto& write_some) {
    for (std::size_t done = 0; done < bytes.size();) {
        const ssize_t count = write_some(bytes.substr(done), done);
        if (count < 0 && errno != EINTR) throw FileError(FileAction::Write, path, errno);
        if (count > 0) done += static_cast<std::size_t>(count);
    }
}

std::string failure_message(FileAction action, const std::string& file, std::string_view cause) {
    switch (action) {
        case FileAction::Read: return tr("Cannot read {file}: {cause}.", file, cause);
        case FileAction::Write: return tr("Cannot write {file}: {cause}.", file, cause);
        case FileAction::Open: return tr("Cannot open {file}: {cause}.", file, cause);
        case FileAction::Create: return tr("Cannot create {file}: {cause}.", file, cause);
        case FileAction::Move: return tr("Cannot move {file}: {cause}.", file, cause);
        case FileAction::Delete: return tr("Cannot delete {file}: {cause}.", file, cause);
        case FileAction::Trim: return tr("Cannot trim {file}: {cause}.", file, cause);
        case FileAction::Sync: return tr("Cannot sync {file}: {cause}.", file, cause);
        default: return tr("Cannot use {file}: {cause}.", file, cause);
    }
}

/// The C library has its own translations only where the locale is installed.
std::string describe_error(int code) {
    switch (code) {
        case EACCES: return tr("Permission denied");
        case EDQUOT: return tr("Disk quota exceeded");
        case EEXIST: return tr("File exists");
        case EFBIG: return tr("File too large");
        case EIO: return tr("Input/output error");
        case EISDIR: return tr("Is a directory");
        case ENOENT: return tr("No such file or directory");
        case ENOSPC: return tr("No space left on device");
        case ENOTDIR: return tr("Not a directory");
        case EPERM: return tr("Operation not permitted");
        case EROFS: return tr("Read-only file system");
        default: return std::generic_category().message(code);
    }
}

}  // namespace

std::string FileError::in_use() {
    return tr("Another program has it open for writing");
}

FileError::FileError(FileAction action, const fs::path& path, std::string_view cause)
    : std::runtime_error(failure_message(action, printable(path.string()), cause)) {}

FileError::FileError(FileAction action, const fs::path& path, int code)
    : FileError(action, path, describe_error(code)) {}

File::File(const fs::path& path, int flags)
    : descriptor_(::open(path.c_str(), flags | O_CLOEXEC, 0666)), path_(path) {
    if (descriptor_ < 0)
        throw FileError((flags & O_ACCMODE) == O_RDONLY ? FileAction::Read : FileAction::Write, path, errno);
    identify();
}

File::File(File&& other) noexcept
    : descriptor_(std::exchange(other.descriptor_, -1)),
      identity_(std::move(other.identity_)),
      path_(std::move(other.path_)) {}

File& File::operator=(File&& other) noexcept {
    const File old(std::move(*this));
    descriptor_ = std::exchange(other.descriptor_, -1);
    identity_ = other.identity_;
    path_ = std::move(other.path_);
    return *this;
}

void File::identify() {
    if (struct stat status{}; ::fstat(descriptor_, &status) == 0) identity_ = {status.st_dev, status.st_ino};
}

File::~File() {
    if (is_open()) ::close(descriptor_);
}

bool File::try_lock() const {
    // Where the file system has no locks, writing without one beats not writing.
    return ::flock(descriptor_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

bool File::is_at(const fs::path& path) const {
    struct stat named {};
    return is_open() && ::stat(path.c_str(), &named) == 0 &&
           identity_ == decltype(identity_)(named.st_dev, named.st_ino);
}

bool File::read_rest(std::string& bytes, std::size_t most) const {
    struct stat status {};
    const std::size_t expected =
        ::fstat(descriptor_, &status) == 0 ? static_cast<std::size_t>(status.st_size) : 0;
    if (expected > most) return false;
    bytes.reserve(expected + 1);
    while (bytes.size() <= most) {
        const std::size_t wanted =
            expected >= bytes.size() ? expected + 1 : std::max<std::size_t>(2 * bytes.size(), 4096);
        if (!read_more(bytes, std::min(wanted, most + 1) - bytes.size())) return true;
    }
    return false;
}

std::string File::read_all() const {
    std::string bytes;
    if (!read_rest(bytes, largest_file))
        throw FileError(FileAction::Read, path_, tr("It is larger than 1 GiB"));
    return bytes;
}

void File::write_at(std::size_t offset, std::string_view bytes) const {
    write_all(bytes, path_, [&](std::string_view rest, std::size_t done) {
        return ::pwrite(descriptor_, rest.data(), rest.size(), static_cast<off_t>(offset + done));
    });
}

bool File::sync() const {
    return ::fdatasync(descriptor_) == 0;
}

void File::truncate(std::size_t size) const {
    if (::ftruncate(descriptor_, static_cast<off_t>(size)) != 0)
        throw FileError(FileAction::Trim, path_, errno);
}

File File::like(int descriptor, const fs::path& name) {
    File file;
    file.descriptor_ = ::fcntl(descriptor, F_DUPFD_CLOEXEC, 0);
    file.path_ = name;
    if (!file.is_open()) throw FileError(FileAction::Use, name, errno);
    return file;
}

bool File::read_more(std::string& bytes, std::size_t count) const {
    std::size_t filled = bytes.size();
    for (bytes.resize(filled + count); filled < bytes.size();) {
        const ssize_t got = ::read(descriptor_, &bytes[filled], bytes.size() - filled);
        if (got < 0 && errno != EINTR) throw FileError(FileAction::Read, path_, errno);
        if (got > 0) filled += static_cast<std::size_t>(got);
        if (got != 0) continue;
        bytes.resize(filled);
        return false;
    }
    return true;
}

void File::write(std::string_view bytes) const {
    write_all(bytes, path_, [&](std::string_view rest, std::size_t /*done*/) {
        return ::write(descriptor_, rest.data(), rest.size());
    });
}

File open_for_reading(const fs::path& path) {
    return path == "-" ? File::like(STDIN_FILENO, tr("standard input")) : File(path, O_RDONLY);
}

std::string read_file(const fs::path& path) {
    return open_for_reading(path).read_all();
}

bool path_exists(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

bool holds_anything(const fs::path& path) {
    std::error_code failure;
    return fs::file_size(path, failure) > 0 && !failure;
}

bool is_same_file(const fs::path& a, const fs::path& b) {
    std::error_code ignored;
    return fs::equivalent(a, b, ignored);
}

void make_folders(const fs::path& path) {
    std::error_code failure;
    fs::create_directories(path, failure);
    if (failure) throw FileError(FileAction::Create, path, failure.value());
}

fs::path unused_path(const fs::path& stem, std::string_view ending) {
    for (int number = 1;; ++number) {
        fs::path candidate = fmt::format("{}{}{}", stem.string(), number, ending);
        if (!path_exists(candidate)) return candidate;
    }
}

}  // namespace ludolog
