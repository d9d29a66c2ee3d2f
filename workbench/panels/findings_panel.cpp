#include "workbench/panels/panels.hpp"
#include "workbench/widgets/style_sheet.hpp"

namespace ludolog::workbench {
namespace {

class FindingsPanel final : public Column {
public:
    FindingsPanel(wxWindow* parent, Workspace& workspace, OpenDocument& tab)
        : Column(parent, "right panel"),
          tab_(tab),
          problems_(add(make_problems(this, tab), {})),
          // A game for two has more to chart.
          balance_(add(make_balance(this, tab), {.share = tab.document().game().opponent() ? 5 : 2})),
          records_(add(make_record_tabs(this, workspace, tab), {.share = 3})) {
        set_style(*this, "side");
    }

    void show_state() override {
        const bool is_edit = tab_.document().mode() == Mode::Edit;
        problems_->Show(is_edit);
        balance_->Show(is_edit && tab_.document().game().bots());
        for (Pane* pane : {problems_, balance_, records_}) {
            if (pane->IsShown()) pane->show_state();
        }
    }

private:
    OpenDocument& tab_;
    Pane* problems_;
    Pane* balance_;
    Pane* records_;
};

}  // namespace

Pane* make_findings_panel(wxWindow* parent, Workspace& workspace, OpenDocument& tab) {
    return new FindingsPanel(parent, workspace, tab);
}

}  // namespace ludolog::workbench
