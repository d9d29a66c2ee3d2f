// Apart from the reader, since in a page a file that catches runs slowly.

#include "persistence/text/json.hpp"

namespace ludolog {

std::optional<Value> try_parse_json(std::string_view text) try {
    return parse_json(text);
} catch (const BadInput&) {
    return std::nullopt;
}

}  // namespace ludolog
