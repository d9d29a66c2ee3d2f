// A state is stored as the words in which it differs from the start, so its size goes by what has moved and
// not by the board.

#include "domain/games/puzzlescript/search/search.hpp"

#include <algorithm>
#include <map>

namespace ludolog::puzzlescript {
namespace {

constexpr std::int64_t usual_work = 150'000'000;
constexpr std::size_t most_bytes = std::size_t{256} << 20U;

class Search {
public:
    Search(const Program& program, const Snapshot& start)
        : program_(program),
          start_(start),
          engine_(program, start.cells.width, start.cells.height),
          slots_(1024) {
        engine_.load(start);
    }

    SearchResult run(const std::vector<Input>& inputs, const Budget& budget) {
        add_state(0, Input::Tick);
        std::int64_t work = budget.share_of(usual_work);
        for (std::uint32_t next = 0; next < nodes_.size(); ++next) {
            if ((work < 0 && !budget.is_timed) || budget.is_cancelled() || bytes() > most_bytes)
                return finished(Solvable::Unknown);
            load(next);
            for (const Input input : inputs) {
                load_extras(next);
                const StepResult& step = engine_.step(input);
                work -= step.work + 40 + 2 * std::ssize(toggles_);
                if (step.runaway) {
                    note_runaway(*step.runaway, next, input);
                    is_exhaustive_ = false;
                } else if (step.is_won) {
                    result_.inputs = path_to(next, input);
                    result_.is_shortest = is_exhaustive_ && !has_drawn();
                    return finished(Solvable::Yes);
                } else {
                    add_state(next, input);
                }
                has_drawn_ = has_drawn();
                engine_.board().undo_step();
            }
        }
        return finished(is_exhaustive_ && !program_.has_chance ? Solvable::No : Solvable::Unknown);
    }

private:
    struct Node {
        std::uint32_t parent = 0;
        std::uint32_t key_end = 0;
        std::uint32_t extras = 0;
        Input input = Input::Tick;
    };

    /// What a state has besides its board. Few games have any.
    struct Extras {
        std::shared_ptr<const Cells> checkpoint;
        std::vector<Movement> movements;
    };

    bool has_drawn() { return has_drawn_ || engine_.chance().draws() != start_.chance.draws(); }

    std::size_t bytes() const {
        return keys_.size() * sizeof(std::uint32_t) + nodes_.size() * sizeof(Node) +
               slots_.size() * sizeof(std::uint32_t) + chances_.size() * sizeof(Chance) +
               extras_.size() * 2 * start_.cells.masks.size() * sizeof(Word);
    }

    SearchResult finished(Solvable solvable) {
        result_.solvable = solvable;
        result_.states = nodes_.size();
        return std::move(result_);
    }

    std::vector<Input> path_to(std::uint32_t node, Input last) const {
        std::vector<Input> inputs{last};
        for (; node != 0; node = nodes_[node].parent) inputs.push_back(nodes_[node].input);
        std::reverse(inputs.begin(), inputs.end());
        return inputs;
    }

    void note_runaway(const Runaway& runaway, std::uint32_t node, Input input) {
        if (result_.runaway) return;
        result_.runaway = runaway;
        result_.runaway_inputs = path_to(node, input);
    }

    std::span<const std::uint32_t> key_of(std::uint32_t node) const {
        const std::uint32_t start = node == 0 ? 0 : nodes_[node - 1].key_end;
        return {keys_.data() + start, nodes_[node].key_end - start};
    }

    void load(std::uint32_t node) {
        const std::span<const std::uint32_t> key = key_of(node);
        changed_.clear();
        std::set_symmetric_difference(toggles_.begin(), toggles_.end(), key.begin(), key.end(),
                                      std::back_inserter(changed_));
        for (const std::uint32_t bit : changed_) {
            const std::uint32_t cell = bit / word_bits / program_.words;
            const std::uint32_t word = bit / word_bits % program_.words;
            engine_.board().write(cell, word,
                                  engine_.board().word(cell, word) ^ Word{1} << (bit % word_bits));
        }
        toggles_.assign(key.begin(), key.end());
    }

