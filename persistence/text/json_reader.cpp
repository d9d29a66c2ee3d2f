#include <cmath>
#include <iterator>
#include <limits>
#include <unordered_set>

#include <nlohmann/json.hpp>

#include "domain/core/text.hpp"
#include "persistence/text/json.hpp"
#include "persistence/text/text_source.hpp"

namespace ludolog {
namespace {

constexpr std::size_t deepest = 64;
constexpr std::size_t most_keys = 10'000;
constexpr auto nowhere = std::string_view::npos;

/// The parser would take it for the end of the text, and drop the rest.
[[noreturn]] void reject_zero_byte(std::size_t at) {
    throw BadInput("syntax", tr("A zero byte does not belong in JSON."), at);
}

/// The length of the comment that starts at `at`, or 0.
std::size_t comment_length(std::string_view text, std::size_t at) {
    const std::string_view rest = text.substr(at);
    if (rest.starts_with("//")) return std::min(rest.find('\n'), rest.size());
    if (!rest.starts_with("/*")) return 0;
    const std::size_t end = rest.find("*/", 2);
    if (end == nowhere) throw BadInput("syntax", tr("This comment never ends."), at);
    return end + 2;
}

std::size_t closing_quote(std::string_view text, std::size_t at) {
    for (++at; at < text.size() && text[at] != '"' && text[at] != '\n'; ++at)
        at += text[at] == '\\' ? 1U : 0U;
    return at;
}

/// Overwrites comments and trailing commas with spaces, so that every offset stays as it was.
std::string without_extras(std::string_view original) {
    std::string text(original);
    std::size_t open_comma = nowhere;
    char previous = ',';
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (const std::size_t length = text[at] == '/' ? comment_length(text, at) : 0)
            text.replace(at, length, length, ' ');
        const char c = text[at];
        if (c == ' ' || c == '\n' || c == '\r' || c == '\t') continue;
        if (c == '\0') reject_zero_byte(at);
        if ((c == ']' || c == '}') && open_comma != nowhere) text[open_comma] = ' ';
        open_comma = c == ',' && previous != ',' && previous != '[' && previous != '{' ? at : nowhere;
        previous = c;
        if (c == '"') at = closing_quote(text, at);
    }
    return text;
}

/// Tells how far the parser has read, which its events do not.
struct ReportingIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* at;
    const char** furthest;

    const char& operator*() const { return *at; }
    ReportingIterator& operator++() {
        *furthest = ++at;
        return *this;
    }
    bool operator==(const ReportingIterator& other) const { return at == other.at; }
};

/// Builds a Value out of nlohmann's events, noting where each part starts.
class Builder {
public:
    enum class Dialect { Lenient, Strict };

    /// `open` is its stack of unfinished objects and lists, which an error leaves as it is.
    Builder(std::string_view text, Dialect dialect, std::vector<Value>& open)
        : text_(text), dialect_(dialect), furthest_(text.data()), open_(open) {
        open_.clear();
    }

    Value build() {
        nlohmann::json::sax_parse(ReportingIterator{text_.data(), &furthest_},
                                  ReportingIterator{text_.data() + text_.size(), &furthest_}, this);
        return std::move(root_);
    }

