#pragma once

#include "cli/support/parallel.hpp"
#include "persistence/formats/level_stream.hpp"

namespace ludolog::cli {

/// `consume(produce(index, entry))` for each level of a stream, in order.
void for_each_level(LevelStream& stream, std::size_t jobs, const auto& produce, const auto& consume) {
    using Result = decltype(produce(std::size_t{}, Entry{}));
    std::size_t next = 0;
    const auto next_task = [&]() -> typename OrderedWork<Result>::Task {
        while (next == stream.part().size()) {
            if (!stream.next_part()) return {};
            next = 0;
        }
        const std::size_t first = next;
        next += std::min(stream.part().size() - next,
                         batch_size(stream.first_index() + stream.part().size(), jobs));
        return [&produce, part = stream.shared_part(), offset = stream.first_index(), first,
                end = next](std::vector<Result>& results) {
            for (std::size_t index = first; index < end; ++index)
                results.push_back(produce(offset + index, part->read(index)));
        };
    };
    OrderedWork<Result>(next_task, consume).run(jobs);
}

}  // namespace ludolog::cli
