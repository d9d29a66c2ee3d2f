#include <map>

#include "domain/game/session_for.hpp"
#include "domain/games/floodpipe/play.hpp"
#include "persistence/formats/floodpipe/formats.hpp"
#include "persistence/formats/floodpipe/net_board.hpp"

namespace ludolog::floodpipe {
namespace {

struct SaveRecord {
    std::string_view key;
    NetText value;
};

/// Values may hold colons and line ends, so records are read by their lengths.
class Records {
public:
    explicit Records(std::string_view text) : text_(text) {}

    std::optional<SaveRecord> next() {
        const std::size_t start = text_.find_first_not_of(" \t\r\n", at_);
        if (start == std::string_view::npos) return std::nullopt;
        const std::size_t first = text_.find(':', start);
        const std::size_t second = first == std::string_view::npos ? first : text_.find(':', first + 1);
        const auto length = second == std::string_view::npos
                                ? std::nullopt
                                : parse_integer(text_.substr(first + 1, second - first - 1));
        if (!length || *length < 0 || first - start > 8)
            throw BadInput("syntax", tr("Expected a record, KEY:LENGTH:VALUE."), start);
        const auto size = static_cast<std::size_t>(*length);
        if (size > text_.size() - second - 1)
            throw BadInput("syntax", tr("This record reaches past the end of the file."), first + 1);
        if (size > longest_record) throw BadInput("too-large", tr("A record may have 1 MiB."), first + 1);
        at_ = second + 1 + size;
        return SaveRecord{trimmed(text_.substr(start, first - start)),
                          {text_.substr(second + 1, size), second + 1}};
    }

    std::string_view rest() const { return trimmed(text_.substr(at_)); }

private:
    /// Far more than a move that turns every piece of the largest board.
    static constexpr std::size_t longest_record = 1 << 20;

    std::string_view text_;
    std::size_t at_ = 0;
};

struct Save {
    std::map<std::string_view, NetText> settings;
    std::vector<SaveRecord> history;

    const NetText* find(std::string_view key) const {
        const auto found = settings.find(key);
        return found == settings.end() ? nullptr : &found->second;
    }

    NetText required(std::string_view key) const {
        if (const NetText* value = find(key)) return *value;
        throw BadInput("missing-key", tr("The save has no {key} record.", key), 0);
    }

