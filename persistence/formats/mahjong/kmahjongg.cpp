#include <algorithm>
#include <array>
#include <map>

#include "domain/core/text.hpp"
#include "persistence/formats/mahjong/formats.hpp"
#include "persistence/formats/mahjong/layout.hpp"
#include "persistence/formats/revision.hpp"

// KMahjongg's layouts: a header, then one run of cells over all rows and layers, in which a 1 is a
// tile's top-left corner.

namespace ludolog::mahjong {
namespace {

constexpr std::string_view header = "kmahjongg-layout-v";

/// In half tiles and layers. Each is 0 until it is known.
struct Size {
    int width = 0;
    int height = 0;
    int depth = 0;

    std::int64_t cells() const { return std::int64_t{width} * height * depth; }
    bool operator==(const Size&) const = default;
};

bool is_kmahjongg(const Content& content) {
    const std::string_view start = trimmed(content.text);
    return start.starts_with(header) || start.starts_with(header.substr(1));
}

class Reader {
public:
    explicit Reader(Entry& entry) : entry_(entry), text_(entry.excerpt.text) {}

    void read() {
        check_line_count(text_);
        std::string_view rest = text_.substr(offset_in(text_, trimmed(text_)));
        header_line_ = take_line(rest);
        const bool states_size = read_header(header_line_);
        if (!states_size) size_ = {32, 16, 5};
        while (!rest.empty()) {
            const std::string_view line = take_line(rest);
            if (line.starts_with('#')) {
                read_comment(trimmed(line.substr(1)));
            } else if (!line.empty()) {
                (states_size && read_size(line) ? size_lines_ : rows_).push_back(line);
            }
        }
        // Spaces are cells, unless the total shows that they are only blank lines or trail a full row.
        if (cells() != size_.cells())
            std::erase_if(rows_, [](std::string_view row) { return trimmed(row).empty(); });
        if (cells() != size_.cells()) drop_trailing_spaces();
        check_size();
        tiles().put_into(entry_, std::move(heading_), 0);
    }

    // What `read` has found.
    Size size() const { return size_; }
    std::string_view header_line() const { return header_line_; }
    const std::vector<std::string_view>& size_lines() const { return size_lines_; }
    const std::vector<std::string_view>& rows() const { return rows_; }

private:
    void warn(std::string_view line, const char* code, std::string message) {
        entry_.diagnostics.push_back(warning(code, std::move(message)));
        entry_.excerpt.place(entry_.diagnostics.back(), offset_in(text_, line));
    }

    /// True for version 1.1, which states its size.
    bool read_header(std::string_view line) {
        if (!line.starts_with(header))
            warn(line, "bad-header",
                 tr("The first line lacks the k of \"kmahjongg\", so KMahjongg rejects this file."));
        const std::string_view version = trimmed(line.substr(line.find('v') + 1));
        if (version == "1.0" || version == "1.1") return version == "1.1";
        const bool is_newer = version > "1.1" && version.front() <= '9';
        throw BadInput(is_newer ? "newer-version" : "bad-value",
                       tr("The layout's version must be 1.0 or 1.1, not {version}.", in_quotes(version)),
                       offset_in(text_, line) + line.find('v') + 1);
    }

    /// mah keeps a heading in comments.
    void read_comment(std::string_view comment) {
        if (comment.starts_with("name:")) heading_.title = trimmed(comment.substr(5));
        if (comment.starts_with("by:")) heading_.author = trimmed(comment.substr(3));
    }

    bool read_size(std::string_view line) {
        const auto read = [&](int& side, int most, Message<1> if_repeated, Message<2> if_invalid) {
            const std::string_view digits = trimmed(line.substr(1));
            const std::int64_t value = parse_whole_number(digits).value_or(0);
            if (value >= 1 && value <= most) {
                if (side != 0 && side != value && !std::exchange(has_repeated_, true))
                    warn(line, "repeated-key", tr(if_repeated, side));
                side = static_cast<int>(value);
                return true;
            }
            throw BadInput(value > most ? "too-large" : "bad-value", tr(if_invalid, most, in_quotes(digits)),
                           offset_in(text_, line) + 1);
        };
        switch (line.front()) {
            case 'w':
                return read(
                    size_.width, farthest + 2,
                    tr_later(
                        "The width has been given as {value} already. As in KMahjongg, the last counts."),
                    tr_later("The width must be a whole number from 1 to {most}, not {value}."));
            case 'h':
                return read(
                    size_.height, farthest + 2,
                    tr_later(
                        "The height has been given as {value} already. As in KMahjongg, the last counts."),
                    tr_later("The height must be a whole number from 1 to {most}, not {value}."));
            case 'd':
                return read(
                    size_.depth, highest_layer + 1,
                    tr_later(
                        "The depth has been given as {value} already. As in KMahjongg, the last counts."),
                    tr_later("The depth must be a whole number from 1 to {most}, not {value}."));
            default: return false;
        }
    }

    std::int64_t cells() const {
        std::int64_t total = 0;
        for (const std::string_view row : rows_) total += count_characters(row);
        return total;
    }

    void drop_trailing_spaces() {
        for (std::string_view& row : rows_) {
            const std::size_t filled = row.find_last_not_of(" \t") + 1;
            row = row.substr(0, std::max(filled, static_cast<std::size_t>(size_.width)));
        }
    }

