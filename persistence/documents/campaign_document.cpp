#include "persistence/documents/campaign_document.hpp"

#include <algorithm>
#include <set>

#include "domain/core/text.hpp"
#include "domain/games/titles.hpp"
#include "persistence/campaigns/fingerprint.hpp"
#include "persistence/journal/decoding.hpp"
#include "persistence/journal/recovery.hpp"
#include "persistence/merging/campaign_merge.hpp"
#include "persistence/system/host.hpp"

namespace ludolog {
namespace {

/// Titles go into the journal and the files, and so are English.
std::string stored_title(const AnyLevel& level) {
    return title_in(english(), level);
}

std::unique_ptr<CampaignHistory> read_history(const DocumentInfo& info) {
    return history_as<CampaignHistory>(decode_history(read_file(info.edit_journal)).history);
}

/// Whether a campaign that is gone lives on in this one.
bool has_become(const DocumentInfo& info, const Campaign& campaign) try {
    if (path_exists(info.file)) return false;
    std::set<std::string_view> texts;
    for (const SharedItem& item : campaign.items) texts.insert(item->text);
    const Campaign old = read_history(info)->campaign();
    const bool is_same_kind =
        !old.items.empty() && !texts.empty() && old.items[0]->file.empty() == campaign.items[0]->file.empty();
    return is_same_kind && 2 * std::count_if(old.items.begin(), old.items.end(), [&](const SharedItem& item) {
                               return texts.contains(item->text);
                           }) > std::ssize(old.items);
} catch (const std::runtime_error&) {
    return false;
}

std::optional<DocumentInfo> find_campaign_history(const HistoryStore& store, const fs::path& path,
                                                  const Campaign& campaign) {
    const std::vector<DocumentInfo> all = store.documents();
    auto found = std::find_if(all.begin(), all.end(),
                              [&](const DocumentInfo& info) { return is_same_file(info.file, path); });
    if (found == all.end())
        found = std::find_if(all.begin(), all.end(),
                             [&](const DocumentInfo& info) { return has_become(info, campaign); });
    return found == all.end() ? std::nullopt : std::optional(*found);
}

bool take_over(CampaignHistory& history, const CampaignFiles& files, const Campaign& present) {
    if (files.are_written_alike(history.campaign(), present)) return false;
    LevelsReplaced event = LevelsReplaced::between(history.campaign(), present);
    if (event.fresh.items.size() == 1 && present.items.size() == history.campaign().items.size()) {
        if (const std::optional<AnyLevel> level = files.level_of(*event.fresh.items.front(), present))
            event.title = stored_title(*level);
    }
    return static_cast<bool>(history.commit(import_command, {std::move(event)}, wall_clock()));
}

AnyLevel retitled(const AnyLevel& level, const std::string& title) {
    const std::unique_ptr<Session> edit = level.game().edit(level, 0);
    std::ignore = edit->execute("set title " + title, 0);
    return edit->level(edit->head());
}

/// Levels are told apart by their titles and their content, by people and by their histories.
class Titles {
public:
    Titles(const CampaignFiles& files, const Campaign& campaign) : count_(campaign.items.size()) {
        for (const SharedItem& item : campaign.items) {
            if (const std::optional<AnyLevel> level = files.level_of(*item, campaign)) note(*level);
        }
    }

    AnyLevel distinct(const AnyLevel& level) {
        const std::string& title = level.heading().title;
        AnyLevel named = level;
        ++count_;
        if (title.empty() || prints_.contains(fingerprint(level))) {
            std::size_t number = title.empty() ? count_ : 2;
            const auto numbered = [&] {
                return title.empty() ? fmt::format("Level {}", number) : fmt::format("{} {}", title, number);
            };
            while (titles_.contains(numbered())) ++number;
            named = retitled(level, numbered());
        }
        note(named);
        return named;
    }

private:
    void note(const AnyLevel& level) {
        titles_.insert(level.heading().title);
        prints_.insert(fingerprint(level));
    }

