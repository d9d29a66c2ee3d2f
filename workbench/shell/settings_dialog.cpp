#include "workbench/shell/settings_dialog.hpp"

#include <cmath>

#include <wx/msgdlg.h>
#include <wx/sizer.h>
#include <wx/slider.h>
#include <wx/stattext.h>

#include "domain/core/odds.hpp"
#include "workbench/widgets/strings.hpp"

namespace ludolog::workbench {
namespace {

/// The slider is logarithmic, so that the usual speed lies in its middle.
constexpr int notches_per_doubling = 4;

int notch_of(int speed) {
    return static_cast<int>(std::lround(std::log2(speed / 100.0) * notches_per_doubling));
}

wxStaticText* heading(wxWindow* parent, const wxString& text) {
    auto* label = new wxStaticText(parent, wxID_ANY, text);
    label->SetFont(label->GetFont().Bold());
    return label;
}

}  // namespace

SettingsDialog::SettingsDialog(wxWindow* parent, const Game& game, Preferences& preferences)
    : wxDialog(parent, wxID_ANY, to_wx(cat(game.info().title, " settings"))),
      game_(game),
      preferences_(preferences),
      chosen_(preferences.settings_of(game)),
      form_(new PropertyForm(this, [this](const std::string& key, const std::string& value) {
          std::ignore = chosen_.set(key, value);
          form_->show(with_odds(game_, chosen_));
      })) {
    form_->show(with_odds(game_, chosen_));
    auto* slider = new wxSlider(
        this, wxID_ANY, notch_of(preferences.animation_speed), notch_of(Preferences::slowest_animation),
        notch_of(Preferences::fastest_animation), wxDefaultPosition, {scaled(200), -1});
    slider->SetName("speed");
    slider->Bind(wxEVT_SLIDER, [this, slider](wxCommandEvent&) {
        preferences_.animation_speed =
            static_cast<int>(std::lround(100 * std::exp2(1.0 * slider->GetValue() / notches_per_doubling)));
    });
    auto* speed = new wxBoxSizer(wxHORIZONTAL);
    speed->Add(new wxStaticText(this, wxID_ANY, "Slow"), 0, wxALIGN_CENTER_VERTICAL);
    speed->Add(slider, 1, wxLEFT | wxRIGHT, scaled(6));
    speed->Add(new wxStaticText(this, wxID_ANY, "Fast"), 0, wxALIGN_CENTER_VERTICAL);

    const wxSizerFlags row = wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT | wxTOP, scaled(16));
    auto* column = new wxBoxSizer(wxVERTICAL);
    if (game.can_generate()) column->Add(heading(this, "New games"), row);
    column->Add(form_, row);
    of_animation_ = {column->Add(heading(this, "Animation speed"), row), column->Add(speed, row)};
    column->Add(CreateStdDialogButtonSizer(wxOK | wxCANCEL),
                wxSizerFlags().Expand().Border(wxALL, scaled(12)));
    confirm_ = FindWindow(wxID_OK);
    SetSizerAndFit(column);
    CentreOnParent();
}

bool SettingsDialog::agrees_to_restart(const std::vector<Property>& changed) {
    std::vector<std::string> labels;
    labels.reserve(changed.size());
    for (const Property& property : changed) labels.push_back(lower_case(property.label));
    wxMessageDialog question(GetParent(), "Start a new game?", "Settings", wxYES_NO | wxICON_QUESTION);
    question.SetExtendedMessage(to_wx(cat("Changing ", listed(labels, "and"), " needs a new board.")));
    question.SetYesNoLabels("Start a New Game", "Keep Playing");
    return question.ShowModal() == wxID_YES;
}

bool SettingsDialog::ask() {
    SetTitle(to_wx(game_.info().title));
    confirm_->SetLabel("&Play");
    for (wxSizerItem* item : of_animation_) item->Show(false);
    GetSizer()->SetSizeHints(this);
    if (ShowModal() != wxID_OK) return false;
    form_->commit();
    preferences_.set_settings(game_, chosen_);
    return true;
}

bool SettingsDialog::run(bool game_is_running) {
    const int speed_before = preferences_.animation_speed;
    if (ShowModal() != wxID_OK) {
        preferences_.animation_speed = speed_before;
        return false;
    }
    form_->commit();
    std::vector<Property> changed = preferences_.settings_of(game_).properties();
    std::erase_if(changed, [&](const Property& old) {
        return !old.needs_restart || old.value == chosen_.value_of(old.key);
    });
    const bool asks = game_is_running && !changed.empty();
    const bool restarts = asks && agrees_to_restart(changed);
    if (asks && !restarts) {
        for (const Property& old : changed) std::ignore = chosen_.set(old.key, old.value);
    }
    preferences_.set_settings(game_, chosen_);
    return restarts;
}

}  // namespace ludolog::workbench
