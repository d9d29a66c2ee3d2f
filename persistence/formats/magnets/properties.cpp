#include "persistence/formats/magnets/properties.hpp"

#include <algorithm>
#include <set>

#include "domain/core/text.hpp"

namespace ludolog::magnets::tiled {
namespace {

bool is_heading(std::string_view name) {
    return name == "title" || name == "author";
}

/// Tiled's panel shows the properties of whatever was clicked last, so a map's often end up on a layer.
class PropertyReader {
public:
    explicit PropertyReader(Level& level) : level_(level) {}

    /// `layer` is null for the map's own, which must come first.
    void read(const std::vector<CustomProperty>& properties, const Layer* layer) {
        std::vector<std::string> known{"title", "author", "fewest", "needs"};
        known.insert(known.end(), magnet_names.begin(), magnet_names.end());
        std::set<std::string> names;
        for (const CustomProperty& property : properties) {
            const std::string name = lower_case(property.name);
            if (std::find(known.begin(), known.end(), name) == known.end()) {
                leave_out(property, suggestion(name, known));
            } else if (!names.insert(name).second) {
                fail(property, "repeated-key",
                     tr("The property {name} stands here a second time.", in_quotes(property.name)));
            } else if (const auto [first, is_new] = firsts_.emplace(name, First{&property, layer}); is_new) {
                set(name, property);
            } else if (first->second.property->value != property.value) {
                report_conflict(property, first->second.layer);
            }
        }
    }

    void leave_out(const CustomProperty& property, const std::string& advice) {
        findings_.push_back(
            {property.offset,
             warning("lost-property",
                     sentences({tr("The property {name} is left out.", in_quotes(property.name)), advice}))});
    }

    std::vector<Finding> take_findings() { return std::move(findings_); }

private:
    struct First {
        const CustomProperty* property = nullptr;
        const Layer* layer = nullptr;
    };

    void fail(const CustomProperty& property, std::string code, std::string message) {
        findings_.push_back({property.offset, error(std::move(code), std::move(message))});
    }

    void set(const std::string& name, const CustomProperty& property) {
        if (const std::optional<Magnet> colour = magnet_of(name)) {
            if (!level_.supply) level_.supply.emplace();
            (*level_.supply)[*colour] = number_in(property, max_supply);
        } else if (name == "fewest") {
            level_.intent.fewest = number_in(property, Intent::most_fewest);
        } else if (!property.value || !is_utf8(*property.value)) {
            fail(property, "bad-value", tr("The property {name} must be a text.", in_quotes(property.name)));
        } else if (is_heading(name)) {
            (name == "title" ? level_.heading.title : level_.heading.author) = *property.value;
        } else {
            level_.intent.add_needs(*property.value);
            if (const Outcome known = require_colours(level_.intent.needs); !known)
                fail(property, "bad-value", known.refusal().reason);
        }
    }

    int number_in(const CustomProperty& property, int most) {
        const std::int64_t number = parse_whole_number(trimmed(property.value.value_or(""))).value_or(-1);
        if (number >= 0 && number <= most) return static_cast<int>(number);
        fail(property, "bad-value",
             tr("The property {name} must be a whole number from 0 to {most}.", in_quotes(property.name),
                most));
        return 0;
    }

    /// Two layers with different supplies or intents are an error, since picking either could change the
    /// verdict.
    void report_conflict(const CustomProperty& property, const Layer* other) {
        if (other == nullptr) return leave_out(property, tr("The map has its own."));
        if (is_heading(lower_case(property.name)))
            return leave_out(property, tr("That of the layer {layer} is used.", in_quotes(other->name)));
        fail(property, "repeated-key",
             tr("The property {name} has another value on the layer {layer}. Remove one of them.",
                in_quotes(property.name), in_quotes(other->name)));
    }

    Level& level_;
    std::map<std::string, First> firsts_;
    std::vector<Finding> findings_;
};

}  // namespace

std::vector<Finding> read_properties(const Map& map, const FlatMap& flat, Level& level) {
    PropertyReader reader(level);
    reader.read(map.properties, nullptr);
    for (const Layer* layer : flat.layers) {
        reader.read(layer->properties, layer);
        for (const Object& object : layer->objects) {
            for (const CustomProperty& property : object.properties)
                reader.leave_out(property, tr("Only those of the map and its layers are read."));
        }
    }
    return reader.take_findings();
}

}  // namespace ludolog::magnets::tiled
