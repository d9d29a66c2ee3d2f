#include "persistence/formats/format.hpp"

#include "domain/core/text.hpp"
#include "persistence/system/replacement.hpp"
#include "persistence/text/json.hpp"

namespace ludolog {

const Format* find_format(std::string_view name) {
    for (const Format& format : formats()) {
        if (same_ignoring_case(format.name, name)) return &format;
    }
    return nullptr;
}

const Format* format_for_extension(std::string_view extension) {
    if (same_ignoring_case(extension, ".json")) return find_format("level");
    for (const Format& format : formats()) {
        if (same_ignoring_case(format.extension, extension) ||
            (!extension.empty() && same_ignoring_case(format.other_extension, extension)))
            return &format;
    }
    return nullptr;
}

const Format& campaign_format_for(const Game& game) {
    const auto own = std::find_if(formats().begin(), formats().end(),
                                  [&](const Format& each) { return each.blocks && each.takes(game); });
    return own == formats().end() ? *find_format("pack") : *own;
}

bool is_plain_text_extension(std::string_view extension) {
    return same_ignoring_case(extension, ".txt");
}

void Entry::place(Diagnostic& diagnostic) const {
    if (diagnostic.line == 0 && offset_of) excerpt.place(diagnostic, offset_of(diagnostic));
}

const Value& Entry::parse_as_json() {
    if (!json) json = std::make_shared<const Value>(parse_json(excerpt.text));
    offset_of = [text = excerpt.text, root = json](const Diagnostic& diagnostic) {
        return offset_of_field(text, *root, diagnostic.field);
    };
    return *json;
}

Result<std::string> write_as(const Format& format, const Subject& subject, Diagnostics& losses) {
    return write_part(format, subject, 0, 1, losses);
}

Result<std::string> write_part(const Format& format, const Subject& subject, std::size_t index,
                               std::size_t count, Diagnostics& losses) {
    if (format.write == nullptr) return Refusal{tr("The format {format} can only be read.", format.name)};
    if (!format.takes(subject.level.game())) {
        return Refusal{tr("The format {format} cannot hold a level of {game}.", format.name,
                          subject.level.game().info().title)};
    }
    if (format.holds != Format::Holds::History) {
        if (const Outcome complete = subject.may_be_unfinished ? Done{} : subject.level.complete(); !complete)
            return complete.refusal();
        if (subject.session != nullptr && subject.session->tree().steps() > 0) {
            const StepId head = subject.session->head();
            losses.push_back(warning("lost-history",
                                     tr("A level has no place for a history. This is step {step}.", head)));
            append(losses, subject.session->position(head).beyond_level);
        }
    }
    if (const auto& own = subject.level.heading().own_keys.all(); !own.empty() && !format.game.empty()) {
        const auto name_of = [](const OwnKey& key) { return in_quotes(key.name); };
        losses.push_back(
            warning("lost-keys", tr("The format {format} has no place for keys of your own: {keys}.",
                                    format.name, list_all(first_names(5, own, name_of)))));
    }
    Result<std::string> text = format.write(subject, losses);
    if (const Outcome readable = text ? check_readable(*text) : Done{}; !readable)
        return Refusal{sentences({readable.refusal().reason, tr("A journal has room for it.")})};
    if (!text || format.holds != Format::Holds::LevelList) return text;
    const LevelList& list = format.list;
    return fmt::format("{}{}{}", index == 0 ? list.opening : list.separator, *text,
                       index + 1 == count ? list.closing : "");
}

Outcome check_readable(std::string_view text) try {
    if (text.starts_with('{')) check_json_node_count(text);
    if (text.starts_with('<')) check_xml_node_count(text);
    return Done{};
} catch (const BadInput& fault) {
    return Refusal{sentences({tr("This could not be read again."), fault.what()})};
}

void warn_of_changed_heading(const Heading& given, const Heading& kept, std::string_view format,
                             Diagnostics& losses) {
    if (given.title != kept.title) {
        losses.push_back(warning(
            "lost-title", kept.title.empty() ? tr("The format {format} has no place for the title, {title}.",
                                                  format, in_quotes(given.title))
                                             : tr("In the format {format}, the title reads {title}.", format,
                                                  in_quotes(kept.title))));
    }
    if (given.author != kept.author) {
        losses.push_back(warning(
            "lost-author",
            kept.author.empty()
                ? tr("The format {format} has no place for the author, {author}.", format,
                     in_quotes(given.author))
                : tr("In the format {format}, the author reads {author}.", format, in_quotes(kept.author))));
    }
}

void warn_of_lost_heading(const AnyLevel& level, std::string_view format, Diagnostics& losses) {
    warn_of_changed_heading(level.heading(), {}, format, losses);
}

}  // namespace ludolog
