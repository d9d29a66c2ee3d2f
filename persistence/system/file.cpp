#include "persistence/system/file.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <system_error>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "domain/core/text.hpp"
#include "persistence/system/host.hpp"

namespace ludolog {
namespace {

std::string read_descriptor(int descriptor, const fs::path& path) {
    constexpr std::size_t largest = std::size_t{1} << 30U;
    struct stat status {};
    const std::size_t expected =
        ::fstat(descriptor, &status) == 0 ? static_cast<std::size_t>(status.st_size) : 0;
    std::string bytes;
    std::size_t filled = 0;
    while (std::max(filled, expected) <= largest) {
        if (filled == bytes.size()) bytes.resize(std::max({expected + 1, 2 * filled, std::size_t{4096}}));
        const ssize_t count = ::read(descriptor, &bytes[filled], bytes.size() - filled);
        if (count < 0 && errno != EINTR) throw FileError("read", path, errno);
        if (count > 0) filled += static_cast<std::size_t>(count);
        if (count == 0) {
            bytes.resize(filled);
            return bytes;
        }
    }
    throw FileError("read", path, "It is larger than 1 GiB");
}

/// Calls `write_some` until it has taken every byte.
void write_all(std::string_view bytes, const fs::path& path, const auto& write_some) {
    for (std::size_t done = 0; done < bytes.size();) {
        const ssize_t count = write_some(bytes.substr(done), done);
        if (count < 0 && errno != EINTR) throw FileError("write", path, errno);
        if (count > 0) done += static_cast<std::size_t>(count);
    }
}

void write_stream(int descriptor, const fs::path& path, std::string_view bytes) {
    write_all(bytes, path, [&](std::string_view rest, std::size_t) {
        return ::write(descriptor, rest.data(), rest.size());
    });
}

/// Also follows a link whose target does not exist yet, which `canonical` does not.
fs::path link_target(fs::path path) {
    constexpr int most_links = 40;
    std::error_code failure;
    for (int links = 0; fs::is_symlink(path, failure); ++links) {
        if (links == most_links) throw FileError("write", path, ELOOP);
        path = path.parent_path() / fs::read_symlink(path, failure);
    }
    return path;
}

void sync_folder(const fs::path& folder) {
    const int descriptor = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0) return;
    const int failure = ::fsync(descriptor) == 0 ? 0 : errno;
    ::close(descriptor);
    // Some file systems cannot sync a folder at all.
    if (failure != 0 && failure != EINVAL) throw FileError("sync", folder, failure);
}

/// Where nothing stood, nothing is overwritten: of two programs that create one file, one must lose.
bool move_into_place(const fs::path& from, const fs::path& to, bool replaces) {
    if (!replaces) {
        if (::renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE) == 0) return true;
        if (errno == EEXIST) return false;
    }
    return ::rename(from.c_str(), to.c_str()) == 0;
}

}  // namespace

FileError::FileError(std::string_view verb, const fs::path& path, std::string_view cause)
    : std::runtime_error(cat("Cannot ", verb, " ", printable(path.string()), ": ", cause, ".")) {}

FileError::FileError(std::string_view verb, const fs::path& path, int code)
    : FileError(verb, path, std::generic_category().message(code)) {}

File::File(const fs::path& path, int flags)
    : descriptor_(::open(path.c_str(), flags | O_CLOEXEC, 0666)), path_(path) {
    if (descriptor_ < 0) throw FileError((flags & O_ACCMODE) == O_RDONLY ? "read" : "write", path, errno);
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

std::string File::read_all() const {
    return read_descriptor(descriptor_, path_);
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
    if (::ftruncate(descriptor_, static_cast<off_t>(size)) != 0) throw FileError("trim", path_, errno);
}

std::string read_file(const fs::path& path) {
    return path == "-" ? read_descriptor(STDIN_FILENO, "standard input") : File(path, O_RDONLY).read_all();
}

File replace_file(const fs::path& path, std::string_view bytes, const File* own) {
    const fs::path target = link_target(path);
    const fs::path folder = target.has_parent_path() ? target.parent_path() : ".";
    struct stat old_status {};
    const bool replaces = ::stat(target.c_str(), &old_status) == 0;
    if (replaces && !S_ISREG(old_status.st_mode))
        throw FileError("write", path, "It is not an ordinary file");
    File old;
    if (replaces && (own == nullptr || !own->is_at(target))) {
        old = File(path, O_WRONLY);
        if (!old.try_lock()) throw FileError("write", path, FileError::in_use);
    }

    const fs::path temporary = folder / cat(".ludolog-", fresh_seed(), ".tmp");
    File file;
    file.path_ = path;
    file.descriptor_ =
        ::open(temporary.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, replaces ? 0600 : 0666);
    if (!file.is_open()) throw FileError("write", path, errno);
    try {
        file.identify();
        file.try_lock();
        if (replaces) {
            // Only root may give a file away, and some file systems have no modes. Neither is worth failing
            // for.
            std::ignore = ::fchown(file.descriptor(), old_status.st_uid, old_status.st_gid);
            std::ignore = ::fchmod(file.descriptor(), old_status.st_mode & 07777U);
        }
        file.write_at(0, bytes);
        if (::fsync(file.descriptor()) != 0 || !move_into_place(temporary, target, replaces)) {
            throw FileError("write", path, errno);
        }
    } catch (const FileError&) {
        ::unlink(temporary.c_str());
        throw;
    }
    sync_folder(folder);
    return file;
}

void write_file(const fs::path& path, std::string_view bytes) {
    std::error_code ignored;
    if (path == "-" || path == "/dev/stdout") {
        write_stream(STDOUT_FILENO, "standard output", bytes);
    } else if (fs::exists(path, ignored) && !fs::is_regular_file(path, ignored)) {
        write_stream(File(path, O_WRONLY).descriptor(), path, bytes);
    } else {
        replace_file(path, bytes);
    }
}

bool path_exists(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

bool is_same_file(const fs::path& a, const fs::path& b) {
    std::error_code ignored;
    return fs::equivalent(a, b, ignored);
}

void make_folders(const fs::path& path) {
    std::error_code failure;
    fs::create_directories(path, failure);
    if (failure) throw FileError("create", path, failure.value());
}

fs::path unused_path(const fs::path& stem, std::string_view ending) {
    for (int number = 1;; ++number) {
        fs::path candidate = cat(stem.string(), number, ending);
        if (!path_exists(candidate)) return candidate;
    }
}

}  // namespace ludolog