    /// As in the game, only the total counts. The first row of another length is the likely culprit.
    void check_size() const {
        if (size_.width == 0)
            throw BadInput("missing-key", tr("The layout needs a line with its width, such as w32."), 0);
        if (size_.height == 0)
            throw BadInput("missing-key", tr("The layout needs a line with its height, such as h16."), 0);
        if (size_.depth == 0)
            throw BadInput("missing-key", tr("The layout needs a line with its depth, such as d5."), 0);
        if (cells() == size_.cells()) return;
        const std::string totals =
            tr("A layout of {width} by {height} by {depth} needs {needed} cells, and this has {found}.",
               size_.width, size_.height, size_.depth, size_.cells(), cells());
        const auto odd = std::find_if(rows_.begin(), rows_.end(), [&](std::string_view row) {
            return count_characters(row) != size_.width;
        });
        if (odd == rows_.end())
            throw BadInput("wrong-size", totals, rows_.empty() ? 0 : offset_in(text_, rows_.back()));
        throw BadInput("wrong-size", sentences({totals, tr("This row has {cells}.", count_characters(*odd))}),
                       offset_in(text_, *odd));
    }

    FoundTiles tiles() const {
        FoundTiles found;
        int cell = 0;
        for (std::string_view row : rows_) {
            for (; !row.empty(); take_character(row), ++cell) {
                if (row.front() != '1') continue;
                const int line = cell / size_.width;
                found.add({cell % size_.width, line % size_.height, line / size_.height},
                          offset_in(text_, row));
            }
        }
        return found;
    }

    Entry& entry_;
    std::string_view text_;
    Heading heading_;
    bool has_repeated_ = false;
    Size size_;
    std::string_view header_line_;
    std::vector<std::string_view> size_lines_;
    std::vector<std::string_view> rows_;
};

void read_kmahjongg(Entry& entry) {
    Reader(entry).read();
}

/// No smaller than `least`.
Size size_for(const std::vector<Spot>& spots, Size least = {}) {
    const Spot most = extent_of(spots).most;
    return {std::max(least.width, most.x + 2), std::max(least.height, most.y + 2),
            std::max(least.depth, most.layer + 1)};
}

std::vector<std::string> rows_for(const std::vector<Spot>& spots, Size size) {
    std::vector<std::string> rows(
        static_cast<std::size_t>(size.height) * static_cast<std::size_t>(size.depth),
        std::string(static_cast<std::size_t>(size.width), '.'));
    for (const Spot spot : spots) {
        const auto top = rows.begin() + std::ptrdiff_t{spot.layer} * size.height + spot.y;
        top[0].replace(static_cast<std::size_t>(spot.x), 2, "12");
        top[1].replace(static_cast<std::size_t>(spot.x), 2, "43");
    }
    return rows;
}

std::string header_for(Size size, std::string_view end) {
    return fmt::format("{}1.1{}w{}{}h{}{}d{}", header, end, size.width, end, size.height, end, size.depth);
}

Result<std::string> write_kmahjongg(const Subject& subject, Diagnostics& losses) {
    warn_of_lost_heading(subject.level, "kmahjongg", losses);
    const std::vector<Spot> spots = spots_to_write(subject.level.as<Level>(), "kmahjongg", losses);
    const Size size = size_for(spots);
    std::string text = header_for(size, "\n") + "\n";
    for (const std::string& row : rows_for(spots, size)) text += row + "\n";
    return text;
}

/// Only rows and sizes are exchanged, so each comment stays above the row that it stood above.
std::string revise_kmahjongg(const Revision& revision, const std::string& /*written*/) {
    const std::string_view text = revision.text;
    const std::string_view end = line_end_in(text);
    Entry entry;
    entry.game = &revision.before.game();
    entry.excerpt = {text};
    Reader old(entry);
    old.read();
    Diagnostics losses;
    const std::vector<Spot> spots = spots_to_write(revision.after.as<Level>(), "kmahjongg", losses);
    const Size size = size_for(spots, old.size());

    std::map<const char*, std::pair<std::size_t, std::string>> exchanges;
    const auto exchange = [&](std::string_view line, std::string other) {
        exchanges[line.data()] = {line.size(), std::move(other)};
    };
    if (size != old.size() && old.size_lines().empty()) exchange(old.header_line(), header_for(size, end));
    for (const std::string_view line :
         size == old.size() ? std::vector<std::string_view>() : old.size_lines()) {
        const std::array sides{size.width, size.height, size.depth};
        exchange(line,
                 fmt::format("{}{}", line.front(), sides.at(std::string_view("whd").find(line.front()))));
    }
    const std::vector<std::string> rows = rows_for(spots, size);
    auto next = rows.begin();
    std::int64_t cells = 0;
    for (const std::string_view line : old.rows()) {
        cells += count_characters(line);
        const std::int64_t done = cells / old.size().width;
        const std::int64_t due = cells == old.size().cells()
                                     ? std::ssize(rows)
                                     : done / old.size().height * size.height + done % old.size().height;
        std::string lines;
        for (; next - rows.begin() < due; ++next)
            lines += fmt::format("{}{}", lines.empty() ? "" : end, *next);
        exchange(line, std::move(lines));
    }
    std::string changed;
    const char* copied = text.data();
    for (const auto& [start, other] : exchanges) {
        changed.append(copied, start).append(other.second);
        copied = start + other.first;
    }
    return changed.append(copied, text.data() + text.size());
}

}  // namespace

Format kmahjongg_format() {
    return {.name = "kmahjongg",
            .description = tr("KMahjongg layout"),
            .extension = ".layout",
            .game = "mahjong",
            .recognises = is_kmahjongg,
            .read = read_kmahjongg,
            .write = write_kmahjongg,
            .revise = revise_kmahjongg,
            .forgives_encoding = true};
}

}  // namespace ludolog::mahjong
