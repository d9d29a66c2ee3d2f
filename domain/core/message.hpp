#pragma once

// Text for people. Each message is one whole sentence or label with named places, so that a translation can
// put them in another order:
//
//     tr("{card} costs {cost} mana.", name, cost)
//     trn("{count} pipe is dry at {place}.", "{count} pipes are dry at {place}.", count, place)
//
// The values follow in the order in which their names first appear, which the compiler checks by their
// number. A place may have one of fmt's specifications, as in {share:.1f}.
//
// xgettext collects the literals that stand directly in `tr`, `trn`, `trc`, `tr_later` and `no_such`.

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include <fmt/core.h>

namespace ludolog {

/// The different names of a message's places, in order.
class PlaceNames {
public:
    /// With `is_counted`, "count" comes first, whether or not the text has it.
    constexpr PlaceNames(std::string_view text, bool is_counted) {
        if (is_counted) names_.at(size_++) = "count";
        for (std::size_t at = next_in(text, 0); at < text.size(); at = next_in(text, at)) {
            const std::string_view name = name_at(text, at);
            if (index_of(name) == size_) names_.at(size_++) = name;
        }
    }

    constexpr std::size_t size() const { return size_; }
    constexpr std::size_t index_of(std::string_view name) const {
        std::size_t index = 0;
        while (index < size_ && names_.at(index) != name) ++index;
        return index;
    }

    /// Where the next name starts, or the end. "{{" stands for a brace.
    static constexpr std::size_t next_in(std::string_view text, std::size_t from) {
        for (std::size_t at = from; at + 1 < text.size(); ++at) {
            if (text[at] == '{' && text[++at] != '{') return at;
        }
        return text.size();
    }
    static constexpr std::string_view name_at(std::string_view text, std::size_t at) {
        return text.substr(at, text.find_first_of(":}", at) - at);
    }

private:
    std::array<std::string_view, 10> names_{};
    std::size_t size_ = 0;
};

/// Not constexpr, so that calling it fails the compilation with this name.
inline void a_message_needs_one_value_for_each_named_place() {}

/// A literal message with that many places.
template <std::size_t Places, bool IsCounted = false>
struct Message {
    consteval Message(const char* literal) : text(literal) {
        const PlaceNames names(text, IsCounted);
        if (names.size() != Places || names.index_of("") != names.size())
            a_message_needs_one_value_for_each_named_place();
    }

    std::string_view text;
};

/// Fills each place of `text` with the value that has its name's index. Every message passes through here.
std::string fill_in(std::string_view text, const PlaceNames& names, fmt::format_args values);

// In the spoken language, with their places still empty.
std::string_view translated(std::string_view text);
std::string_view translated(std::string_view one, std::string_view many, std::int64_t count);
std::string_view translated_in(std::string_view context, std::string_view text);

template <class... Values>
std::string tr(Message<sizeof...(Values)> message, const Values&... values) {
    return fill_in(translated(message.text), {message.text, false}, fmt::make_format_args(values...));
}

/// Chooses a form by the count, which fills {count}. The other values go by the names in `many`.
template <class Count, class... Values>
std::string trn(const char* one, Message<sizeof...(Values) + 1, true> many, Count count,
                const Values&... values) {
    return fill_in(translated(one, many.text, static_cast<std::int64_t>(count)), {many.text, true},
                   fmt::make_format_args(count, values...));
}

/// For English that means several things, such as "Draw". Only translators see the context.
template <class... Values>
std::string trc(std::string_view context, Message<sizeof...(Values)> message, const Values&... values) {
    return fill_in(translated_in(context, message.text), {message.text, false},
                   fmt::make_format_args(values...));
}

/// Marks a message that reaches `tr` or `translated` from a table or through a parameter.
constexpr const char* tr_later(const char* text) {
    return text;
}

}  // namespace ludolog
