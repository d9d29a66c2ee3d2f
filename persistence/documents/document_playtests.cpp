#include "domain/core/text.hpp"
#include "persistence/documents/document.hpp"
#include "persistence/formats/level_file.hpp"
#include "persistence/system/replacement.hpp"

namespace ludolog {
namespace {

/// Its own if that is free, and with an extension by which a search of the folder finds it.
fs::path free_name_for(const fs::path& file, const fs::path& folder) {
    const bool is_found = format_for_extension(file.extension().string()) != nullptr &&
                          !file.filename().string().starts_with('.');
    const fs::path name =
        is_found ? file.filename() : fs::path(cat("play-", file.filename().string(), ".json"));
    return path_exists(folder / name)
               ? unused_path(folder / cat(name.stem().string(), "-"), name.extension().string())
               : folder / name;
}

}  // namespace

std::vector<fs::path> Document::playtest_folders() const {
    std::vector<fs::path> folders;
    const Format* format = find_format(note_.format);
    if (!note_.file.empty() && format != nullptr && format->holds == Format::Holds::OneLevel)
        folders.push_back(plays_folder(note_.file));
    if (!edit_->path().empty()) folders.push_back(plays_folder(edit_->path()));
    return folders;
}

void Document::add_playtest(const fs::path& file) {
    const std::string bytes = read_file(file);
    if (playtest_folders().empty()) edit_->save();
    const fs::path folder = playtest_folders().front();
    make_folders(folder);
    replace_file(free_name_for(file, folder), bytes);
}

void Document::remove_playtest(const fs::path& file) {
    if (mode() == Mode::Edit && play_ && play_->path() == file && !play_->trouble()) {
        play_.reset();
        note_.play_journal.clear();
        note_.play_step.reset();
        try_store_note(true);
    }
    const fs::path bin = file.parent_path() / ".removed";
    make_folders(bin);
    std::error_code failure;
    fs::rename(file, free_name_for(file, bin), failure);
    if (failure) throw FileError("move", file, failure.value());
}

/// The test plays go with it. The old files are removed only if they were on the shelf.
void Document::move_edit_journal(const fs::path& path) {
    const fs::path old = edit_->path();
    if (old.empty() || is_same_file(old, path)) return edit_->save_as(path);
    // The journal moves last, so that a failure leaves the document where it was.
    const fs::path old_plays = plays_folder(old);
    for (const fs::path& play :
         path_exists(old_plays) ? find_level_files(old_plays) : std::vector<fs::path>()) {
        make_folders(plays_folder(path));
        const fs::path copy = free_name_for(play, plays_folder(path));
        if (play_ && play_->path() == play) {
            play_->save_as(copy);
        } else {
            replace_file(copy, read_file(play));
        }
    }
    edit_->save_as(path);
    if (shelf_.holds(old)) {
        std::error_code ignored;
        fs::remove(old, ignored);
        fs::remove_all(old_plays, ignored);
    }
}

}  // namespace ludolog
