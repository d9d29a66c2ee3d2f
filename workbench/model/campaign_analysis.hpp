#pragma once

#include <atomic>
#include <map>

#include "domain/campaign/difficulty_curve.hpp"
#include "persistence/campaigns/campaign_files.hpp"
#include "persistence/campaigns/playtest.hpp"
#include "workbench/model/worker.hpp"

namespace ludolog::workbench {

/// Works out, in the background, what a campaign's cards and its chart show. What is known of a level stays
/// known when it is moved.
class CampaignAnalysis {
public:
    struct Standing {
        CurvePoint point{};
        /// The worst, in an item that holds several.
        Winnability winnability = Winnability::Unwinnable;
        /// The finding that decides it, if any.
        std::string cause{};
        /// Its line, if it is in the game's rules.
        std::optional<int> rule_line{};
        Commands win{};
    };

    struct Plays {
        std::size_t total = 0;
        std::size_t broken = 0;
        std::size_t notes = 0;

        void add(const Playtest& test);
    };

    /// `on_result` is called soon after more is known.
    CampaignAnalysis(EventLoop& loop, std::function<void()> on_result);

    /// The plays are those of the files, and so are run only if those hold this campaign.
    void analyse(const CampaignFiles& files, const Campaign& campaign, bool runs_plays);
    /// Has the levels from there on judged next.
    void prefer(std::size_t index) { *preferred_ = index; }

    /// Null until it is known.
    const Standing* standing(std::size_t index) const;
    const CurveRemarks& remarks(std::size_t index) const;
    Plays plays(std::size_t index) const { return index < plays_.size() ? plays_[index] : Plays(); }
    /// Those beside the campaign that are of none of its levels.
    std::size_t lost_plays() const { return lost_plays_; }
    std::size_t unjudged() const { return unjudged_; }
    bool is_done() const { return unjudged_ == 0 && !are_plays_running_; }

private:
    void judge_levels(const CampaignFiles& files);
    void run_plays(const CampaignFiles& files);
    void note_result();

    std::string opening_;
    std::vector<SharedItem> items_;
    std::map<SharedItem, Standing> standings_;
    /// Under other rules, by the text of their levels.
    std::map<std::string, Commands> earlier_wins_;
    std::size_t unjudged_ = 0;
    /// Empty when they have to be worked out again.
    mutable std::vector<CurveRemarks> remarks_;
    std::vector<Plays> plays_;
    std::size_t lost_plays_ = 0;
    bool are_plays_running_ = false;
    std::shared_ptr<std::atomic<std::size_t>> preferred_ = std::make_shared<std::atomic<std::size_t>>();
    std::unique_ptr<EventLoop::Timer> telling_;
    Worker verdict_worker_;
    Worker plays_worker_;
};

}  // namespace ludolog::workbench
