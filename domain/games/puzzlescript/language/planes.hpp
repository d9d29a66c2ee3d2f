#pragma once

#include <map>

#include "domain/games/puzzlescript/language/syntax.hpp"

namespace ludolog::puzzlescript {

/// Gives a program its layers, and a plane for each thing that it asks about.
class Planes {
public:
    static constexpr Plane most = 8192;

    /// The objects are in the order of their layers.
    Planes(const Syntax& syntax, Program& program);

    /// Of the cells that hold any of a name's objects.
    Plane of(SymbolId symbol);
    /// The same, or for an aggregate one for each of its objects.
    std::vector<Plane> all_of(SymbolId symbol);
    /// Without a motion, for any.
    Plane of_motion(std::uint32_t layer, std::optional<Motion> motion);
    Slice<MaskPart> mask_of(SymbolId symbol);

    /// Tells each object which planes it is in.
    void finish();

private:
    Slice<MaskPart> add_mask(const std::vector<ObjectId>& sorted);

    const Syntax& syntax_;
    Program& program_;
    std::map<std::vector<ObjectId>, Plane> by_objects_;
    std::vector<Plane> by_symbol_;
    std::vector<Slice<MaskPart>> masks_;
    std::vector<std::vector<Selector>> selectors_;
};

}  // namespace ludolog::puzzlescript
