#pragma once

// The parsers of the sections. Each is given a line that has some code, and may leave the rest of it unread.

#include "domain/games/puzzlescript/language/parser.hpp"

namespace ludolog::puzzlescript {

/// What they all work with.
struct Parsing {
    Scanner scanner;
    Report& report;
    Syntax syntax{};
    /// That of the last rule, which a "+" joins.
    std::optional<int> last_group{};

    /// Reports a name that is not defined.
    std::optional<SymbolId> look_up(const Token& name);
    /// Reports a name that is taken, and leaves it as it is.
    std::optional<SymbolId> define(const Token& name, Symbol::Kind kind, std::vector<ObjectId> objects);
    /// The next word, or the character that is none, for a message.
    Token take_unexpected();
};

class PreludeParser {
public:
    explicit PreludeParser(Parsing& parsing) : parsing_(parsing) {}

    void parse_line();
    /// The colours go by the palette, wherever that is named.
    void finish();

private:
    bool parse_switch(const Token& key);
    void parse_value(const Token& key, const Token& value);
    std::optional<int> milliseconds_in(const Token& value);

    Parsing& parsing_;
    std::unordered_map<std::string, Token> values_;
};

class ObjectParser {
public:
    explicit ObjectParser(Parsing& parsing) : parsing_(parsing) {}

    void parse_line();
    /// At a blank line, or the end of the section.
    void end_object();

private:
    void parse_names();
    void parse_colours();
    void parse_sprite_row();

    Parsing& parsing_;
    /// Of the object that is being read, how many lines have been.
    int lines_ = 0;
    Token name_;
    /// Empty if its name is faulty, and it is read only to be passed over.
    std::optional<ObjectId> id_;
    Object object_;
    bool has_odd_row_ = false;
};

void parse_legend_line(Parsing& parsing);
void parse_sound_line(Parsing& parsing);
void parse_layer_line(Parsing& parsing);
void parse_rule_line(Parsing& parsing);
void parse_win_line(Parsing& parsing);

/// Its bit among a rule's effects, or 0.
std::uint32_t effect_named(std::string_view word);

bool is_among(std::string_view word, std::initializer_list<std::string_view> words);

}  // namespace ludolog::puzzlescript
