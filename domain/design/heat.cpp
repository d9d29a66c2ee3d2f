#include "domain/design/heat.hpp"

#include "domain/core/text.hpp"

namespace ludolog {
namespace {

/// For each step, whether it came after a pause of over two seconds, and of three times the play's median.
std::vector<bool> hesitations(const StepTree& tree) {
    std::vector<double> pauses(tree.steps() + 1, 0);
    const std::vector<Record>& records = tree.records();
    for (std::size_t index = 1; index < records.size(); ++index) {
        if (records[index].kind == Record::Kind::Step)
            pauses[records[index].step] =
                static_cast<double>(records[index].time) - static_cast<double>(records[index - 1].time);
    }
    std::vector<double> sorted = pauses;
    const auto median = sorted.begin() + std::ssize(sorted) / 2;
    std::nth_element(sorted.begin(), median, sorted.end());
    std::vector<bool> are_long;
    are_long.reserve(pauses.size());
    for (const double pause : pauses) are_long.push_back(pause > std::max(2000.0, 3 * *median));
    return are_long;
}

/// For each step, how often the head has gone back past it.
std::vector<int> times_undone(const StepTree& tree, std::int64_t& undos) {
    std::vector<int> times(tree.steps() + 1, 0);
    StepId head = 0;
    for (const Record& record : tree.records()) {
        StepId from = std::exchange(head, record.step);
        const StepId was = from;
        for (StepId to = record.step; from != to;) {
            if (tree.depth(from) <= tree.depth(to)) {
                to = tree.parent(to);
            } else {
                ++times[from];
                from = tree.parent(from);
            }
        }
        undos += from == was ? 0 : 1;
    }
    return times;
}

}  // namespace

std::string label_of(TraceKind kind) {
    switch (kind) {
        case TraceKind::Clicked: return tr("Clicked");
        case TraceKind::Dug: return tr("Dug");
        case TraceKind::Walked: return tr("Walked");
        case TraceKind::Died: return tr("Died");
        case TraceKind::Stuck: return tr("Got stuck");
        case TraceKind::Hesitated: return tr("Hesitated");
        default: return tr("Undid");
    }
}

void Heat::add(const Session& play, Cell shift) {
    const StepTree& tree = play.tree();
    const Status end = play.status(play.head());
    ++plays_;
    wins_ += end == Status::Won ? 1 : 0;
    steps_ += tree.steps();
    const std::vector<bool> has_hesitated = hesitations(tree);
    const std::vector<int> undone = times_undone(tree, undos_);
    const std::optional<Tracer>& tracer = play.game().tracer();
    if (!tracer) return;
    tracer->trace(play, 1, tree.steps(), [&](StepId step, const Traces& traces) {
        for (const auto [kind, cell] : traces) {
            count(kind, cell + shift);
            if (kind > TraceKind::Walked) continue;
            if (has_hesitated[step]) count(TraceKind::Hesitated, cell + shift);
            for (int time = 0; time < undone[step]; ++time) count(TraceKind::Undid, cell + shift);
        }
    });
    // Only a play that was abandoned counts as stuck here: a loss has its own trace.
    if (end != Status::Playing || tree.steps() == 0) return;
    for (const Cell cell : tracer->stuck_at(play, play.head())) count(TraceKind::Stuck, cell + shift);
}

std::vector<TraceKind> Heat::kinds() const {
    std::vector<TraceKind> seen;
    for (std::size_t kind = 0; kind < counts_.size(); ++kind) {
        if (!counts_.at(kind).empty()) seen.push_back(static_cast<TraceKind>(kind));
    }
    return seen;
}

std::string Heat::summary() const {
    if (plays_ == 0) return tr("No plays");
    const auto mean = [this](std::int64_t total) {
        return in_tenths(static_cast<double>(total) / static_cast<double>(plays_));
    };
    return summary_line({trn("{count} play", "{count} plays", plays_),
                         tr("{percent}% won", (200 * wins_ + plays_) / (2 * plays_)),
                         tr("{steps} steps and {undos} undos a play", mean(steps_), mean(undos_))});
}

}  // namespace ludolog
