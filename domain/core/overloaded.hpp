#pragma once

#include <variant>

namespace ludolog {

template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};

/// Calls the one of `cases` that takes the variant's alternative.
template <class Variant, class... Cases>
decltype(auto) match(const Variant& variant, const Cases&... cases) {
    return std::visit(Overloaded<Cases...>{cases...}, variant);
}

}  // namespace ludolog