    void load_extras(std::uint32_t node) {
        const Extras& extras = extras_[nodes_[node].extras];
        if (engine_.checkpoint() != extras.checkpoint) engine_.checkpoint() = extras.checkpoint;
        engine_.board().set_movements(extras.movements);
        if (program_.has_chance) engine_.chance() = chances_[node];
    }

    /// A checkpoint matters only where a rule can lead back to it.
    std::uint32_t find_extras(std::uint32_t parent) {
        const bool has_same_checkpoint =
            !extras_.empty() && ((program_.effects & Restart) == 0 ||
                                 engine_.checkpoint() == extras_[nodes_[parent].extras].checkpoint);
        engine_.board().copy_movements(movements_);
        if (has_same_checkpoint && movements_ == extras_[nodes_[parent].extras].movements)
            return nodes_[parent].extras;
        std::vector<Word> key =
            (program_.effects & Restart) == 0 ? std::vector<Word>() : engine_.checkpoint()->masks;
        for (const auto [slot, motions] : movements_) key.push_back(Word{slot} << 8U | motions);
        const auto [known, is_new] = extras_by_key_.emplace(std::move(key), extras_.size());
        if (is_new) extras_.push_back({engine_.checkpoint(), movements_});
        return known->second;
    }

    std::uint32_t& slot_for(std::span<const std::uint32_t> key, std::uint32_t extras) {
        std::uint64_t hash = extras;
        for (const std::uint32_t bit : key) hash = (hash ^ bit) * 0x9E3779B97F4A7C15 + (hash >> 32U);
        for (hash ^= hash >> 32U;; ++hash) {
            std::uint32_t& slot = slots_[static_cast<std::size_t>(hash) & (slots_.size() - 1)];
            if (slot == 0) return slot;
            const std::span<const std::uint32_t> other = key_of(slot - 1);
            if (nodes_[slot - 1].extras == extras &&
                std::equal(key.begin(), key.end(), other.begin(), other.end()))
                return slot;
        }
    }

    void add_state(std::uint32_t parent, Input input) {
        changed_.clear();
        if (nodes_.empty()) engine_.board().begin_step();
        for (const auto& [index, before] : engine_.board().step_log().entries())
            for_each_bit(
                before ^ engine_.cells().masks[index],
                [&, first = index * word_bits](std::uint32_t bit) { changed_.push_back(first + bit); });
        std::sort(changed_.begin(), changed_.end());
        const std::size_t start = keys_.size();
        std::set_symmetric_difference(toggles_.begin(), toggles_.end(), changed_.begin(), changed_.end(),
                                      std::back_inserter(keys_));
        const std::uint32_t extras = find_extras(parent);
        std::uint32_t& slot = slot_for({keys_.data() + start, keys_.size() - start}, extras);
        if (slot != 0) return keys_.resize(start);
        nodes_.push_back({parent, static_cast<std::uint32_t>(keys_.size()), extras, input});
        if (program_.has_chance) chances_.push_back(engine_.chance());
        slot = static_cast<std::uint32_t>(nodes_.size());
        if (2 * nodes_.size() < slots_.size()) return;
        slots_.assign(2 * slots_.size(), 0);
        for (std::uint32_t node = 0; node < nodes_.size(); ++node)
            slot_for(key_of(node), nodes_[node].extras) = node + 1;
    }

    const Program& program_;
    const Snapshot& start_;
    Engine engine_;
    SearchResult result_;
    bool is_exhaustive_ = true;
    bool has_drawn_ = false;
    std::vector<Node> nodes_;
    std::vector<std::uint32_t> keys_;
    std::vector<std::uint32_t> slots_;
    std::vector<Chance> chances_;
    std::vector<Extras> extras_;
    std::map<std::vector<Word>, std::uint32_t> extras_by_key_;
    /// The key of the state that is on the board.
    std::vector<std::uint32_t> toggles_;
    std::vector<std::uint32_t> changed_;
    std::vector<Movement> movements_;
};

}  // namespace

SearchResult search(const Program& program, const Snapshot& start, const std::vector<Input>& inputs,
                    const Budget& budget) {
    return Search(program, start).run(inputs, budget);
}

}  // namespace ludolog::puzzlescript
