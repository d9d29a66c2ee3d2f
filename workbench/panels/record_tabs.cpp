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
          playtests_(make_playtests(book_, workspace, tab)),
          suggestions_(make_suggestions(book_, tab)),
          preferred_(history_) {
        set_style(*book_, "records");
        set_spoken_name(*book_, tr("History, playtests and suggestions"));
        book_->AddPage(history_, to_wx(tr("History")));
        book_->AddPage(playtests_, to_wx(tr("Playtests")));
        book_->AddPage(suggestions_, to_wx(tr("Suggest")));
        for (Pane* page : {history_, playtests_, suggestions_}) keep_layout_changes_inside(*page);
        // Neither event is passed on, or the window would take it for one of its own tabs'.
        book_->Bind(wxEVT_NOTEBOOK_PAGE_CHANGING, [](wxBookCtrlEvent&) {});
        book_->Bind(wxEVT_NOTEBOOK_PAGE_CHANGED,
                    [this](wxBookCtrlEvent&) { CallAfter(&RecordTabs::follow_choice); });
    }

    void show_state() override {
        const bool is_edit = tab_.document().mode() == Mode::Edit;
        const int times_asked = tab_.assistant().times_asked();
        const bool was_asked = std::exchange(times_asked_, times_asked) != times_asked;
        if (was_asked) prefer(suggestions_);
        if (!is_edit && book_->GetCurrentPage() != history_) book_->ChangeSelection(0);
        // GTK shows no tab for a hidden page.
        const bool has_changed_mode = playtests_->Show(is_edit);
        suggestions_->Show(is_edit && tab_.document().game().adviser());
        if (is_edit && (has_changed_mode || was_asked))
            book_->ChangeSelection(static_cast<std::size_t>(book_->FindPage(preferred_)));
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
    Pane& current() const { return static_cast<Pane&>(*book_->GetCurrentPage()); }

    std::string playtests_label() const {
        const auto& all = tab_.analysis().playtests();
        const std::ptrdiff_t broken = all ? std::ranges::count_if(all->tests, &Playtest::is_broken) : 0;
        return broken == 0 ? tr("Playtests")
                           : trn("Playtests ({count} broken)", "Playtests ({count} broken)", broken);
    }

    void prefer(Pane* page) {
        preferred_ = page;
        if (page != playtests_) tab_.heat_shown.reset();
    }

    void follow_choice() {
        prefer(&current());
        tab_.notify();
    }

    OpenDocument& tab_;
    wxNotebook* book_;
    Pane* history_;
    Pane* playtests_;
    Pane* suggestions_;
    /// It outlasts a test play.
    Pane* preferred_;
    int times_asked_ = 0;
};

}  // namespace

Pane* make_record_tabs(wxWindow* parent, Workspace& workspace, OpenDocument& tab) {
    return new RecordTabs(parent, workspace, tab);
}

}  // namespace ludolog::workbench
