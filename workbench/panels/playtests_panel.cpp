#include "domain/design/heat_map.hpp"
#include "workbench/model/design_actions.hpp"
#include "workbench/panels/panels.hpp"
#include "workbench/widgets/accessibility.hpp"
#include "workbench/widgets/buttons.hpp"
#include "workbench/widgets/label.hpp"
#include "workbench/widgets/message_list.hpp"
#include "workbench/widgets/surface.hpp"

namespace ludolog::workbench {
namespace {

class HeatLegend final : public Surface {
public:
    HeatLegend(wxWindow* parent, OpenDocument& tab) : Surface(parent, "legend", &Theme::panel), tab_(tab) {
        SetMinSize({-1, scaled(18)});
        set_spoken_role(*this, SpokenRole::Chart);
        set_spoken_name(*this, tr("The heat map's colours"));
    }

private:
    double compose(Scene& scene) override {
        if (const auto& all = tab_.analysis().playtests(); all && tab_.heat_shown)
            draw_heat_legend(scene, {0, 0, room().width, 16}, all->heat.of(*tab_.heat_shown), theme().text);
        return 0;
    }

    OpenDocument& tab_;
};

class PlaytestsPanel final : public Column {
public:
    PlaytestsPanel(wxWindow* parent, Workspace& workspace, OpenDocument& tab)
        : Column(parent, "playtests"),
          workspace_(workspace),
          tab_(tab),
          actions_(add(new ButtonRow(this, 6), {.margin = panel_padding, .gap_above = 2})),
          summary_(add(new Label(this, Label::Kind::Message, quiet_lettering),
                       {.margin = panel_padding, .gap_above = 6})),
          kinds_(add(new ButtonRow(this, 4), {.margin = panel_padding, .gap_above = 4})),
          legend_(add(new HeatLegend(this, tab), {.margin = panel_padding, .gap_above = 4})),
          list_(add(new MessageList(this, tr("Playtests")), {.gap_above = 4, .share = 1})) {
        list_->on_select = [this] { show_actions(); };
        list_->on_activate = [this](std::size_t row) {
            CallAfter([this, test = tests_.at(row)] { open(test); });
        };
    }

    void show_state() override {
        const std::optional<BackgroundAnalysis::Playtests>& all = tab_.analysis().playtests();
        const bool has_tests = all && !all->tests.empty();
        const std::string none = tr("Each test play is kept here, and run again after every edit.");
        summary_->show(has_tests ? summary_of(*all) : (all ? none : tr("Running the plays…")));
        kinds_->show(has_tests ? heat_switches(all->heat) : std::vector<ButtonState>());
        legend_->Show(has_tests && tab_.heat_shown);
        legend_->recompose();
        std::vector<MessageList::Row> rows;
        tests_.clear();
        for (const Playtest& test : has_tests ? all->tests : std::vector<Playtest>()) {
            if (!test.other_level.empty() && !test.is_broken()) continue;
            rows.push_back(row_of(test));
            tests_.push_back(test);
        }
        list_->show(std::move(rows));
        list_->Show(has_tests);
        show_actions();
    }

private:
    static std::string summary_of(const BackgroundAnalysis::Playtests& all) {
        const auto is_of_another = [](const Playtest& test) { return !test.other_level.empty(); };
        const auto others = std::ranges::count_if(all.tests, is_of_another);
        const auto broken = std::ranges::count_if(
            all.tests, [&](const Playtest& test) { return is_of_another(test) && test.is_broken(); });
        if (others == 0) return all.heat.summary();
        return summary_line({all.heat.summary(),
                             broken == 0
                                 ? trn("{count} play of another level is not broken",
                                       "{count} plays of other levels, none broken", others)
                                 : trn("{count} play of another level is broken",
                                       "{count} plays of other levels, {broken} broken", others, broken)});
    }

    void open(const Playtest& test) {
        if (test.other_level.empty()) return open_playtest(tab_, test.file, test.play.value_or(0));
        open_playtest_of_level(workspace_, tab_, *test.level, test.file, test.play.value_or(0));
    }

    static MessageList::Row row_of(const Playtest& test) {
        const std::string name = summary_line({test.other_level, test.file.filename().string(),
                                               test.play ? tr("play {number}", *test.play + 1) : ""});
        std::vector<std::string> said = test.notes_in_words();
        said.insert(said.begin(), test.text());
        const std::string text = summary_line(said);
        if (test.is_broken()) return {Icon::Error, theme().bad, name, text};
        if (!test.is_ok()) return {Icon::Warning, theme().warning, name, text};
        if (test.status == Status::Won) return {Icon::Tick, theme().good, name, text};
        return {Icon::Flag, theme().quiet_text, name, text};
    }

    void show_actions() {
        const std::optional<std::size_t> row = list_->selected();
        const Playtest test = row ? tests_.at(*row) : Playtest();
        actions_->show({{tr("Add plays…"), [this] { ask_and_add_playtests(tab_); },
                         tr("The files that testers have sent")},
                        {.label = tr("Open"),
                         .on_click = [this, test] { open(test); },
                         .tip = tr("Enter or a double click. It opens where it goes wrong."),
                         .is_enabled = row.has_value()},
                        icon_action(
                            Icon::Bin, test.play ? tr("Remove all plays of its file") : tr("Remove"),
                            tr("It is kept in the folder .removed"),
                            [this, file = test.file] { remove_playtest(tab_, file); }, row.has_value())});
    }

    std::vector<ButtonState> heat_switches(const Heat& heat) {
        if (heat.kinds().empty()) return {};
        std::vector<ButtonState> switches{
            {.label = tr("Heat map"), .look = ButtonState::Look::Heading, .kind = ButtonState::Kind::Text}};
        for (const TraceKind kind : heat.kinds()) {
            const auto toggle = [this, kind] {
                tab_.heat_shown = tab_.heat_shown == kind ? std::nullopt : std::optional(kind);
                tab_.notify();
            };
            switches.push_back({.label = label_of(kind),
                                .on_click = toggle,
                                .tip = tr("Show where players did that"),
                                .look = ButtonState::Look::Small,
                                .kind = ButtonState::Kind::Switch,
                                .is_on = tab_.heat_shown == kind});
        }
        return switches;
    }

    Workspace& workspace_;
    OpenDocument& tab_;
    ButtonRow* actions_;
    Label* summary_;
    ButtonRow* kinds_;
    Surface* legend_;
    MessageList* list_;
    /// That of each row.
    std::vector<Playtest> tests_;
};

}  // namespace

Pane* make_playtests(wxWindow* parent, Workspace& workspace, OpenDocument& tab) {
    return new PlaytestsPanel(parent, workspace, tab);
}

}  // namespace ludolog::workbench
