#include "cli/duel/request.hpp"

#include <algorithm>
#include <stdexcept>
#include <vector>

#include <ludolog/oop.hpp>

#include "domain/core/text.hpp"

namespace ludolog::console {
namespace {

using duel::Move;
using duel::Verb;
using Oop::Interface;
using Line = std::vector<std::string>;

Line words_of(std::string_view text) {
    constexpr std::string_view blanks = " \t\n\v\f\r";
    Line words;
    for (std::size_t start = 0; (start = text.find_first_not_of(blanks, start)) != std::string_view::npos;) {
        words.push_back(lower_case(text.substr(start, text.find_first_of(blanks, start) - start)));
        start += words.back().size();
    }
    return words;
}

/// Digits, perhaps after a plus, for a number from 0 to 7.
std::optional<std::size_t> number_in(std::string_view word) {
    if (word.starts_with('+')) word.remove_prefix(1);
    const std::optional<std::int64_t> number = word.starts_with('-') ? std::nullopt : parse_integer(word);
    if (!number || *number > Interface::NUM_OF_GAMEFIELD_CARDS) return std::nullopt;
    return static_cast<std::size_t>(*number);
}

/// A slot or a place in the hand: from 1 as typed, from 0 as returned.
std::optional<std::size_t> place_in(std::string_view word) {
    const std::size_t number = number_in(word).value_or(0);
    return number == 0 ? std::nullopt : std::optional(number - 1);
}

Request bare(const Line& words, Request request) {
    return words.size() == 1 ? std::move(request) : Refusal{Interface::WARNING_WRONG_PARAM_COUNT};
}

Request with_card(const Line& words, Verb verb) {
    if (words.size() != 2) return Refusal{Interface::WARNING_WRONG_PARAM_COUNT};
    if (const auto card = place_in(words[1])) return Move::of(verb, *card);
    return Refusal{Interface::WARNING_WRONG_PARAMETER};
}

Request setting(const Line& words) {
    if (words.size() != 4) return Refusal{Interface::WARNING_WRONG_PARAM_COUNT};
    const auto card = place_in(words[1]);
    const auto slot = place_in(words[3]);
    if (!card || words[2] != "to" || !slot) return Refusal{Interface::WARNING_WRONG_PARAMETER};
    return Move::of(Verb::Set, *card, *slot);
}

Request attacking(const Line& words) {
    if (words.size() != 4) return Refusal{Interface::WARNING_WRONG_PARAM_COUNT};
    const auto target = number_in(words[1]);
    const auto slot = place_in(words[3]);
    if (!target || words[2] != "with" || !slot) return Refusal{Interface::WARNING_WRONG_PARAMETER};
    return Move::of(Verb::Attack, 0, *slot, *target == 0 ? duel::hero : *target - 1);
}

}  // namespace

Request parse_request(const std::string& line) {
    const Line words = words_of(line);
    if (words.empty()) return Show::Nothing;
    const std::string& verb = words.front();
    if (verb == Interface::COMMAND_SET) return setting(words);
    if (verb == Interface::COMMAND_ATTACK) return attacking(words);
    if (verb == Interface::COMMAND_CAST) return with_card(words, Verb::Cast);
    if (verb == Interface::COMMAND_SACRIFICE) return with_card(words, Verb::Sacrifice);
    if (verb == Interface::COMMAND_STATE) return bare(words, Show::Board);
    if (verb == Interface::COMMAND_HELP) return bare(words, Show::Help);
    if (verb == Interface::COMMAND_FINISH) return bare(words, Move{Verb::Finish});
    if (verb == Interface::COMMAND_QUIT) return bare(words, Move{Verb::Resign});
    return Refusal{Interface::WARNING_UNKNOWN_COMMAND};
}

std::optional<int> parse_answer(const std::string& line) {
    try {
        return std::stoi(line);
    } catch (const std::logic_error&) {
        return std::nullopt;
    }
}

}  // namespace ludolog::console
