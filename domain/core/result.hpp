#pragma once

#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace ludolog {

/// Why something was not done, as a sentence that a player can read.
struct Refusal {
    std::string reason;
};

/// A value, or the refusal that stands in its place.
template <class T>
class [[nodiscard]] Result {  // NOLINT(bugprone-exception-escape): it moves as safely as T does
public:
    Result(T value) : content_(std::in_place_index<0>, std::move(value)) {}
    Result(Refusal refusal) : content_(std::in_place_index<1>, std::move(refusal)) {}

    explicit operator bool() const { return content_.index() == 0; }
    T& operator*() { return std::get<0>(content_); }
    const T& operator*() const { return std::get<0>(content_); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    const Refusal& refusal() const { return std::get<1>(content_); }

private:
    std::variant<T, Refusal> content_;
};

struct Done {};
using Outcome = Result<Done>;

/// The answer to a command: the events that report it, or a refusal.
template <class Event>
using Decision = Result<std::vector<Event>>;

template <class Event>
Decision<Event> accept(Event event) {
    std::vector<Event> events;
    events.push_back(std::move(event));
    return events;
}

}  // namespace ludolog
