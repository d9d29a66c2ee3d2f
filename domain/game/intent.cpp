#include "domain/game/intent.hpp"

#include <algorithm>

#include "domain/core/text.hpp"

namespace ludolog {
namespace {

constexpr std::string_view between_needs = " \t,";

/// A PuzzleScript file holds it in a comment, which a bracket would end.
bool is_need(const std::string& word) {
    return !word.empty() && word.find_first_of(" \t,()") == std::string::npos && word == lower_case(word) &&
           word == printable(word);
}

std::string fault_of_needs() {
    return tr("An intent needs at most {most} names, each of them one word without brackets.",
              Intent::most_needs);
}

/// The first release ignored this key, so a designer may have put a note of their own under it.
bool has_form_of_intent(const Value& value) {
    const auto* members = value.get_if<Value::Object>();
    const auto is_ours = [](const Member& member) {
        return same_ignoring_case(member.key, "fewest") || same_ignoring_case(member.key, "needs") ||
               is_slip_for(member.key, "fewest") || is_slip_for(member.key, "needs");
    };
    return value.is_null() || (members != nullptr &&
                               (members->empty() || std::any_of(members->begin(), members->end(), is_ours)));
}

}  // namespace

bool Intent::is_sound() const {
    const auto is_there_once = [&](const std::string& each) {
        return is_need(each) && std::count(needs.begin(), needs.end(), each) == 1;
    };
    return fewest >= 0 && fewest <= most_fewest && needs.size() <= most_needs &&
           std::all_of(needs.begin(), needs.end(), is_there_once);
}

void Intent::add_needs(std::string_view words) {
    while (!words.empty() && needs.size() <= most_needs) {
        const std::size_t end = std::min(words.find_first_of(between_needs), words.size());
        std::string word = lower_case(words.substr(0, end));
        words.remove_prefix(std::min(end + 1, words.size()));
        if (!word.empty() && std::find(needs.begin(), needs.end(), word) == needs.end())
            needs.push_back(std::move(word));
    }
}

SetIntent SetIntent::parse_fewest(CommandReader& words) {
    return {.fewest = words.number(tr("a number, or 0 for any"), 0, Intent::most_fewest)};
}

SetIntent SetIntent::parse_needs(CommandReader& words) {
    Intent intent;
    intent.add_needs(words.rest());
    if (!intent.is_sound()) throw CommandSyntaxError(fault_of_needs());
    return {.needs = std::move(intent.needs)};
}

Intent SetIntent::applied_to(Intent intent) const {
    return {fewest.value_or(intent.fewest), needs.value_or(std::move(intent.needs))};
}

Intent read_intent(Fields& fields) {
    if (const Value* other = fields.peek("intent"); other != nullptr && !has_form_of_intent(*other)) {
        fields.warn(
            warning("unknown-key",
                    tr("The key \"intent\" is taken for one of your own, and is not proved. An intent "
                       "looks like {{\"fewest\": 3, \"needs\": [\"blue\"]}}."),
                    "intent"));
        return {};
    }
    const Value* value = fields.optional("intent");
    if (value == nullptr) return {};
    Fields inner(*value, in_quotes("intent"));
    Intent intent;
    if (const Value* fewest = inner.optional("fewest"))
        intent.fewest = fewest->as_number(tr("The intent's \"fewest\""), 0, Intent::most_fewest);
    if (const Value* needs = inner.optional("needs")) {
        if (const auto* one = needs->get_if<std::string>()) {
            intent.add_needs(*one);
        } else {
            for (const Value& each : needs->as_list(tr("The intent's \"needs\"")))
                intent.add_needs(each.as_text(tr("What a level needs")));
        }
        if (!intent.is_sound()) throw BadInput("bad-value", fault_of_needs(), needs->offset());
    }
    fields.take_unknown_of(inner, "intent");
    return intent;
}

Diagnostics unheeded_intent(const Fields& fields) {
    const Value* value = fields.peek("intent");
    const std::vector<std::string>& asked = fields.asked();
    if (value == nullptr || !has_form_of_intent(*value) ||
        std::find(asked.begin(), asked.end(), "intent") != asked.end())
        return {};
    return {warning("unknown-key",
                    tr("This game proves no intent, so the key \"intent\" is taken for one of your own."),
                    "intent")};
}

void write_intent(const Intent& intent, Value::Object& level) {
    Value::Object object;
    if (intent.fewest > 0) object.push_back({"fewest", intent.fewest});
    if (!intent.needs.empty()) object.push_back({"needs", Value::list_of(intent.needs)});
    if (!object.empty()) level.push_back({"intent", std::move(object)});
}

std::vector<Property> properties_of(const Intent& intent, std::string fewest_label, std::string needs_label) {
    std::string needs;
    for (const std::string& each : intent.needs) needs.append(needs.empty() ? "" : ", ").append(each);
    return {Property::number("fewest", std::move(fewest_label), intent.fewest, 0, Intent::most_fewest),
            Property::text("needs", std::move(needs_label), std::move(needs))};
}

std::string label_of(const Intent& intent) {
    if (intent.empty()) return tr("Remove the intent");
    if (intent.needs.empty()) return tr("Intend no fewer than {fewest}", intent.fewest);
    if (intent.fewest == 0) return tr("Intend {needs} to be needed", list_all(intent.needs));
    return tr("Intend no fewer than {fewest}, and {needs} to be needed", intent.fewest,
              list_all(intent.needs));
}

Diagnostic shortcut(std::string message, std::vector<std::string> commands, std::vector<Cell> cells) {
    Diagnostic fault = error("shortcut", std::move(message), "intent");
    fault.cells = std::move(cells);
    fault.commands = std::move(commands);
    return fault;
}

}  // namespace ludolog