    bool null() { return add(nullptr); }
    bool boolean(bool flag) { return add(flag); }
    bool number_integer(std::int64_t number) { return add(number); }
    bool number_unsigned(std::uint64_t number) {
        const bool fits = number <= std::numeric_limits<std::int64_t>::max();
        return fits ? add(static_cast<std::int64_t>(number)) : add_numeral();
    }
    bool number_float(double number, const std::string& /*spelling*/) {
        // 2.0 may stand for a whole number.
        const bool is_whole =
            std::abs(number) <= std::numeric_limits<int>::max() && std::floor(number) == number;
        return is_whole ? add(number) : add_numeral();
    }
    bool string(std::string& text) { return add(text); }
    static bool binary(nlohmann::json::binary_t& /*bytes*/) { return false; }
    bool start_object(std::size_t /*size*/) { return open(Value::Object()); }
    bool start_array(std::size_t /*size*/) { return open(Value::List()); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool key(std::string& name) {
        const std::size_t offset = take_token();
        if (open_.back().get_if<Value::Object>()->size() == most_keys)
            throw BadInput("too-large", tr("An object may have {most} keys.", most_keys), offset);
        if (dialect_ == Dialect::Lenient && !keys_.back().insert(lower_case(name)).second) {
            throw BadInput("repeated-key", tr("The key {key} stands here a second time.", in_quotes(name)),
                           offset);
        }
        std::get<Value::Object>(open_.back().content()).push_back({name, {}});
        return true;
    }

    [[noreturn]] bool parse_error(std::size_t read, const std::string& /*token*/,
                                  const std::exception& fault) {
        // The library's wording: "[id] parse error at ...: syntax error while parsing X - CAUSE; last read:
        // ...".
        std::string_view cause = fault.what();
        cause = cause.substr(0, cause.find("; last read"));
        cause.remove_prefix(cause.find(" - ") == nowhere ? cause.find("] ") + 2 : cause.find(" - ") + 3);
        std::size_t offset = std::min(read, text_.size() + 1) - 1;
        if (!cause.starts_with("invalid string") && !cause.starts_with("invalid number")) {
            offset = next_token();
            const bool is_misplaced_separator =
                cause.starts_with("unexpected ','") || cause.starts_with("unexpected ':'");
            if (is_misplaced_separator) offset = read - 1;
        }
        if (cause.starts_with("unexpected end of input")) {
            throw BadInput("syntax", tr("The text ends before the JSON is complete."),
                           text_.find_last_not_of(" \t\r\n") + 1);
        }
        if (dialect_ == Dialect::Strict) reject_extra_at(offset);
        const bool follows_value = cause.ends_with("expected '}'") || cause.ends_with("expected ']'");
        throw BadInput("syntax",
                       follows_value ? tr("This is not valid JSON: expected {bracket} or a comma.",
                                          cause.substr(cause.rfind(' ') + 1))
                                     : tr("This is not valid JSON: {cause}.", printable(cause)),
                       offset);
    }

private:
    /// Other formats allow these, so the parser's "unexpected" would puzzle.
    void reject_extra_at(std::size_t offset) const {
        const std::string_view rest = text_.substr(offset);
        if (rest.starts_with("//") || rest.starts_with("/*"))
            throw BadInput("syntax", tr("This format allows no comments."), offset);
        const std::size_t comma = text_.substr(0, offset).find_last_not_of(" \t\r\n");
        if ((rest.starts_with(']') || rest.starts_with('}')) && comma != nowhere && text_[comma] == ',')
            throw BadInput("syntax", tr("This format allows no comma before {bracket}.", rest.front()),
                           comma);
    }

    std::size_t next_token() const {
        return std::min(text_.size(), text_.find_first_not_of(" \t\r\n,:", token_end_));
    }

    std::size_t take_token() {
        const std::size_t start = next_token();
        token_end_ = static_cast<std::size_t>(furthest_ - text_.data());
        // To find a number's end, the parser reads one character past it.
        const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
        if ((is_digit(text_[start]) || text_[start] == '-') && !is_digit(text_[token_end_ - 1])) --token_end_;
        return start;
    }

    bool add(Value::Content content) { return attach(Value(std::move(content), take_token())); }

    bool add_numeral() {
        const std::size_t start = take_token();
        return attach(Value(Value::Numeral{std::string(text_.substr(start, token_end_ - start))}, start));
    }

    bool attach(Value value) {
        if (open_.empty()) {
            root_ = std::move(value);
        } else if (auto* list = std::get_if<Value::List>(&open_.back().content())) {
            list->push_back(std::move(value));
        } else {
            std::get<Value::Object>(open_.back().content()).back().value = std::move(value);
        }
        return true;
    }

    bool open(Value::Content content) {
        const std::size_t offset = take_token();
        if (open_.size() == deepest)
            throw BadInput("too-large", tr("JSON may nest at most {most} deep.", deepest), offset);
        open_.emplace_back(std::move(content), offset);
        keys_.emplace_back();
        return true;
    }

    bool close() {
        take_token();
        Value finished = std::move(open_.back());
        open_.pop_back();
        keys_.pop_back();
        return attach(std::move(finished));
    }

    std::string_view text_;
    Dialect dialect_;
    const char* furthest_;
    std::size_t token_end_ = 0;
    std::vector<Value>& open_;
    /// Those of each open value.
    std::vector<std::unordered_set<std::string>> keys_;
    Value root_;
};

/// The offset of a string's character, given that of its opening quote.
std::size_t offset_of_character(std::string_view text, std::size_t quote, std::int64_t index) {
    std::string_view rest = text.substr(quote + 1);
    for (; index > 0 && !rest.empty() && rest.front() != '"'; --index) {
        if (rest.starts_with("\\u")) {
            const std::string start = lower_case(rest.substr(2, 2));
            rest.remove_prefix(std::min<std::size_t>(rest.size(), start >= "d8" && start <= "db" ? 12 : 6));
        } else {
            rest.remove_prefix(rest.front() == '\\' ? 1 : 0);
            take_character(rest);
        }
    }
    return text.size() - rest.size();
}

}  // namespace

Value parse_json(std::string_view text) {
    check_json_node_count(text);
    const std::string plain = without_extras(text);
    std::vector<Value> open;
    return Builder(plain, Builder::Dialect::Lenient, open).build();
}

Value parse_strict_json(std::string_view text, std::vector<Value>& unfinished) {
    check_json_node_count(text);
    if (const std::size_t zero = text.find('\0'); zero != nowhere) reject_zero_byte(zero);
    // The parser would pass over it.
    if (text.starts_with("\xEF\xBB\xBF"))
        throw BadInput("syntax", tr("A byte-order mark does not belong here."), 0);
    return Builder(text, Builder::Dialect::Strict, unfinished).build();
}

std::size_t offset_of_field(std::string_view text, const Value& root, std::string_view field) {
    const Value* at = &root;
    for (const std::string_view part : split(field, '/')) {
        const std::int64_t index = parse_integer(part).value_or(-1);
        const auto* list = at->get_if<Value::List>();
        if (const Value* member = at->find(part)) {
            at = member;
        } else if (list != nullptr && index >= 0 && index < std::ssize(*list)) {
            at = &(*list)[static_cast<std::size_t>(index)];
        } else {
            const bool is_character = at->get_if<std::string>() != nullptr && index >= 0;
            return is_character ? offset_of_character(text, at->offset(), index) : at->offset();
        }
    }
    return at->offset();
}

}  // namespace ludolog
