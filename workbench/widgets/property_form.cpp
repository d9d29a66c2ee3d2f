#include "workbench/widgets/property_form.hpp"

#include <algorithm>
#include <map>
#include <span>

#include <gtk/gtk.h>
#include <wx/app.h>
#include <wx/checkbox.h>
#include <wx/choice.h>
#include <wx/radiobox.h>
#include <wx/sizer.h>
#include <wx/spinctrl.h>
#include <wx/textctrl.h>

#include "workbench/widgets/accessibility.hpp"
#include "workbench/widgets/label.hpp"
#include "workbench/widgets/strings.hpp"
#include "workbench/widgets/style_sheet.hpp"

namespace ludolog::workbench {
namespace {

/// GTK lets the wheel change whichever number or choice it passes over. Here it scrolls the panel instead.
template <class Control>
Control* deaf_to_the_wheel(Control* control) {
    gboolean (*const pass_on)(GtkWidget*) = [](GtkWidget* widget) -> gboolean {
        g_signal_stop_emission_by_name(widget, "scroll-event");
        return FALSE;
    };
    g_signal_connect(control->GetHandle(), "scroll-event", G_CALLBACK(pass_on), nullptr);
    return control;
}

Label* make_label(wxWindow* form, const std::string& text, double widest) {
    auto* label = new Label(form, Label::Kind::LongCaption);
    label->show(text);
    const int width = std::min(label->unwrapped_width(), scaled(widest));
    label->SetMinSize({width, label->height_for(width)});
    return label;
}

/// The part of a line that a property has.
enum class Slot { Whole, Left, Right };

/// In a compact form, four numbers in a row that have short labels stand two by two, so that a small screen
/// has room for all.
std::vector<Slot> slots_for(const wxWindow& form, std::span<const Property> properties, bool is_compact) {
    constexpr double short_label_width = 46;
    const auto is_short = [&](const Property& each) {
        return each.kind == Property::Kind::Number &&
               lettered_width(form, each.label, {}) <= scaled(short_label_width);
    };
    std::vector<Slot> slots;
    while (slots.size() < properties.size()) {
        const std::span<const Property> rest = properties.subspan(slots.size());
        if (is_compact && rest.size() >= 4 && std::ranges::all_of(rest.first(4), is_short)) {
            slots.insert(slots.end(), {Slot::Left, Slot::Right, Slot::Left, Slot::Right});
        } else {
            slots.push_back(Slot::Whole);
        }
    }
    return slots;
}

}  // namespace

PropertyForm::PropertyForm(wxWindow* parent, OnChange on_change, Density density)
    : Pane(parent), on_change_(std::move(on_change)), density_(density) {
    const auto changed = [this](wxEvent& /*event*/) { commit(); };
    Bind(wxEVT_TEXT_ENTER, changed);
    Bind(wxEVT_SPINCTRL, changed);
    Bind(wxEVT_CHECKBOX, changed);
    Bind(wxEVT_CHOICE, changed);
    Bind(wxEVT_RADIOBOX, changed);
}

wxWindow* PropertyForm::make_control(const Property& property) {
    if (property.kind == Property::Kind::Switch) return new wxCheckBox(this, wxID_ANY, "");
    if (property.kind == Property::Kind::Choice) {
        wxArrayString labels;
        for (const Property::Option& option : property.options) labels.push_back(to_wx(option.label));
        // What the player is asked for is laid out in full.
        if (property.is_asked)
            return new wxRadioBox(this, wxID_ANY, "", wxDefaultPosition, wxDefaultSize, labels, 1,
                                  long{wxRA_SPECIFY_COLS} | wxBORDER_NONE);
        return deaf_to_the_wheel(new wxChoice(this, wxID_ANY, wxDefaultPosition, {scaled(60), -1}, labels));
    }
    if (property.kind == Property::Kind::Number) {
        auto* spin = deaf_to_the_wheel(new wxSpinCtrl(this));
        spin->SetRange(property.least, property.most_offered);
        // Otherwise a slip of the finger becomes the least value, which for a size cuts the level down.
        gtk_spin_button_set_update_policy(GTK_SPIN_BUTTON(spin->GetHandle()), GTK_UPDATE_IF_VALID);
        return spin;
    }
    auto* text =
        new wxTextCtrl(this, wxID_ANY, "", wxDefaultPosition, {scaled(60), scaled(30)}, wxTE_PROCESS_ENTER);
    // Half of a designer's own value would be refused, and none of it would remove the key.
    if (!property.key.starts_with("key ")) {
        text->Bind(wxEVT_TEXT, [this](wxCommandEvent&) {
            constexpr Millis pause_in_typing = 1500;
            typing_paused_.start(pause_in_typing);
        });
    }
    text->Bind(wxEVT_KILL_FOCUS, [this](wxFocusEvent& event) {
        CallAfter(&PropertyForm::commit);
        event.Skip();
    });
    return text;
}

void PropertyForm::add_row(const Property& property, bool is_narrow) {
    wxWindow* control = make_control(property);
    set_style(*control, "compact", density_ == Density::Compact);
    set_style(*control, "narrow", is_narrow);
    if (density_ == Density::Compact)
        control->SetMinSize(
            {scaled(is_narrow ? 66 : 96), scaled(property.kind == Property::Kind::Switch ? 20 : 25)});
    set_spoken_name(*control, property.label);
    control->SetName(to_wx(property.key));
    rows_.push_back({property, control});
    set_value(rows_.back());
    if (density_ != Density::Compact || property.kind != Property::Kind::Number) return;
    // Until it is measured again, GTK lays its parts out by their usual style, for which it is too narrow.
    int least = 0;
    gtk_widget_set_size_request(control->GetHandle(), -1, -1);
    gtk_widget_get_preferred_width(control->GetHandle(), &least, nullptr);
}

void PropertyForm::build(const std::vector<Property>& properties) {
    rows_.clear();
    // Later, since one of them may be reporting the change that has led here.
    for (wxWindow* child : GetChildren()) {
        child->Hide();
        wxTheApp->ScheduleForDestruction(child);
    }
    const bool is_compact = density_ == Density::Compact;
    const std::vector<Slot> slots = slots_for(*this, properties, is_compact);
    std::vector<Label*> labels;
    std::map<Slot, int> widths;
    for (const Property& property : properties) {
        int& width = widths[slots[labels.size()]];
        width = std::max(
            width,
            labels.emplace_back(make_label(this, property.label, is_compact ? 98 : 400))->GetMinWidth());
        add_row(property, slots[rows_.size()] != Slot::Whole);
    }
    auto* lines = new wxBoxSizer(wxVERTICAL);
    wxBoxSizer* line = nullptr;
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        const Slot slot = slots[index];
        if (slot != Slot::Right)
            lines->Add(line = new wxBoxSizer(wxHORIZONTAL), 0, wxEXPAND | wxTOP,
                       index == 0 ? 0 : scaled(is_compact ? 3 : 6));
        labels[index]->SetMinSize({widths[slot], labels[index]->GetMinHeight()});
        line->Add(labels[index], 0, wxALIGN_CENTER_VERTICAL | wxLEFT, slot == Slot::Right ? scaled(6) : 0);
        line->Add(rows_[index].control, 1, wxEXPAND | wxLEFT, scaled(slot == Slot::Whole ? 10 : 3));
    }
    SetSizer(lines);
    Layout();
    GetParent()->Layout();
}

