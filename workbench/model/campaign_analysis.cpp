#include "workbench/model/campaign_analysis.hpp"

#include <set>

#include "persistence/campaigns/playtest.hpp"

namespace ludolog::workbench {
namespace {

CampaignAnalysis::Standing judge_item(const LevelFile& file, Budget budget, const Commands& earlier_win) {
    budget.earlier_win = earlier_win;
    CampaignAnalysis::Standing standing{.winnability = Winnability::Winnable};
    for (std::size_t index = 0; index < file.size() && !budget.is_cancelled(); ++index) {
        const Entry entry = file.read(index);
        const Verdict verdict =
            entry.level ? entry.level->judge(budget) : Verdict{{}, entry.diagnostics, {}, {}};
        if (file.size() == 1 && entry.level)
            standing.point = {entry.game, content_hash(*entry.level), verdict.difficulty()};
        standing.win = verdict.win;
        if (verdict.winnability() <= standing.winnability) continue;
        standing.winnability = verdict.winnability();
        const Diagnostic* fault = first_error(verdict.diagnostics);
        standing.cause = fault == nullptr ? "" : fault->message;
        const std::optional<Diagnostic> of_rules = fault == nullptr ? std::nullopt : placed_in_rules(*fault);
        standing.rule_line = of_rules ? std::optional(of_rules->line) : std::nullopt;
    }
    return standing;
}

}  // namespace

CampaignAnalysis::CampaignAnalysis(EventLoop& loop, std::function<void()> on_result)
    : telling_(loop.make_timer(std::move(on_result))), verdict_worker_(loop), plays_worker_(loop) {}

/// Results may come by the thousand, and showing each would keep the window from all else.
void CampaignAnalysis::note_result() {
    constexpr Millis pause = 150;
    if (!telling_->is_running()) telling_->start(pause);
}

void CampaignAnalysis::analyse(const CampaignFiles& files, const Campaign& campaign, bool runs_plays) {
    const bool has_other_rules =
        files.has_blocks() && std::exchange(opening_, campaign.opening) != campaign.opening;
    if (has_other_rules) {
        for (const auto& [item, known] : std::exchange(standings_, {})) {
            if (!known.win.empty()) earlier_wins_[item->text] = known.win;
        }
    }
    if (items_ != campaign.items || has_other_rules) {
        items_ = campaign.items;
        remarks_.clear();
        plays_.clear();
        judge_levels(files);
    }
    are_plays_running_ = runs_plays;
    if (runs_plays) return run_plays(files);
    plays_worker_.cancel();
    plays_.clear();
}

const CampaignAnalysis::Standing* CampaignAnalysis::standing(std::size_t index) const {
    const auto found = standings_.find(items_.at(index));
    return found == standings_.end() ? nullptr : &found->second;
}

const CurveRemarks& CampaignAnalysis::remarks(std::size_t index) const {
    if (remarks_.empty()) {
        std::vector<CurvePoint> points(items_.size());
        for (std::size_t each = 0; each < points.size(); ++each) {
            if (const Standing* known = standing(each)) points[each] = known->point;
        }
        remarks_ = remarks_on(points);
    }
    return remarks_.at(index);
}

void CampaignAnalysis::judge_levels(const CampaignFiles& files) {
    std::map<std::size_t, SharedItem> waiting;
    for (std::size_t index = 0; index < items_.size(); ++index) {
        if (standing(index) == nullptr) waiting[index] = items_[index];
    }
    unjudged_ = waiting.size();
    verdict_worker_.start([this, files, frame = Campaign{opening_}, waiting, wins = earlier_wins_,
                           preferred = preferred_](const Budget& budget, const HandBack& hand_back) {
        for (std::map<std::size_t, SharedItem> left = waiting; !left.empty() && !budget.is_cancelled();) {
            const auto next = left.lower_bound(*preferred);
            const SharedItem item = left.extract(next == left.end() ? left.begin() : next).mapped();
            const auto win = wins.find(item->text);
            hand_back([this, item,
                       standing = judge_item(*files.open(*item, frame), budget,
                                             win == wins.end() ? Commands() : win->second)] {
                standings_[item] = standing;
                --unjudged_;
                remarks_.clear();
                note_result();
            });
        }
    });
}

void CampaignAnalysis::Plays::add(const Playtest& test) {
    ++total;
    broken += test.is_broken() ? 1U : 0U;
    notes += test.notes.size();
}

void CampaignAnalysis::run_plays(const CampaignFiles& files) {
    plays_worker_.start([this, files, items = items_](const Budget& budget, const HandBack& hand_back) {
        std::vector<Plays> plays(items.size());
        std::size_t lost = 0;
        try {
            const Story story(files.path());
            const std::vector<PlayFile> found = plays_beside(story);
            const Playtester tester(found.empty() ? std::vector<std::optional<AnyLevel>>()
                                                  : story.read_all());
            std::map<fs::path, std::size_t> by_file;
            for (std::size_t index = 0; index < items.size() && files.is_folder(); ++index)
                by_file[files.path() / items[index]->file] = index;
            for (auto file = found.begin(); file != found.end() && !budget.is_cancelled(); ++file) {
                for (const Playtest& test : tester.run(*file)) {
                    lost += test.level || file->is_stray ? 0U : 1U;
                    if (!test.level) continue;
                    const auto in_folder = by_file.find(story.place(*test.level).file);
                    const std::size_t index = in_folder == by_file.end() ? *test.level : in_folder->second;
                    if (index < plays.size()) plays[index].add(test);
                }
            }
        } catch (const FileError&) {
            // The page tells what is wrong with the files when it next follows them.
            plays.clear();
        }
        hand_back([this, plays, lost] {
            plays_ = plays;
            lost_plays_ = lost;
            are_plays_running_ = false;
            note_result();
        });
    });
}

}  // namespace ludolog::workbench