    std::size_t number(std::string_view key, std::size_t most) const {
        const NetText value = required(key);
        const std::int64_t parsed = parse_integer(value.text).value_or(0);
        if (parsed < 1 || static_cast<std::size_t>(parsed) > most) {
            throw BadInput(
                "bad-value",
                tr("{key} must be from 1 to {most}, not {value}.", key, most, in_quotes(value.text)),
                value.offset);
        }
        return static_cast<std::size_t>(parsed);
    }
};

void check_kind(const SaveRecord& record) {
    const auto [text, offset] = record.value;
    if (record.key == "GAME" && text != "Net") {
        throw BadInput("unknown-format", tr("This is a save of {game}, not of Net.", in_quotes(text)),
                       offset);
    }
    if (record.key == "VERSION" && text != "1") {
        throw BadInput("newer-version",
                       tr("Only version 1 of Net's saves is known, not {version}.", in_quotes(text)), offset);
    }
}

Save read_save(Entry& entry) {
    const std::string_view text = entry.excerpt.text;
    check_node_count(text, ":", tr_later("A document may hold about 2.5 million keys and values."));
    constexpr std::size_t most_states = 10'000'000;
    Save save;
    Records records(text);
    // Like Net, stop after the last entry that is expected.
    const auto is_complete = [&] {
        return save.find("NSTATES") != nullptr && save.find("STATEPOS") != nullptr &&
               save.find("DESC") != nullptr && save.history.size() + 1 >= save.number("NSTATES", most_states);
    };
    while (const auto record = is_complete() ? std::nullopt : records.next()) {
        check_kind(*record);
        if (record->key == "MOVE" || record->key == "SOLVE" || record->key == "RESTART") {
            save.history.push_back(*record);
        } else if (!save.settings.emplace(record->key, record->value).second) {
            throw BadInput("repeated-key",
                           tr("The record {key} stands here a second time.", in_quotes(record->key)),
                           offset_in(text, record->key));
        }
    }
    if (const std::size_t promised = save.number("NSTATES", most_states) - 1;
        save.history.size() != promised) {
        throw BadInput(
            "syntax",
            trn("NSTATES promises {count} move, but the save has {found}.",
                "NSTATES promises {count} moves, but the save has {found}.", promised, save.history.size()),
            save.required("NSTATES").offset);
    }
    if (!records.rest().empty()) {
        entry.diagnostics.push_back(warning(
            "lost-history", tr("This comes after the moves that NSTATES promises, and is left out.")));
        entry.excerpt.place(entry.diagnostics.back(), offset_in(text, records.rest()));
    }
    return save;
}

std::optional<Cell> parse_cell(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, ',');
    const auto x = parse_integer(parts.front());
    const auto y = parse_integer(parts.back());
    if (parts.size() != 2 || !x || !y || std::min(*x, *y) < 0 || std::max(*x, *y) > max_side)
        return std::nullopt;
    return Cell{static_cast<int>(*x), static_cast<int>(*y)};
}

void read_source(NetText ui, Level& level, Entry& entry) {
    for (const std::string_view part : split(ui.text, ';')) {
        if (!part.starts_with('C')) continue;
        if (const auto cell = parse_cell(part.substr(1)); cell && level.is_pipe(*cell)) {
            level.source = cell;
        } else {
            entry.diagnostics.push_back(warning(
                "bad-source",
                tr("The source, {source}, is on no pipe, so Net's usual one is taken.", in_quotes(part))));
            entry.excerpt.place(entry.diagnostics.back(), ui.offset);
        }
    }
}

Arrange read_move(NetText move, const Level& level) {
    Arrange command;
    for (const std::string_view part : split(move.text, ';')) {
        const std::size_t offset = offset_in(move.text, part);
        if (offset == 0 && (part == "J" || part == "S")) continue;
        const std::size_t letter =
            part.empty() ? std::string_view::npos : std::string_view("LCFA").find(part.front());
        const auto cell = letter == std::string_view::npos ? std::nullopt : parse_cell(part.substr(1));
        if (!cell || !level.pieces.contains(*cell)) {
            throw BadInput("bad-move", tr("{move} is not a move on this board.", in_quotes(part)),
                           move.offset + offset);
        }
        if (letter == 0) {
            command.moves.emplace_back(SwitchLock{*cell});
        } else {
            command.moves.emplace_back(RotatePipe{*cell, static_cast<int>(letter)});
        }
    }
    return command;
}

void add_move(SessionFor<Play>& session, NetText move) {
    const Board& board = session.history().state();
    const Arrange command = read_move(move, board.level);
    if (session.execute(command.text(true), 0)) return;
    // Net records what FloodPipe would refuse: turns of locked or empty cells, and moves after a win.
    std::vector<Play::Event> events = *Play::arrange(board, command);
    if (!session.history().commit(command.text(false), events, 0))
        throw BadInput("bad-move", tr("This move is illegal."), move.offset);
}

void add_restart(SessionFor<Play>& session, NetText parameters, NetText description) {
    const Level board = read_net_board(parameters, description);
    if (board.pieces != session.start().pieces || board.barriers != session.start().barriers ||
        !session.execute("restart", 0)) {
        throw BadInput("bad-move",
                       tr("This restart leads to another board than the one the game began with."),
                       description.offset);
    }
}

bool is_net_save(const Content& content) {
    return trimmed(content.text).starts_with("SAVEFILE:");
}

void read_net_save(Entry& entry) {
    const Save save = read_save(entry);
    const NetText parameters = save.required("CPARAMS");
    const NetText description = save.required(save.find("PRIVDESC") != nullptr ? "PRIVDESC" : "DESC");
    entry.offset_of = [description](const Diagnostic& /*diagnostic*/) { return description.offset; };
    Level level = read_net_board(parameters, description);
    if (const NetText* ui = save.find("UI")) read_source(*ui, level, entry);

    auto play = entry.game->play({*entry.game, level}, 0);
    if (!play) throw BadInput("no-source", play.refusal().reason, description.offset);
    auto& session = static_cast<SessionFor<Play>&>(**play);
    for (const SaveRecord& record : save.history) {
        if (record.key == "RESTART") {
            add_restart(session, parameters, record.value);
        } else {
            add_move(session, record.value);
        }
    }
    const auto head = static_cast<StepId>(save.number("STATEPOS", save.history.size() + 1) - 1);
    if (head != session.head()) session.history().move_head(head, 0);
    entry.session = std::move(*play);
}

}  // namespace

Format net_save_format() {
    return {"net-save",  tr("Net saved game"), ".sav", "floodpipe", Format::Holds::History,
            is_net_save, read_net_save,        nullptr};
}

}  // namespace ludolog::floodpipe
