#include <algorithm>

#include "domain/core/text.hpp"
#include "persistence/formats/floodpipe/formats.hpp"
#include "persistence/formats/floodpipe/net_board.hpp"

namespace ludolog::floodpipe {
namespace {

bool is_id(const Excerpt& line) {
    const std::string text = lower_case(trimmed(line.text).substr(0, 64));
    const std::size_t end = text.find_first_not_of("0123456789.abcdefghijklmnopqrstuvwxyz");
    return text.front() >= '0' && text.front() <= '9' && end != std::string::npos &&
           (text[end] == ':' || text[end] == '#');
}

bool recognises(const Content& content) {
    constexpr std::size_t lines_tried = 20;
    const std::vector<Excerpt> lines = level_lines(content.text, lines_tried);
    return content.json == nullptr && std::any_of(lines.begin(), lines.end(), is_id);
}

void read(Entry& entry) {
    const std::string_view id = trimmed(entry.excerpt.text);
    const auto start = offset_in(entry.excerpt.text, id);
    const std::size_t colon = id.find_first_of(":#");
    if (colon == std::string_view::npos)
        throw BadInput("syntax", "A Net ID needs a colon, as in 2x2:9c36.", start);
    if (id[colon] == '#') {
        throw BadInput(
            "net-seed",
            "This ID only names a seed of Net's own generator. Take the one under Game > Specific, or "
            "expand it with sgt-net --generate 1 'ID'.",
            start + colon);
    }
    const NetText description{id.substr(colon + 1), start + colon + 1};
    entry.offset_of = [start](const Diagnostic& /*diagnostic*/) { return start; };
    Level level = read_net_board({id.substr(0, colon), start}, description, entry.diagnostics);
    entry.offset_of = [start, description, width = level.pieces.width()](const Diagnostic& diagnostic) {
        if (diagnostic.cells.empty()) return start;
        return offset_of_cell(description, diagnostic.cells.front().y * width + diagnostic.cells.front().x);
    };
    entry.level.emplace(*entry.game, std::move(level));
}

Result<std::string> write(const Subject& subject, Diagnostics& losses) {
    const auto& level = subject.level.as<Level>();
    warn_of_lost_heading(subject.level, "net", losses);
    if (level.source && level.source != net_source(level)) {
        losses.push_back(warning("lost-source", cat("The format net has no place for the source, at ",
                                                    describe(*level.source), ".")));
    }
    return net_id(level) + "\n";
}

}  // namespace

Format net_format() {
    return {"net", "Net game IDs", ".net", "floodpipe", Format::Holds::LevelPerLine, recognises, read, write};
}

}  // namespace ludolog::floodpipe
