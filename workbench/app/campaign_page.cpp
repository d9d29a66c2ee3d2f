#include "workbench/app/campaign_page.hpp"

#include "workbench/app/layout_preferences.hpp"
#include "workbench/model/campaign_actions.hpp"
#include "workbench/model/shortcut_names.hpp"
#include "workbench/panels/board_notices.hpp"
#include "workbench/panels/panels.hpp"
#include "workbench/widgets/accessibility.hpp"
#include "workbench/widgets/strings.hpp"
#include "workbench/widgets/style_sheet.hpp"

namespace ludolog::workbench {

CampaignPage::CampaignPage(wxWindow* parent, Workspace& workspace, OpenCampaign& tab)
    : wxPanel(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxTAB_TRAVERSAL, "campaign"),
      workspace_(workspace),
      tab_(tab),
      bar_(new Pane(this, "campaign bar")),
      actions_(new ButtonRow(bar_, 6)),
      search_(new wxSearchCtrl(bar_, wxID_ANY, "", wxDefaultPosition, wxDefaultSize, 0, wxDefaultValidator,
                               "search")),
      filter_(new wxChoice(bar_, wxID_ANY, wxDefaultPosition, wxDefaultSize, 0, nullptr, 0,
                           wxDefaultValidator, "filter")),
      chart_(new DifficultyChart(this, tab, [this](std::size_t index) { go_to_level(index); })),
      cards_(new CampaignCards(this, workspace, tab, [this]() -> wxWindow& { return *search_; })),
      notice_(new NoticeCard(this, "message", NoticeCard::Size::Line)),
      side_(new Column(this, "right panel")),
      timeline_(make_timeline(this, tab, tab.playback())) {
    SetAutoLayout(true);
    keep_layout_changes_inside(*this);
    set_style(*bar_, "side");
    set_style(*bar_, "rule-below");
    set_spoken_role(*bar_, SpokenRole::ToolBar);
    set_spoken_name(*bar_, tr("Campaign"));
    set_style(*side_, "side");
    set_style(*side_, "rule-left");
    side_
        ->add(new Label(side_, Label::Kind::Caption, heading_lettering),
              {.margin = panel_padding, .gap_above = 10})
        ->show(tr("History"));
    history_ = side_->add(make_history(side_, tab), {.margin = 1, .gap_above = 6, .share = 1});

    search_->SetDescriptiveText(to_wx(tr("Search")));
    set_spoken_name(*search_, tr("Search the levels"));
    search_->Bind(wxEVT_TEXT, [this](wxCommandEvent&) {
        tab_.listing().search = from_wx(search_->GetValue());
        show_state();
    });
    for (const std::string& label : CampaignListing::filter_labels()) filter_->Append(to_wx(label));
    filter_->SetSelection(0);
    set_style(*filter_, "compact");
    set_style(*search_, "compact");
    set_spoken_name(*filter_, tr("Filter"));
    filter_->Bind(wxEVT_CHOICE, [this](wxCommandEvent&) {
        tab_.listing().filter = static_cast<CampaignListing::Filter>(filter_->GetSelection());
        show_state();
    });
    tab_.set_listener([this] {
        if (IsShown()) show_state();
    });
}

CampaignPage::~CampaignPage() {
    tab_.set_listener([] {});
    SetAutoLayout(false);
}

void CampaignPage::go_to_level(std::size_t index) {
    search_->ChangeValue("");
    filter_->SetSelection(0);
    tab_.listing().search.clear();
    tab_.listing().filter = CampaignListing::Filter::All;
    show_state();
    cards_->go_to_level(index);
}

std::vector<ButtonState> CampaignPage::actions() {
    std::vector<ButtonState> buttons{story_button([this] { play_campaign_on(workspace_, tab_); })};
    const Game& game = usual_game(tab_);
    const ButtonState exporting{tr("Export…"), [this] { export_campaign(tab_, theme().look); },
                                tr("One page that plays them all, or a contact sheet (Ctrl+E)")};
    const ButtonState plays{tr("Add plays…"), [this] { ask_and_add_plays(tab_); },
                            tr("The files that testers have sent")};
    if (!tab_.document().files().is_editable()) return {buttons.front(), exporting, plays};
    buttons.insert(buttons.end(),
                   {{tr("Add a level"), [this, &game] { add_new_level(workspace_, tab_, game); },
                     tr("A new level of {game}", game.info().title), Icon::Plus},
                    {tr("Add from files…"), [this] { ask_and_add_levels(tab_); },
                     tr("Levels of any game, in any format"), Icon::Folder},
                    exporting,
                    plays,
                    icon_action(
                        Icon::Undo, tr("Undo"), spell_shortcut("Ctrl+Z"), [this] { tab_.undo(); },
                        tab_.shown_step() != 0),
                    icon_action(
                        Icon::Redo, tr("Redo"), spell_shortcut("Ctrl+Shift+Z"), [this] { tab_.redo(); },
                        tab_.tree().redo_target().has_value())});
    return buttons;
}

std::optional<Notice> CampaignPage::notice() {
    if (const std::optional<StatusMessage::Content>& message = tab_.status().content()) {
        if (std::exchange(announced_message_, tab_.status().number()) != tab_.status().number())
            announce(*this, message->text);
        return notice_of(*message);
    }
    if (const std::optional<std::string>& error = tab_.document().journal().write_error())
        return Notice{Icon::Error, theme().bad,
                      sentences({tr("The latest steps are only in memory."), *error})};
    if (!tab_.is_looking_back()) return std::nullopt;
    return Notice{Icon::Info,
                  theme().accent,
                  tr("Looking back. The files stay as they are."),
                  {{tr("Go on from here"), [this] { tab_.go_to_shown_step(); }}}};
}

void CampaignPage::show_state() {
    SetBackgroundColour(to_wx(theme().panel));
    actions_->show(actions());
    side_->Show(workspace_.services().preferences.get(shows_side_panels) != 0);
    notice_->show(notice());
    Layout();
    chart_->recompose();
    cards_->show_state();
    history_->show_state();
    timeline_->show_state();
    timeline_->Layout();
}

bool CampaignPage::Layout() {
    // A new page is tiny until GTK's next frame, and GTK complains of controls that are squeezed.
    constexpr int tiny = 100;
    wxSize size = GetClientSize().x < tiny ? GetParent()->GetClientSize() : GetClientSize();
    size.IncTo({600, 400});
    const int margin = scaled(10);
    const int line = std::max({scaled(32), search_->GetBestSize().y, filter_->GetBestSize().y});
    const int filter_width = filter_->GetBestSize().x;
    const int actions_width = std::min(actions_->unwrapped_width(), size.x - 2 * margin);
    const int actions_height = actions_->height_for(actions_width);
    const bool is_one_line = actions_width + filter_width + scaled(150) + 4 * margin <= size.x;
    const int search_width = std::min(
        scaled(240), size.x - filter_width - 3 * margin - (is_one_line ? actions_width + margin : 0));
    const int search_top = scaled(7) + (is_one_line ? 0 : actions_height + scaled(6));
    const int top = search_top + line + scaled(8);
    place(*bar_, {0, 0, size.x, top});
    place(*actions_,
          {margin, scaled(7) + std::max(0, line - actions_height) / 2, actions_width, actions_height});
    place(*search_, {size.x - filter_width - search_width - 2 * margin, search_top, search_width, line});
    place(*filter_, {size.x - filter_width - margin, search_top, filter_width, line});

    const int bottom = size.y - timeline_->GetMinHeight();
    const int width =
        size.x - (side_->IsShown()
                      ? std::min(scaled(workspace_.services().preferences.get(right_panel_width)), size.x / 3)
                      : 0);
    const int chart = scaled(128);
    place(*chart_, {0, top, width, chart});
    const int notice_width = std::min(notice_->unwrapped_width(), width - 2 * margin);
    const int notice_height = notice_->IsShown() ? notice_->height_for(notice_width) + margin : 0;
    place(*cards_, {0, top + chart, width, std::max(scaled(60), bottom - top - chart - notice_height)});
    if (notice_->IsShown())
        place(*notice_, {(width - notice_width) / 2, bottom - notice_height + margin / 2, notice_width,
                         notice_height - margin});
    if (side_->IsShown()) place(*side_, {width, top, size.x - width, bottom - top});
    place(*timeline_, {0, bottom, size.x, size.y - bottom});
    return true;
}

}  // namespace ludolog::workbench
