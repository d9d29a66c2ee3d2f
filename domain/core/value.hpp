#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "domain/core/cell.hpp"
#include "domain/core/diagnostic.hpp"

namespace ludolog {

struct Member;

/// Plain data in the shape of JSON. Games describe their levels, states and facts in it, and so
/// need no parser. A value that was read from a text remembers where it stood.
class Value {
public:
    using List = std::vector<Value>;
    using Object = std::vector<Member>;
    /// A number as a text spelt it, such as 1.10 or a long ID. A double would change its digits.
    struct Numeral {
        std::string spelling;
    };
    using Content =
        std::variant<std::nullptr_t, bool, std::int64_t, double, Numeral, std::string, List, Object>;

    Value();
    Value(bool flag);
    template <std::integral Number>
    Value(Number number);
    Value(const char* text);
    Value(std::string_view text);
    Value(std::string text);
    Value(Cell cell);
    Value(List list);
    Value(Object object);
    Value(Content content, std::size_t offset);

    template <class T>
    static Value list_of(const std::vector<T>& items);

    const Content& content() const { return content_; }
    Content& content() { return content_; }
    std::size_t offset() const { return offset_; }
    bool is_null() const { return content_.index() == 0; }
    bool is_number() const;

    template <class T>
    const T* get_if() const {
        return std::get_if<T>(&content_);
    }

    /// The member of that name in any letter case, or null.
    const Value* find(std::string_view key) const;

    /// These throw BadInput, at this value's place, when it is of another kind or out of range.
    /// `what` is the translated name of the value, and starts the message: "The width".
    bool as_flag(std::string_view what) const;
    int as_number(std::string_view what, int least, int most) const;
    const std::string& as_text(std::string_view what) const;
    Cell as_cell(std::string_view what) const;
    const List& as_list(std::string_view what) const;
    const Object& as_object(std::string_view what) const;

private:
    /// How a message names this value: "a list of 3".
    std::string description() const;
    [[noreturn]] void reject(const std::string& message) const;

    Content content_;
    std::size_t offset_ = 0;
};

struct Member {
    std::string key;
    Value value;
};

template <std::integral Number>
Value::Value(Number number) : content_(static_cast<std::int64_t>(number)) {}

template <class T>
Value Value::list_of(const std::vector<T>& items) {
    return List(items.begin(), items.end());
}

/// Reads an object's members by name, and remembers which names were asked for.
class Fields {
public:
    Fields(const Value& object, std::string_view what);

    /// Null if the member is absent or null.
    const Value* optional(std::string_view key);
    const Value& required(std::string_view key);
    std::string text_or_empty(std::string_view key);

    /// Counts the unknown members of an object inside this one, at that field, among its own.
    void take_unknown_of(const Fields& inner, const std::string& field);
    /// Whether it has such a member, which does not count as asking for it.
    const Value* peek(std::string_view key) const { return object_->find(key); }
    /// Adds to the warnings of unknown members.
    void warn(Diagnostic warning) { of_inner_.push_back(std::move(warning)); }
    const std::vector<std::string>& asked() const { return asked_; }
    /// The members that nobody asked for.
    std::vector<const Member*> others() const;
    /// A warning for each of those, for a reader that drops them.
    Diagnostics unknown() const { return warnings(false); }
    /// For a reader that keeps them: a warning only for each that looks like a misspelling.
    Diagnostics misspelt() const { return warnings(true); }

private:
    Diagnostics warnings(bool are_others_kept) const;
    /// The key that was asked for and that this one misspells, or null.
    const std::string* meant_by(std::string_view key) const;

    const Value* object_;
    std::vector<std::string> asked_;
    Diagnostics of_inner_;
};

}  // namespace ludolog
