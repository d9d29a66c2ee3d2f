#include <wx/notebook.h>

#include "workbench/panels/panels.hpp"
#include "workbench/widgets/accessibility.hpp"
#include "workbench/widgets/strings.hpp"
#include "workbench/widgets/style_sheet.hpp"

namespace ludolog::workbench {
namespace {

class RecordTabs final : public Pane {
public:
    RecordTabs(wxWindow* parent, Workspace& workspace, OpenDocument& tab)
        : Pane(parent, "record tabs"),
          tab_(tab),
          book_(new wxNotebook(this, wxID_ANY)),
          history_(make_history(book_, tab.history())),
          playtests_(make_playtests(book_, workspace, tab)) {
        set_style(*book_, "records");
        set_spoken_name(*book_, tr("History and playtests"));
        book_->AddPage(history_, to_wx(tr("History")));
        book_->AddPage(playtests_, to_wx(tr("Playtests")));
        for (Pane* page : {history_, playtests_}) keep_layout_changes_inside(*page);
        // Neither event is passed on, or the window would take it for one of its own tabs'.
        book_->Bind(wxEVT_NOTEBOOK_PAGE_CHANGING, [](wxBookCtrlEvent&) {});
        book_->Bind(wxEVT_NOTEBOOK_PAGE_CHANGED,
                    [this](wxBookCtrlEvent&) { CallAfter(&RecordTabs::follow_choice); });
    }

    void show_state() override {
        const bool is_edit = tab_.document().mode() == Mode::Edit;
        if (!is_edit && book_->GetCurrentPage() != history_) book_->ChangeSelection(0);
        // GTK shows no tab for a hidden page.
        if (playtests_->Show(is_edit) && is_edit && prefers_playtests_) book_->ChangeSelection(1);
        if (const wxString label = to_wx(playtests_label()); label != book_->GetPageText(1))
            book_->SetPageText(1, label);
        current().show_state();
    }

    bool Layout() override {
        place(*book_, wxRect(GetSize()));
        current().Layout();
        return true;
    }

private:
    Pane& current() const { return book_->GetCurrentPage() == playtests_ ? *playtests_ : *history_; }

    std::string playtests_label() const {
        const auto& all = tab_.analysis().playtests();
        const std::ptrdiff_t broken = all ? std::ranges::count_if(all->tests, &Playtest::is_broken) : 0;
        return broken == 0 ? tr("Playtests")
                           : trn("Playtests ({count} broken)", "Playtests ({count} broken)", broken);
    }

    void follow_choice() {
        prefers_playtests_ = &current() == playtests_;
        if (!prefers_playtests_) tab_.heat_shown.reset();
        tab_.notify();
    }

    OpenDocument& tab_;
    wxNotebook* book_;
    Pane* history_;
    Pane* playtests_;
    /// It outlasts a test play.
    bool prefers_playtests_ = false;
};

}  // namespace

Pane* make_record_tabs(wxWindow* parent, Workspace& workspace, OpenDocument& tab) {
    return new RecordTabs(parent, workspace, tab);
}

}  // namespace ludolog::workbench
