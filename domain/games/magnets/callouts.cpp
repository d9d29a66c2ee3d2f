#include "domain/games/magnets/callouts.hpp"

#include "domain/core/text.hpp"

namespace ludolog::magnets {
namespace {

/// In the order of Magnet. Whole sentences, since a colour's name is inflected in other languages.
using ForEachColour = std::array<const char*, 4>;

constexpr ForEachColour none_left{tr_later("No red magnet is left."), tr_later("No yellow magnet is left."),
                                  tr_later("No blue magnet is left."), tr_later("No green magnet is left.")};
constexpr ForEachColour put_here{
    tr_later("Hint: put a red magnet here."), tr_later("Hint: put a yellow magnet here."),
    tr_later("Hint: put a blue magnet here."), tr_later("Hint: put a green magnet here.")};
constexpr ForEachColour take_off{
    tr_later("Hint: take this red magnet off."), tr_later("Hint: take this yellow magnet off."),
    tr_later("Hint: take this blue magnet off."), tr_later("Hint: take this green magnet off.")};

std::string said_of(Magnet magnet, const ForEachColour& sentences) {
    return std::string(translated(sentences.at(static_cast<std::size_t>(magnet))));
}

std::string reason_to_ignore(const Course& course, Placed what) {
    if (course.level().blocks[what.cell] != Block::Empty) return tr("A magnet needs an empty cell.");
    const int supply = course.level().supply.value_or(Counts{})[what.magnet];
    if (supply == 0) return tr("This level does not use this colour.");
    const std::vector<Placed> placed = course.placed();
    const auto is_alike = [&](Placed other) { return other.magnet == what.magnet; };
    if (course.left_of(what.magnet) == 0 && std::count_if(placed.begin(), placed.end(), is_alike) < supply)
        return tr("The runner has used this magnet. It counts again in the next run.");
    return said_of(what.magnet, none_left);
}

}  // namespace

std::vector<Callout> callouts_for_ignored(const Course& course, const std::vector<Placed>& ignored) {
    constexpr std::size_t most = 3;
    std::vector<Callout> callouts;
    for (const Placed what : ignored) {
        std::string reason = reason_to_ignore(course, what);
        const auto repeats = [&](const Callout& other) {
            return other.text == reason || other.cell == what.cell;
        };
        if (callouts.size() < most && std::none_of(callouts.begin(), callouts.end(), repeats))
            callouts.push_back({what.cell, std::move(reason)});
    }
    return callouts;
}

Callout callout_for(const Course& course, const Hint& hint) {
    const Cell cell = hint.cells.empty() ? course.door() : hint.cells.front();
    const std::optional<Magnet> magnet = magnet_of(hint.tool);
    if (magnet && hint.command.starts_with("place")) return {cell, said_of(*magnet, put_here)};
    if (magnet && hint.command.starts_with("lift")) return {cell, said_of(*magnet, take_off)};
    return {cell, hint.text};
}

std::optional<Callout> callout_for(const Course& course, const Starter& starter) {
    const Cell door = course.door();
    switch (starter.state(course)) {
        case Starter::State::Running:
            if (!course.is_stuck()) return std::nullopt;
            return Callout{door, tr("Stuck? Put a magnet on this door to start again.")};
        case Starter::State::Waiting:
            if (!course.level().supply) return Callout{door, tr("To start, put a magnet on the runner.")};
            return Callout{door, is_used_up(course)
                                     ? tr("To start, move a magnet, or put a spare one on the runner.")
                                     : tr("To start, place all your magnets, or put one on the runner.")};
        case Starter::State::DoorIsTaken:
            return Callout{door, tr("To start, take this magnet off, wait a moment, and put it back.")};
        case Starter::State::Held: return Callout{door, tr("Step back to start.")};
        default: return Callout{door, std::to_string(starter.seconds_left()), true};
    }
}

}  // namespace ludolog::magnets