/// A sizer would squeeze the controls of a form that has no size yet, which GTK does not allow.
bool PropertyForm::Layout() {
    if (wxSizer* lines = GetSizer()) {
        wxSize size = GetClientSize();
        size.IncTo(lines->GetMinSize());
        lines->SetDimension({0, 0}, size);
    }
    return true;
}

std::string PropertyForm::value_of(const Row& row) {
    if (const auto* box = dynamic_cast<wxCheckBox*>(row.control)) return box->GetValue() ? "true" : "false";
    if (const auto* list = dynamic_cast<wxItemContainerImmutable*>(row.control)) {
        const int chosen = list->GetSelection();
        return chosen == wxNOT_FOUND ? row.property.value
                                     : row.property.options.at(static_cast<std::size_t>(chosen)).value;
    }
    if (const auto* spin = dynamic_cast<wxSpinCtrl*>(row.control)) {
        const auto number = parse_integer(trimmed(from_wx(spin->GetTextValue())));
        return number && *number >= spin->GetMin() && *number <= spin->GetMax() ? fmt::format("{}", *number)
                                                                                : row.property.value;
    }
    // The control shows control characters spelt out, which is no change that the user made.
    const std::string typed = from_wx(static_cast<wxTextCtrl*>(row.control)->GetValue());
    return typed == printable(row.property.value) ? row.property.value : std::string(trimmed(typed));
}

void PropertyForm::set_value(const Row& row) {
    const Property& property = row.property;
    if (auto* box = dynamic_cast<wxCheckBox*>(row.control)) {
        box->SetValue(property.value == "true");
    } else if (auto* list = dynamic_cast<wxItemContainerImmutable*>(row.control)) {
        for (unsigned index = 0; index < property.options.size(); ++index) {
            list->SetString(index, to_wx(property.options[index].label));
            if (property.options[index].value == property.value) list->SetSelection(static_cast<int>(index));
        }
    } else if (auto* spin = dynamic_cast<wxSpinCtrl*>(row.control)) {
        // A file may hold a value that the form would not offer.
        const int number = std::stoi(property.value);
        spin->SetRange(std::min(number, property.least), std::max(number, property.most_offered));
        // wxWidgets makes it as wide as its longest number, which a side panel may have no room for.
        gtk_entry_set_width_chars(GTK_ENTRY(spin->GetHandle()), 1);
        spin->SetValue(number);
    } else {
        auto* text = static_cast<wxTextCtrl*>(row.control);
        const wxString shown = to_wx(property.value);
        if (property.most_offered > 0)
            text->SetMaxLength(std::max(shown.length(), static_cast<std::size_t>(property.most_offered)));
        text->ChangeValue(shown);
    }
}

void PropertyForm::show(const std::vector<Property>& properties) {
    const auto fits = [](const Property& property, const Row& row) {
        return property.label == row.property.label && property.kind == row.property.kind &&
               property.options.size() == row.property.options.size();
    };
    if (!std::equal(properties.begin(), properties.end(), rows_.begin(), rows_.end(), fits))
        return build(properties);
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        Row& row = rows_[index];
        if (row.property.key == properties[index].key && row.property.value == properties[index].value &&
            row.property.options == properties[index].options)
            continue;
        row.property = properties[index];
        row.control->SetName(to_wx(row.property.key));
        set_value(row);
    }
}

void PropertyForm::commit() {
    std::vector<std::pair<std::string, std::string>> changes;
    for (Row& row : rows_) {
        const std::string value = value_of(row);
        if (std::exchange(row.property.value, value) != value) changes.emplace_back(row.property.key, value);
    }
    for (const auto& [key, value] : changes) on_change_(key, value);
}

}  // namespace ludolog::workbench