    std::size_t count_;
    std::set<std::string> titles_;
    std::set<std::string> prints_;
};

std::string open_elsewhere() {
    return tr("Another window has this campaign and its history open. Change it there.");
}

std::uint32_t stored(std::size_t index) {
    return static_cast<std::uint32_t>(
        std::min<std::size_t>(index, std::numeric_limits<std::uint32_t>::max()));
}

}  // namespace

std::unique_ptr<CampaignHistory> read_campaign_history(const HistoryStore& store, const fs::path& path) {
    CampaignFiles files(path);
    const Campaign present = files.read();
    const std::optional<DocumentInfo> info = find_campaign_history(store.of_campaigns(), path, present);
    if (!info) return nullptr;
    std::unique_ptr<CampaignHistory> history = read_history(*info);
    take_over(*history, files, present);
    return history;
}

CampaignDocument::CampaignDocument(const HistoryStore& store, const fs::path& path)
    : store_(store.of_campaigns()), files_(path) {
    const Campaign present = files_.read();
    if (const std::optional<DocumentInfo> kept = find_campaign_history(store_, path, present)) resume(*kept);
    if (!journal_) journal_ = std::make_unique<Journal>(std::make_unique<CampaignHistory>(present));
    if (is_open_elsewhere_) return;
    journal_->keep_at([this] {
        if (!claim_.is_open()) {
            info_.folder = store_.new_folder();
            claim_ = HistoryStore::claim(info_.folder).value_or(File());
        }
        info_.file = files_.path();
        info_.changed_at = wall_clock();
        info_.edit_journal = path_exists(info_.folder / "edit.ludolog")
                                 ? unused_path(info_.folder / "edit-", ".ludolog")
                                 : info_.folder / "edit.ludolog";
        HistoryStore::store(info_);
        return info_.edit_journal;
    });
    take_over(changeable(), files_, present);
}

/// A history that cannot be gone on with stays where it is, and the campaign opens all the same.
void CampaignDocument::resume(const DocumentInfo& info) try {
    std::optional<File> claimed = HistoryStore::claim(info.folder);
    if (!claimed) {
        is_open_elsewhere_ = true;
        notice_ = open_elsewhere();
        return;
    }
    try {
        Diagnostics torn_tail;
        journal_ = Journal::open<CampaignHistory>(info.edit_journal, torn_tail);
    } catch (const BadInput&) {
        RecoveredJournal recovered = recover_journal(read_file(info.edit_journal));
        notice_ = sentences({tr("This campaign's history was damaged."), recovered.summary()});
        journal_ = std::make_unique<Journal>(history_as<CampaignHistory>(std::move(recovered.history)));
    }
    claim_ = std::move(*claimed);
    info_ = info;
    if (std::exchange(info_.file, files_.path()) != files_.path()) HistoryStore::store(info_);
} catch (const std::runtime_error& fault) {
    notice_ = sentences({tr("Earlier work on this file cannot be brought back."), fault.what()});
}

bool CampaignDocument::follow_files() {
    return take_over(changeable(), files_, files_.read());
}

Outcome CampaignDocument::write(const Campaign& next) {
    if (is_open_elsewhere_) return Refusal{open_elsewhere()};
    if (follow_files()) return Refusal{tr("The campaign has been changed elsewhere. This is how it is now.")};
    journal_->save();
    return files_.write(campaign(), next);
}

Outcome CampaignDocument::commit(const std::string& command, std::vector<CampaignHistory::Event> events) {
    Campaign next = campaign();
    for (const CampaignHistory::Event& event : events) {
        if (!CampaignMachine::apply(next, event)) return Refusal{tr("The campaign has no such level.")};
    }
    if (Outcome written = write(next); !written) return written;
    return changeable().commit(command, std::move(events), wall_clock());
}

Result<AnyLevel> CampaignDocument::only_level_at(std::size_t index) const {
    if (index >= campaign().items.size()) return Refusal{tr("The campaign has no such level.")};
    const CampaignItem& item = *campaign().items[index];
    const std::unique_ptr<LevelFile> file = files_.open(item, campaign());
    if (file->size() > 1)
        return Refusal{tr("{file} holds several levels. Open it to change them.", printable(item.file))};
    const Entry entry = file->read(0);
    if (!entry.level) return Refusal{entry.diagnostics.back().message};
    return *entry.level;
}

std::string CampaignDocument::title_at(std::size_t index) const {
    if (const Result<AnyLevel> level = only_level_at(index)) return stored_title(*level);
    const std::string file = index < campaign().items.size() ? campaign().items[index]->file : "";
    return file.empty() ? "Unreadable" : file;
}

Outcome CampaignDocument::add(std::size_t index, const std::vector<AnyLevel>& levels) {
    Titles titles(files_, campaign());
    Campaign growing = campaign();
    std::vector<CampaignHistory::Event> events;
    for (const AnyLevel& level : levels) {
        // Another program's format may have no place for the title.
        const AnyLevel named = titles.distinct(level);
        Result<CampaignItem> item = files_.new_item(named, growing);
        if (!item) item = files_.new_item(level, growing);
        if (!item) return item.refusal();
        growing.items.push_back(share(std::move(*item)));
        events.emplace_back(
            LevelAdded{stored(index + events.size()), growing.items.back(), stored_title(named)});
    }
    return events.empty() ? Done{} : commit(fmt::format("add {}", index), std::move(events));
}

Outcome CampaignDocument::duplicate(std::size_t index) {
    const Result<AnyLevel> level = only_level_at(index);
    if (!level) return level.refusal();
    const CampaignItem& original = *campaign().items[index];
    const AnyLevel named = Titles(files_, campaign()).distinct(*level);
    const Result<CampaignItem> renamed = files_.revised_item(original, named, campaign());
    CampaignItem copy{files_.free_name(stored_title(named), original.file, campaign()),
                      {},
                      renamed ? renamed->text : original.text};
    return commit(fmt::format("duplicate {}", index),
                  {LevelAdded{stored(index + 1), share(std::move(copy)),
                              stored_title(renamed ? named : *level), true}});
}

Outcome CampaignDocument::remove(std::size_t index) {
    return commit(fmt::format("remove {}", index), {LevelRemoved{stored(index), title_at(index)}});
}

Outcome CampaignDocument::move(std::size_t from, std::size_t to) {
    return commit(fmt::format("move {} {}", from, to),
                  {LevelMoved{stored(from), stored(to), title_at(from)}});
}

Outcome CampaignDocument::rename(std::size_t index, const std::string& title) {
    const Result<AnyLevel> level = only_level_at(index);
    if (!level) return level.refusal();
    const AnyLevel named = retitled(*level, title);
    if (named.heading() == level->heading()) return Done{};
    Result<CampaignItem> item = files_.revised_item(*campaign().items[index], named, campaign());
    if (!item) return item.refusal();
    return commit(
        fmt::format("rename {} {}", index, title),
        {LevelRenamed{stored(index), share(std::move(*item)), stored_title(*level), stored_title(named)}});
}

Outcome CampaignDocument::pick(StepId step) {
    if (step == 0 || step > history().tree().steps()) return Refusal{tr("That step is no change.")};
    const auto version_at = [&](StepId at) {
        return CampaignVersion{history().campaign_at(at), files_.path(), files_.line_format()};
    };
    const CampaignVersion base = version_at(history().tree().parent(step));
    FileMerge merge;
    const Result<Campaign> merged =
        merge_campaigns(&base, version_at(history().head()), version_at(step), merge);
    if (!merged) return merged.refusal();
    if (!merge.settlement.conflicts.empty())
        return Refusal{sentences({tr("That step conflicts with the campaign as it is now."),
                                  merge.settlement.conflicts.front().message})};
    if (files_.are_written_alike(*merged, campaign()))
        return Refusal{tr("That step would change nothing here.")};
    return commit(fmt::format("{} {}", pick_command, step), {LevelsReplaced::between(campaign(), *merged)});
}

Outcome CampaignDocument::go_to(StepId step) {
    if (Outcome written = write(history().campaign_at(step)); !written) return written;
    changeable().go_to(step, wall_clock());
    return Done{};
}

void CampaignDocument::name(StepId step, const std::string& text) {
    const std::string line = fmt::format("name {} {}", step, text);
    CommandReader words(line);
    changeable().navigate(words, wall_clock());
}

}  // namespace ludolog
