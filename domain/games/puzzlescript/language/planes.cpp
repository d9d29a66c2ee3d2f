#include "domain/games/puzzlescript/language/planes.hpp"

#include <algorithm>

namespace ludolog::puzzlescript {
namespace {

std::vector<ObjectId> sorted_objects(const Symbol& symbol) {
    std::vector<ObjectId> objects = symbol.objects;
    std::sort(objects.begin(), objects.end());
    return objects;
}

}  // namespace

Planes::Planes(const Syntax& syntax, Program& program)
    : syntax_(syntax),
      program_(program),
      by_symbol_(syntax.symbols.size()),
      masks_(syntax.symbols.size()),
      selectors_(syntax.objects.size()) {
    program.words = static_cast<std::uint32_t>(
        std::max<std::size_t>(1, (syntax.objects.size() + word_bits - 1) / word_bits));
    std::vector<std::vector<ObjectId>> layers(std::max(1U, syntax.layer_count));
    for (ObjectId id = 0; id < syntax.objects.size(); ++id) {
        program.layer_of.push_back(static_cast<std::uint16_t>(*syntax.objects[id].layer));
        layers[program.layer_of.back()].push_back(id);
    }
    for (const std::vector<ObjectId>& objects : layers) program.layers.push_back({add_mask(objects)});
}

Slice<MaskPart> Planes::add_mask(const std::vector<ObjectId>& sorted) {
    std::vector<MaskPart>& parts = program_.mask_parts;
    const std::size_t first = parts.size();
    for (const ObjectId object : sorted) {
        if (parts.size() == first || parts.back().word != object / word_bits)
            parts.push_back({object / word_bits});
        parts.back().bits |= Word{1} << (object % word_bits);
    }
    return Slice<MaskPart>::since(first, parts);
}

Slice<MaskPart> Planes::mask_of(SymbolId symbol) {
    if (masks_[symbol].count == 0) masks_[symbol] = add_mask(sorted_objects(syntax_.symbols[symbol]));
    return masks_[symbol];
}

Plane Planes::of(SymbolId symbol) {
    if (by_symbol_[symbol] != full_plane) return by_symbol_[symbol];
    const auto [entry, is_new] =
        by_objects_.emplace(sorted_objects(syntax_.symbols[symbol]), program_.plane_count);
    if (is_new) {
        ++program_.plane_count;
        for (const ObjectId object : entry->first)
            selectors_[object].push_back({entry->second, mask_of(symbol)});
    }
    return by_symbol_[symbol] = entry->second;
}

std::vector<Plane> Planes::all_of(SymbolId symbol) {
    if (syntax_.symbols[symbol].kind != Symbol::Kind::Aggregate) return {of(symbol)};
    std::vector<Plane> planes;
    for (const ObjectId object : syntax_.symbols[symbol].objects)
        planes.push_back(of(syntax_.objects[object].symbol));
    return planes;
}

Plane Planes::of_motion(std::uint32_t layer, std::optional<Motion> motion) {
    Plane& plane =
        program_.layers[layer].motion_planes.at(motion ? static_cast<std::size_t>(*motion) : motion_count);
    if (plane == full_plane) plane = program_.plane_count++;
    return plane;
}

void Planes::finish() {
    for (const std::vector<Selector>& of_one : selectors_) {
        const std::size_t first = program_.selectors.size();
        program_.selectors.insert(program_.selectors.end(), of_one.begin(), of_one.end());
        program_.selectors_of.push_back(Slice<Selector>::since(first, program_.selectors));
    }
}

}  // namespace ludolog::puzzlescript
