#include "domain/core/value.hpp"

#include <algorithm>
#include <cmath>

#include "domain/core/text.hpp"

namespace ludolog {

namespace {

/// Finding a warning's line reads the file up to it, so one for every key would be quadratic.
constexpr std::size_t most_unknown_listed = 100;

}  // namespace

Value::Value() = default;
Value::Value(bool flag) : content_(flag) {}
Value::Value(const char* text) : content_(std::string(text)) {}
Value::Value(std::string_view text) : content_(std::string(text)) {}
Value::Value(std::string text) : content_(std::move(text)) {}
Value::Value(Cell cell) : content_(List{cell.x, cell.y}) {}
Value::Value(List list) : content_(std::move(list)) {}
Value::Value(Object object) : content_(std::move(object)) {}
Value::Value(Content content, std::size_t offset) : content_(std::move(content)), offset_(offset) {}

bool Value::is_number() const {
    return get_if<std::int64_t>() != nullptr || get_if<double>() != nullptr || get_if<Numeral>() != nullptr;
}

const Value* Value::find(std::string_view key) const {
    if (const auto* object = get_if<Object>()) {
        for (const Member& member : *object) {
            if (same_ignoring_case(member.key, key)) return &member.value;
        }
    }
    return nullptr;
}

std::string Value::description() const {
    if (is_null()) return "null";
    if (get_if<bool>() != nullptr) return tr("true or false");
    if (const auto* number = get_if<std::int64_t>()) return std::to_string(*number);
    if (is_number()) return tr("that number");
    if (const auto* text = get_if<std::string>()) return tr("the text {text}", in_quotes(*text));
    if (const auto* list = get_if<List>()) return tr("a list of {length}", list->size());
    return tr("an object");
}

void Value::reject(const std::string& message) const {
    throw BadInput("bad-value", message, offset_);
}

bool Value::as_flag(std::string_view what) const {
    if (const auto* flag = get_if<bool>()) return *flag;
    reject(tr("{what} must be true or false, not {found}.", what, description()));
}

int Value::as_number(std::string_view what, int least, int most) const {
    if (const auto* whole = get_if<std::int64_t>(); whole != nullptr && *whole >= least && *whole <= most) {
        return static_cast<int>(*whole);
    }
    if (const auto* real = get_if<double>();
        real != nullptr && *real >= least && *real <= most && std::floor(*real) == *real) {
        return static_cast<int>(*real);
    }
    reject(tr("{what} must be a whole number from {least} to {most}, not {found}.", what, least, most,
              description()));
}

const std::string& Value::as_text(std::string_view what) const {
    if (const auto* text = get_if<std::string>()) return *text;
    reject(tr("{what} must be a text in quotes, not {found}.", what, description()));
}

Cell Value::as_cell(std::string_view what) const {
    constexpr int far = 1'000'000;
    const auto* list = get_if<List>();
    if (list == nullptr || list->size() != 2)
        reject(tr("{what} must be a cell, [x, y], not {found}.", what, description()));
    static const std::string column = tr("A column");
    static const std::string row = tr("A row");
    return {list->front().as_number(column, -far, far), list->back().as_number(row, -far, far)};
}

const Value::List& Value::as_list(std::string_view what) const {
    if (const auto* list = get_if<List>()) return *list;
    reject(tr("{what} must be a list in [ ], not {found}.", what, description()));
}

const Value::Object& Value::as_object(std::string_view what) const {
    if (const auto* object = get_if<Object>()) return *object;
    reject(tr("{what} must be an object in {{ }}, not {found}.", what, description()));
}

Fields::Fields(const Value& object, std::string_view what) : object_(&object) {
    object.as_object(what);
}

const Value* Fields::optional(std::string_view key) {
    asked_.emplace_back(key);
    const Value* value = object_->find(key);
    return value == nullptr || value->is_null() ? nullptr : value;
}

const Value& Fields::required(std::string_view key) {
    if (const Value* value = optional(key)) return *value;
    throw BadInput("missing-key", tr("The key {key} is missing.", in_quotes(key)), object_->offset());
}

std::string Fields::text_or_empty(std::string_view key) {
    const Value* value = optional(key);
    if (value == nullptr) return {};
    const auto* text = value->get_if<std::string>();
    return text != nullptr ? *text : value->as_text(in_quotes(key));
}

void Fields::take_unknown_of(const Fields& inner, const std::string& field) {
    if (of_inner_.size() > most_unknown_listed) return;
    for (Diagnostic unknown : inner.unknown()) {
        unknown.field = fmt::format("{}/{}", field, unknown.field);
        of_inner_.push_back(std::move(unknown));
    }
}

std::vector<const Member*> Fields::others() const {
    std::vector<const Member*> members;
    for (const Member& member : *object_->get_if<Value::Object>()) {
        const auto matches = [&](const std::string& key) { return same_ignoring_case(key, member.key); };
        if (std::none_of(asked_.begin(), asked_.end(), matches)) members.push_back(&member);
    }
    return members;
}

const std::string* Fields::meant_by(std::string_view key) const {
    for (const std::string& known : asked_) {
        if (!is_slip_for(key, known)) continue;
        // Beside "game", "name" is a word of its own.
        const bool starts_alike = same_ignoring_case(key.substr(0, 1), std::string_view(known).substr(0, 1));
        if (starts_alike || object_->find(known) == nullptr) return &known;
    }
    return nullptr;
}

Diagnostics Fields::warnings(bool are_others_kept) const {
    Diagnostics warnings = of_inner_;
    for (const Member* member : others()) {
        const std::string* meant = meant_by(member->key);
        if (meant == nullptr && are_others_kept) continue;
        const std::string key = in_quotes(member->key);
        const std::string fate = are_others_kept ? tr("The key {key} is taken for one of your own.", key)
                                                 : tr("The key {key} is unknown and is ignored.", key);
        warnings.push_back(meant == nullptr
                               ? warning("ignored-key", fate, member->key)
                               : warning("unknown-key",
                                         sentences({fate, tr("Did you mean {word}?", in_quotes(*meant))}),
                                         member->key));
    }
    if (warnings.size() > most_unknown_listed) {
        warnings.resize(most_unknown_listed);
        warnings.back().message = sentences({warnings.back().message, tr("More are not listed.")});
    }
    return warnings;
}

}  // namespace ludolog
