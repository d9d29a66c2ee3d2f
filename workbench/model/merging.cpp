#include "workbench/model/merging.hpp"

#include "domain/core/text.hpp"
#include "persistence/system/file_update.hpp"
#include "persistence/system/replacement.hpp"

namespace ludolog::workbench {
namespace {

class Merging {
public:
    explicit Merging(Services& services)
        : flag_(services.is_merging), was_merging_(std::exchange(flag_, true)) {}
    Merging(const Merging&) = delete;
    Merging& operator=(const Merging&) = delete;
    ~Merging() { flag_ = was_merging_; }

private:
    bool& flag_;
    bool was_merging_;
};

void keep_copy(const fs::path& folder, const FileVersion& file) {
    make_folders(folder);
    create_file(
        [&] {
            return unused_path(folder / (file.path.stem().string() + "-"), file.path.extension().string());
        },
        file.bytes);
}

void tell_of_taking(OpenDocument& tab, Taken taken) {
    const std::string name = tab.document().file().path().filename().string();
    if (tab.document().game().source() && (taken == Taken::Whole || taken == Taken::Merged))
        return tab.status().tell(Tone::Good, tr("{file} has been changed in another tab or program. Undo "
                                                "takes that back, and a change of the rules for all levels.",
                                                name));
    if (taken == Taken::Whole)
        tab.status().tell(Tone::Good, tr("Another program has changed {file}. Undo takes that back.", name));
    if (taken == Taken::Merged)
        tab.status().tell(
            Tone::Good,
            tr("Another program has changed {file}, and that is merged with your work. Undo takes it back.",
               name));
    if (taken == Taken::Unsettled)
        tab.status().warn(
            tr("Another program's changes to {file} conflict with yours. They are in History, and Save asks "
               "again.",
               name));
}

}  // namespace

std::optional<std::string> merge_with_user(Dialogs& dialogs, const FileVersion& base, const FileVersion& ours,
                                           const FileVersion& theirs) {
    const std::string name = ours.path.filename().string();
    FileMerge found{.may_write_anew = true};
    Result<std::string> merged = merge_files(base, ours, theirs, found);
    if (merged && !found.settlement.conflicts.empty()) {
        std::optional<std::set<std::size_t>> choices =
            dialogs.settle_conflicts(name, found.settlement.conflicts);
        if (!choices) return std::nullopt;
        found = {{std::move(*choices)}, true};
        merged = merge_files(base, ours, theirs, found);
    } else if (merged && !dialogs.ask({tr("Merge the two versions of {file}?", name),
                                       tr("Their changes do not touch, so all of them are kept."),
                                       tr("Merge"), tr("Cancel")})) {
        return std::nullopt;
    }
    if (!merged) {
        dialogs.tell_failure(tr("{file} cannot be merged.", name), merged.refusal().reason);
        return std::nullopt;
    }
    if (found.has_written_anew && !dialogs.ask({tr("Write {file} anew?", name),
                                                tr("It keeps its levels, and loses whatever else it holds."),
                                                tr("Write Anew"), tr("Cancel")}))
        return std::nullopt;
    return std::move(*merged);
}

SettledMarkers settle_markers(Services& services, const fs::path& path) {
    if (format_for_extension(path.extension().string()) == find_format("journal") || !holds_anything(path))
        return {};
    const FileVersion marked{read_file(path), path};
    std::optional<MarkedVersions> versions = split_at_markers(marked);
    if (!versions) return {};
    const Merging merging(services);
    const std::optional<std::string> merged =
        merge_with_user(services.dialogs, versions->base, versions->ours, versions->theirs);
    if (!merged) return {false};
    keep_copy(services.state_folder / "conflicts", marked);
    std::ignore = update_file(path, [&](const std::string& present) {
        if (present != marked.bytes)
            throw FileError(FileAction::Write, path, tr("Another program has changed it meanwhile"));
        return *merged;
    });
    return {true, std::move(versions)};
}

void keep_both_sides(OpenDocument& tab, const MarkedVersions& versions) {
    if (tab.document().file().is_in_pack() || tab.document().mode() != Mode::Edit) return;
    Session& edit = tab.document().session();
    for (const FileVersion* version : {&versions.ours, &versions.theirs}) {
        if (const std::optional<AnyLevel> level = version->open().read(0).level)
            keep_as_branch(edit, *level, edit.head());
    }
    tab.show_new_records();
}

bool follow_file(OpenDocument& tab, Asking asking) try {
    DocumentFile& file = tab.document().file();
    if (tab.document().mode() != Mode::Edit || !tab.document().journals().info().has_level_file())
        return true;
    const std::optional<FileStamp> stamp = FileStamp::of(file.path());
    const bool is_new = std::exchange(tab.followed_version, stamp) != stamp;
    if (!is_new && asking == Asking::OncePerVersion) return true;

    const Merging merging(tab.services());
    tab.commit_typing();
    const SettledMarkers markers = settle_markers(tab.services(), file.path());
    if (!markers.is_whole) {
        tab.status().warn(
            tr("{file} has git's conflict markers. Save asks again.", file.path().filename().string()));
        return false;
    }
    const Result<Taken> taken = file.follow([&](const std::vector<Conflict>& conflicts) {
        tab.show_new_records();
        return tab.services().dialogs.settle_conflicts(file.path().filename().string(), conflicts);
    });
    if (markers.versions) keep_both_sides(tab, *markers.versions);
    if (!taken) {
        tab.status().warn(taken.refusal().reason);
        return false;
    }
    if (*taken != Taken::Nothing) tab.show_new_records();
    tell_of_taking(tab, *taken);
    return *taken != Taken::Unsettled;
} catch (const FileError& failure) {
    tab.status().warn(failure.what());
    return false;
}

}  // namespace ludolog::workbench
