#include "persistence/text/plain_json.hpp"

#include <algorithm>

#include "domain/core/text.hpp"

namespace ludolog {
namespace {

/// Each method reads into a value that is in its place already, and is false if it gives up.
class PlainReader {
public:
    explicit PlainReader(std::string_view text) : text_(text) {}

    bool read_all(Value& root) { return read(root, 0) && peek() == 0 && at_ == text_.size(); }

private:
    static constexpr int deepest = 16;
    static constexpr std::size_t most_keys = 32;
    static constexpr std::size_t most_digits = 18;

    /// The next character that is no space, or 0 at the end.
    char peek() {
        for (; at_ < text_.size(); ++at_) {
            if (const char c = text_[at_]; c != ' ' && c != '\n' && c != '\r' && c != '\t') return c;
        }
        return 0;
    }

    bool skip(char wanted) {
        if (peek() != wanted) return false;
        ++at_;
        return true;
    }

    bool read(Value& value, int depth) {
        const char first = peek();
        value = Value(nullptr, at_);
        Value::Content& content = value.content();
        switch (first) {
            case '[': return depth < deepest && read_list(content.emplace<Value::List>(), depth + 1);
            case '{': return depth < deepest && read_object(content.emplace<Value::Object>(), depth + 1);
            case '"': return read_text(content.emplace<std::string>());
            case 't':
            case 'f': return read_word(content.emplace<bool>(first == 't') ? "true" : "false");
            case 'n': return read_word("null");
            default: return read_number(content.emplace<std::int64_t>());
        }
    }

    bool read_word(std::string_view word) {
        if (!text_.substr(at_).starts_with(word)) return false;
        at_ += word.size();
        return true;
    }

    bool read_number(std::int64_t& number) {
        const bool is_negative = skip('-');
        const std::size_t first = at_;
        for (; at_ < text_.size() && text_[at_] >= '0' && text_[at_] <= '9' && at_ - first < most_digits;
             ++at_)
            number = 10 * number + (text_[at_] - '0');
        number = is_negative ? -number : number;
        return at_ > first && (text_[first] != '0' || at_ == first + 1);
    }

    bool read_text(std::string& text) {
        const std::size_t first = ++at_;
        unsigned bits = 0;
        for (; at_ < text_.size() && text_[at_] != '"'; ++at_) {
            const auto byte = static_cast<unsigned char>(text_[at_]);
            if (byte < ' ' || byte == '\\') return false;
            bits |= byte;
        }
        text = text_.substr(first, at_ - first);
        return skip('"') && (bits < 0x80 || is_utf8(text));
    }

    bool read_list(Value::List& list, int depth) {
        ++at_;
        if (skip(']')) return true;
        list.reserve(4);
        do {
            if (!read(list.emplace_back(), depth)) return false;
        } while (skip(','));
        return skip(']');
    }

    bool read_object(Value::Object& object, int depth) {
        ++at_;
        if (skip('}')) return true;
        object.reserve(8);
        do {
            std::string key;
            if (object.size() == most_keys || peek() != '"' || !read_text(key) || !skip(':')) return false;
            if (std::any_of(object.begin(), object.end(),
                            [&](const Member& each) { return same_ignoring_case(each.key, key); }))
                return false;
            object.push_back({std::move(key), {}});
            if (!read(object.back().value, depth)) return false;
        } while (skip(','));
        return skip('}');
    }

    std::string_view text_;
    std::size_t at_ = 0;
};

}  // namespace

std::optional<Value> parse_plain_json(std::string_view text) {
    Value root;
    if (!PlainReader(text).read_all(root)) return std::nullopt;
    return root;
}

}  // namespace ludolog
