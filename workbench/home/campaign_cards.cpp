#include "workbench/home/campaign_cards.hpp"

#include <algorithm>

#include "workbench/model/campaign_actions.hpp"
#include "workbench/panels/winnability_sign.hpp"
#include "workbench/widgets/accessibility.hpp"
#include "workbench/widgets/strings.hpp"
#include "workbench/widgets/style_sheet.hpp"

namespace ludolog::workbench {
namespace {

CardRemark verdict_remark(const CampaignListing::Level& level, const CampaignAnalysis::Standing* standing) {
    using Shade = CardRemark::Tone;
    if (!level.level) return {level.fault, Shade::Bad};
    const std::string count = level.count > 1 ? trn("{count} level", "{count} levels", level.count) : "";
    if (standing == nullptr) return {summary_line({tr("Judging…"), count})};
    if (standing->rule_line)
        return {tr("Error on line {line} of the rules", *standing->rule_line), Shade::Bad};
    constexpr std::array tones{Shade::Good,  Shade::Warning, Shade::Bad,
                               Shade::Quiet, Shade::Bad,     Shade::Quiet};
    const std::optional<double> difficulty = standing->point.difficulty;
    return {summary_line({sign_of(standing->winnability).word, count,
                          difficulty ? tr("difficulty {difficulty}", in_tenths(*difficulty)) : ""}),
            tones.at(static_cast<std::size_t>(standing->winnability))};
}

/// What is most worth knowing comes first, since a long line is cut off.
CardRemark second_remark(const CampaignAnalysis& analysis, std::size_t index,
                         const std::optional<std::string>& best) {
    const auto [total, broken, notes] = analysis.plays(index);
    const auto& [spike, repeats] = analysis.remarks(index);
    const std::string flags = summary_line(
        {broken > 0 ? trn("{count} broken play of {total}", "{count} broken plays of {total}", broken, total)
                    : "",
         repeats ? tr("Repeats level {number}", *repeats + 1) : "",
         spike ? tr("Spike of +{rise}", in_tenths(*spike)) : ""});
    if (!flags.empty()) return {flags, broken > 0 ? CardRemark::Tone::Bad : CardRemark::Tone::Warning};
    return {summary_line({total > 0 ? trn("{count} play", "{count} plays", total) : tr("No plays"),
                          notes > 0 ? trn("{count} note", "{count} notes", notes) : "", best.value_or("")})};
}

}  // namespace

CampaignCards::CampaignCards(wxWindow* parent, Workspace& workspace, OpenCampaign& tab,
                             std::function<wxWindow&()> fallback_focus)
    : Gallery(parent, "cards", 1600),
      workspace_(workspace),
      tab_(tab),
      fallback_focus_(std::move(fallback_focus)),
      section_(add_section(PageHeading::Kind::Section, {Card::Shape::TileWithButtonsBelow, 216, 228},
                           [this](std::size_t place) { return card(place); })),
      drop_mark_(new Pane(this, "drop mark")) {
    set_spoken_name(*this, tr("Levels"));
    set_style(*drop_mark_, "drop-mark");
    drop_mark_->Hide();
}

void CampaignCards::show_state() {
    const CampaignListing& listing = tab_.listing();
    listed_ = listing.listed();
    section_.heading.show({listing.is_narrowed()
                               ? trn("{listed} of {count} level", "{listed} of {count} levels",
                                     tab_.campaign().items.size(), listed_.size())
                               : listing.summary()});
    section_.grid.show(listed_.size());
    lay_out();
    if (!listed_.empty()) tab_.analysis().prefer(listed_[section_.grid.index_near({})]);
}

wxWindow& CampaignCards::first_focus() const {
    const std::map<std::size_t, Card*>& cards = section_.grid.cards();
    const auto first = listed_.empty() ? cards.end() : cards.lower_bound(section_.grid.index_near({}));
    return first == cards.end() ? fallback_focus_() : first->second->main_button();
}

void CampaignCards::go_to_level(std::size_t index) {
    const auto found = std::find(listed_.begin(), listed_.end(), index);
    if (found == listed_.end()) return;
    const auto place = static_cast<std::size_t>(found - listed_.begin());
    bring_into_sight(section_.grid.rect_of(place));
    if (const auto card = section_.grid.cards().find(place); card != section_.grid.cards().end())
        card->second->main_button().SetFocus();
}

CardContent CampaignCards::card(std::size_t place) {
    const std::size_t index = listed_.at(place);
    const CampaignListing::Level& level = tab_.listing().level(index);
    const CampaignAnalysis::Standing* standing = tab_.analysis().standing(index);
    const std::optional<std::string> best =
        level.level ? workspace_.services().best_results.of(*level.level) : std::nullopt;
    const SharedItem& item = tab_.campaign().items[index];
    CardContent content{
        .kind = "level",
        .id = std::to_string(index),
        .title = fmt::format("{}  {}", index + 1, level.title),
        .remarks = {verdict_remark(level, standing), second_remark(tab_.analysis(), index, best)},
        .picture_key = fmt::format("{} {}", static_cast<const void*>(item.get()), theme().look.dark),
        .on_click = [this, index] { play_campaign(workspace_, tab_, index); },
        .tip = summary_line({item->file, standing == nullptr ? level.fault : standing->cause}),
        .buttons = buttons_of(index)};
    if (level.level) content.draw = [shown = *level.level] { return thumbnail_of(shown); };
    if (tab_.document().files().is_editable())
        content.on_drag = [this, index](wxPoint at, bool is_dropped) { drag(index, at, is_dropped); };
    return content;
}

std::vector<ButtonState> CampaignCards::buttons_of(std::size_t index) {
    const ButtonState pencil = icon_action(Icon::Pencil, tr("Edit"), "",
                                           [this, index] { edit_campaign_level(workspace_, tab_, index); });
    if (!tab_.document().files().is_editable()) return {pencil};
    return {icon_action(
                Icon::Previous, tr("Move earlier"), "", [this, index] { move(index, index - 1); }, index > 0),
            icon_action(
                Icon::Next, tr("Move later"), "", [this, index] { move(index, index + 1); },
                index + 1 < tab_.campaign().items.size()),
            pencil,
            icon_action(Icon::Letter, tr("Rename"), "", [this, index] { ask_and_rename_level(tab_, index); }),
            icon_action(Icon::Copy, tr("Duplicate"), "",
                        [this, index] {
                            change([index](CampaignDocument& document) { return document.duplicate(index); });
                        }),
            icon_action(Icon::Bin, tr("Remove"), "", [this, index] {
                change([index](CampaignDocument& document) { return document.remove(index); });
            })};
}

void CampaignCards::change(const std::function<Outcome(CampaignDocument&)>& make) {
    if (tab_.change(make)) announce(*this, tab_.label(tab_.tree().head(), tab_.tree().head()));
    take_focus();
}

void CampaignCards::move(std::size_t from, std::size_t to) {
    const std::string action = to < from ? tr("Move earlier") : tr("Move later");
    const auto button_of = [&](std::size_t index) {
        return FindWindow(to_wx(fmt::format("{} {}", action, index)));
    };
    const bool is_by_key = button_of(from) != nullptr && button_of(from)->HasFocus();
    change([from, to](CampaignDocument& document) { return document.move(from, to); });
    // The keyboard goes with its level, so that pressing again moves the same one on.
    if (!is_by_key) return;
    go_to_level(to);
    if (button_of(to) != nullptr && button_of(to)->IsEnabled()) button_of(to)->SetFocus();
}

void CampaignCards::drag(std::size_t index, wxPoint on_screen, bool is_dropped) {
    if (listed_.empty()) return;
    const std::size_t place = section_.grid.index_near(ScreenToClient(on_screen));
    const std::size_t to = listed_[place];
    const wxRect target = section_.grid.rect_of(place);
    const int middle =
        to < index ? target.x - scaled(CardGrid::gap / 2) : target.GetRight() + scaled(CardGrid::gap / 2);
    workbench::place(*drop_mark_, {middle - scaled(2), target.y, scaled(4), target.height});
    drop_mark_->Show(!is_dropped && to != index);
    if (is_dropped && to != index) CallAfter([this, index, to] { move(index, to); });
}

}  // namespace ludolog::workbench
