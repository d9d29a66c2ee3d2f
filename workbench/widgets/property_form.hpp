#pragma once

#include <functional>
#include <string>
#include <vector>

#include "domain/core/property.hpp"
#include "workbench/widgets/pane.hpp"
#include "workbench/widgets/timer.hpp"

namespace ludolog::workbench {

/// Native controls for a list of properties. Each control is named after its key.
class PropertyForm final : public Pane {
public:
    using OnChange = std::function<void(const std::string& key, const std::string& value)>;

    /// For a side panel, a compact one has low rows, and cuts long labels short.
    enum class Density { Usual, Compact };

    PropertyForm(wxWindow* parent, OnChange on_change, Density density = Density::Usual);

    /// Builds the controls if the labels or the kinds are new, and otherwise only sets what has changed.
    void show(const std::vector<Property>& properties);
    /// Reports whatever has been typed but not yet confirmed.
    void commit();
    bool Layout() override;

private:
    struct Row {
        Property property;
        wxWindow* control;
    };

    void build(const std::vector<Property>& properties);
    void add_row(const Property& property, bool is_narrow);
    wxWindow* make_control(const Property& property);
    static std::string value_of(const Row& row);
    static void set_value(const Row& row);

    OnChange on_change_;
    Density density_;
    std::vector<Row> rows_;
    Timer typing_paused_{[this] { commit(); }};
};

}  // namespace ludolog::workbench
