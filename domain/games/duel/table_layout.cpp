#include "domain/games/duel/table_layout.hpp"

#include <cmath>

namespace ludolog::duel {
namespace {

using What = Place::What;

constexpr double rim = 5;
constexpr double gap = 4;
/// Two lines of advice.
constexpr double middle_height = 34;
/// Beside a player's strip: the button, or the enemy's hand and stack.
constexpr double aside_width = 104;
/// A field and its graveyard, or a hand and its stack.
constexpr int block_size = slot_count + 1;

}  // namespace

TableLayout::TableLayout(double room_width, double room_height) {
    constexpr double least_scale = 0.9;
    if (Placement::fitting(felt_.width, felt_.height, {0, 0, room_width, room_height}).scale >= least_scale)
        return;
    const double width = std::floor(std::max(room_width, 232.0));
    const double height = std::floor(std::max(room_height, 280.0));
    columns_ = width >= 540 && width > 0.8 * height ? block_size : block_size / 2;
    const int rows = 3 * block_size / columns_;
    bar_ = std::clamp(std::floor(height / (rows + 7)), 24.0, 44.0);
    const double frame = 2 * rim + 2 * bar_ + middle_height + (rows + 2) * gap;
    card_.x = (width - 2 * rim + gap) / columns_ - gap;
    card_.y = std::min((height - frame) / rows, card_.x * card_height / card_width);
    felt_ = {0, 0, width, std::round(frame + rows * card_.y)};
}

Box TableLayout::full_box_of(Place place) {
    constexpr double first_column = 141;
    constexpr double pitch = card_width + 8;
    const double x = first_column + pitch * static_cast<double>(place.index);
    const double field = place.is_near ? 366 : 158;
    const double hand = place.is_near ? 540 : 14;
    switch (place.what) {
        case What::Hand: return {x, hand, card_width, card_height};
        case What::Slot: return {x, field, card_width, card_height};
        case What::Hero: return {14, place.is_near ? 476.0 : 14.0, 112, 196};
        case What::Stack: return {886, hand, card_width, card_height};
        case What::Graveyard: return {886, field, card_width, card_height};
        case What::Middle: return {first_column, 304, slot_count * pitch - 8, 48};
        case What::EndTurn: return {878, 306, 112, 44};
    }
    return {};
}

Box TableLayout::compact_box_of(Place place) const {
    const int rows = block_size / columns_;
    const double block = rows * (card_.y + gap);
    const double far_field = rim + bar_ + gap;
    const double middle = far_field + block;
    const double near_field = middle + middle_height + gap;
    const double near_bar = near_field + block;
    const double hand = near_bar + bar_ + gap;
    const double aside = felt_.width - rim - aside_width;
    const auto tile = [&](double top, std::size_t index) {
        const std::div_t at = std::div(static_cast<int>(index), columns_);
        return Box{rim + at.rem * (card_.x + gap), top + at.quot * (card_.y + gap), card_.x, card_.y};
    };
    const Box far_hand{aside, rim, aside_width / 2, bar_};
    switch (place.what) {
        case What::Hand: return place.is_near ? tile(hand, place.index) : far_hand;
        case What::Stack: return place.is_near ? tile(hand, slot_count) : far_hand.moved({far_hand.width, 0});
        case What::Slot: return tile(place.is_near ? near_field : far_field, place.index);
        case What::Graveyard: return tile(place.is_near ? near_field : far_field, slot_count);
        case What::Hero: return {rim, place.is_near ? near_bar : rim, aside - gap - rim, bar_};
        case What::Middle: return {rim, middle, felt_.width - 2 * rim, middle_height};
        case What::EndTurn: return {aside, near_bar, aside_width, bar_};
    }
    return {};
}

TableLayout::Panel TableLayout::chooser() const {
    const Box box = is_compact() ? Box::around(felt_.centre(), std::min(felt_.width - 16, 320.0), 226)
                                 : Box{200, 230, 600, 196};
    Panel panel{box, {box.x, box.y + (is_compact() ? 10 : 30), box.width, 40}, {}};
    for (const double index : {0, 1, 2}) {
        panel.buttons.push_back(is_compact() ? Box{box.x + 14, box.y + 56 + 54 * index, box.width - 28, 46}
                                             : Box{box.x + 21 + 189 * index, box.y + 104, 180, 56});
    }
    return panel;
}

TableLayout::Panel TableLayout::cover() const {
    const Box box =
        is_compact() ? box_of({What::Hero}).united(box_of({What::Stack})).inset(-2) : Box{133, 530, 736, 152};
    const double reach = std::min(30.0, box.height / 4);
    return {box,
            Box::around(box.centre() - Point{0, reach}, box.width, 40),
            {Box::around(box.centre() + Point{0, reach - 3}, 216, std::min(44.0, 1.8 * reach))}};
}

}  // namespace ludolog::duel
