#include "domain/games/puzzlescript/advice/palette.hpp"

#include <algorithm>

#include "domain/games/puzzlescript/legend.hpp"

namespace ludolog::puzzlescript {
namespace {

Palette::Entry entry_of(char32_t glyph, const Script& script, const Roles& roles) {
    Palette::Entry entry{glyph};
    for (const ObjectId object : script.mix_of(glyph)) {
        const Role role = roles.role_of[object];
        entry.objects += script.is_in_background(object) ? 0U : 1U;
        entry.has_player = entry.has_player || role == Role::Player;
        entry.has_goal = entry.has_goal || role == Role::Goal;
        entry.fills_a_goal = entry.fills_a_goal || roles.fills_a_goal[object];
        entry.has_obstacle = entry.has_obstacle || role == Role::Obstacle;
        if (role == Role::Player || role == Role::Goal) entry.fixed.push_back(object);
        if (role >= Role::Piece) entry.loose.push_back(roles.kind_of[object]);
        if (role == Role::Piece) entry.pieces.push_back(roles.kind_of[object]);
    }
    std::sort(entry.loose.begin(), entry.loose.end());
    std::sort(entry.pieces.begin(), entry.pieces.end());
    return entry;
}

}  // namespace

Palette::Palette(const Level& level) {
    const Script& script = *level.source;
    const Roles roles(script);
    std::vector<Entry> all;
    for (const char32_t glyph : glyphs_in_order(script)) {
        if (!can_be_glyph(glyph)) continue;
        Entry entry = entry_of(glyph, script, roles);
        entry.uses = static_cast<int>(std::count(level.rows.begin(), level.rows.end(), glyph));
        all.push_back(entries_[glyph] = entry);
    }
    std::stable_sort(all.begin(), all.end(), [](const Entry& a, const Entry& b) { return a.uses > b.uses; });
    for (Entry& entry : all) {
        if (find(entry.fixed, entry.loose) == nullptr) distinct_.push_back(std::move(entry));
    }
}

const Palette::Entry& Palette::at(char32_t glyph) const {
    const auto found = entries_.find(glyph);
    return found == entries_.end() ? unknown_ : found->second;
}

const Palette::Entry* Palette::find(const Mix& fixed, const Kinds& loose) const {
    const auto found = std::find_if(distinct_.begin(), distinct_.end(), [&](const Entry& each) {
        return each.fixed == fixed && each.loose == loose;
    });
    return found == distinct_.end() ? nullptr : &*found;
}

const Palette::Entry* Palette::barest(const Mix& fixed) const {
    const Entry* best = nullptr;
    for (const auto& [glyph, entry] : entries_) {
        if (entry.fixed != fixed || !entry.loose.empty()) continue;
        if (best == nullptr || std::pair(entry.objects, -entry.uses) < std::pair(best->objects, -best->uses))
            best = &entry;
    }
    return best;
}

}  // namespace ludolog::puzzlescript
