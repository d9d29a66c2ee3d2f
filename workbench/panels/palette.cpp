#include <gtk/gtk.h>
#include <wx/image.h>

#include "domain/core/text.hpp"
#include "workbench/panels/panels.hpp"
#include "workbench/widgets/buttons.hpp"
#include "workbench/widgets/painter.hpp"
#include "workbench/widgets/strings.hpp"
#include "workbench/widgets/theme.hpp"

namespace ludolog::workbench {
namespace {

/// One long name would widen every tile. The names of a game's objects often differ only at their ends.
std::string shortened(std::string_view label) {
    constexpr int most = 11;
    constexpr int start = 5;
    const int length = count_characters(label);
    if (length <= most) return std::string(label);
    std::string text;
    for (int index = 0; !label.empty(); ++index) {
        const std::string_view glyph = take_glyph(label);
        if (index == start) text += "…";
        if (index < start || index > length - most + start + 1) text += glyph;
    }
    return text;
}

/// One group of radio buttons, with headings between them. The first heading is its section's.
class Palette final : public Pane {
public:
    Palette(wxWindow* parent, OpenDocument& tab, DragTool drag_tool)
        : Pane(parent, "palette"), tab_(tab), drag_tool_(std::move(drag_tool)) {}

    void show_state() override {
        const Controls controls = tab_.player().controls();
        std::vector<ButtonState> states;
        entries_.clear();
        for (std::size_t index = 0; index < controls.tools.size(); ++index) {
            const Tool& tool = controls.tools[index];
            if (index > 0 && !tool.group.empty()) {
                states.push_back({.label = tool.group,
                                  .look = ButtonState::Look::Heading,
                                  .kind = ButtonState::Kind::Text});
                entries_.emplace_back();
            }
            states.push_back(state_of(tool, index));
            entries_.emplace_back(tool);
        }
        buttons_.show(std::move(states));
        for (std::size_t index = 0; index < entries_.size(); ++index) {
            if (!entries_[index]) continue;
            buttons_.control(index).SetName(to_wx(entries_[index]->id));
            buttons_.show_picture(index, picture_of(*entries_[index], controls));
        }
    }

    int height_for(int width) const override {
        const std::vector<wxRect> places = places_for(width);
        return places.empty() ? 0 : places.back().GetBottom() + 1;
    }

    bool Layout() override {
        std::size_t index = 0;
        for (const wxRect& rect : places_for(GetSize().x)) place(buttons_.control(index++), rect);
        return true;
    }

private:
    static constexpr double narrowest_tile = 54;
    static constexpr double margin = 8;

    ButtonState state_of(const Tool& tool, std::size_t index) {
        // The first tool of a game with its own rules is ours, and selects.
        const bool is_named_by_designer = tab_.document().game().source() && index > 0;
        const std::string label = is_named_by_designer ? shortened(tool.label) : tool.label;
        const std::string tip = label == tool.label ? tool.tip : fmt::format("{}: {}", tool.label, tool.tip);
        const std::string name = label == tool.label ? "" : tool.label;
        return {.label = label,
                .on_click = [this, id = tool.id] { tab_.player().pick_tool(id); },
                .tip = index < 9 ? fmt::format("{} ({})", tip, index + 1) : tip,
                .look = ButtonState::Look::Tile,
                .kind = ButtonState::Kind::Choice,
                .is_on = tab_.player().tool() == tool.id,
                .spoken_name = tool.stock ? tr("{tool}, {count} left", tool.label, *tool.stock) : name};
    }

    static Scene picture_of(const Tool& tool, const Controls& controls) {
        Scene scene(48, 32);
        scene.embed(controls.draw_icon(tool.id, theme().look), {9, 2, 30, 30}, tool.is_in_stock() ? 1 : 0.35);
        if (!tool.stock) return scene;
        const std::string count = fmt::format("{}", *tool.stock);
        const TextStyle style{11, theme().panel, Align::Centre, true};
        const double width = std::max(16.0, text_width(count, style) + 8);
        const Box badge{scene.width() - width - 1, 1, width, 16};
        const Colour in_stock = *tool.stock > 0 ? theme().text : theme().quiet_text;
        scene.add({Path::rectangle(badge, 8), *tool.stock < 0 ? theme().bad : in_stock, theme().panel, 1.5});
        scene.write(count, badge, style);
        return scene;
    }

    std::vector<wxRect> places_for(int width) const {
        int narrowest = scaled(narrowest_tile);
        for (std::size_t index = 0; index < entries_.size(); ++index)
            narrowest = std::max(narrowest, entries_[index] ? buttons_.control(index).GetMinWidth() : 0);
        const int room = width - 2 * scaled(margin);
        const int columns = std::max(1, room / narrowest);
        std::vector<wxRect> places;
        int column = 0;
        int bottom = 0;
        for (std::size_t index = 0; index < entries_.size(); ++index) {
            const int height = buttons_.control(index).GetMinHeight();
            if (!entries_[index] || column == 0) bottom += height;
            const wxRect tile(scaled(margin) + column * (room / columns), bottom - height, room / columns,
                              height);
            places.push_back(entries_[index]
                                 ? tile
                                 : wxRect(scaled(panel_padding), tile.y, room - scaled(margin), height));
            column = entries_[index] ? (column + 1) % columns : 0;
        }
        return places;
    }

    void watch_for_drags(wxControl& tile, std::size_t index) {
        gtk_widget_add_events(tile.GetHandle(), GDK_BUTTON1_MOTION_MASK);
        const auto follow = [this, &tile, index](wxMouseEvent& event) {
            event.Skip();
            const wxPoint on_screen = tile.ClientToScreen(event.GetPosition());
            const bool leaves = event.LeftIsDown() && !GetScreenRect().Contains(on_screen);
            if (index < entries_.size() && entries_[index] && (is_carrying_ || leaves))
                carry(tile, entries_[index]->id, on_screen, event.LeftUp());
        };
        tile.Bind(wxEVT_MOTION, follow);
        tile.Bind(wxEVT_LEFT_UP, follow);
    }

    /// A piece that is dragged over is only lent to the view; a click picks it for good.
    void carry(wxControl& tile, const std::string& tool, wxPoint on_screen, bool released) {
        tab_.player().view().pick_tool(tool);
        if (std::exchange(is_carrying_, !released) != !released)
            tile.SetCursor(released ? wxNullCursor : cursor_for(tool));
        drag_tool_(on_screen, released);
        if (released) tab_.player().pick_tool(tab_.player().tool());
    }

    wxCursor cursor_for(const std::string& tool) const {
        const int side = scaled(32);
        wxImage image = to_bitmap(tab_.player().controls().draw_icon(tool, theme().look), {side, side}, 1)
                            .ConvertToImage();
        image.SetOption(wxIMAGE_OPTION_CUR_HOTSPOT_X, side / 2);
        image.SetOption(wxIMAGE_OPTION_CUR_HOTSPOT_Y, side / 2);
        return {image};
    }

    OpenDocument& tab_;
    DragTool drag_tool_;
    ButtonSet buttons_{*this, [this](wxControl& tile, std::size_t index) { watch_for_drags(tile, index); }};
    /// One for each button. A heading has no tool.
    std::vector<std::optional<Tool>> entries_;
    bool is_carrying_ = false;
};

}  // namespace

Pane* make_palette(wxWindow* parent, OpenDocument& tab, DragTool drag_tool) {
    return new Palette(parent, tab, std::move(drag_tool));
}

}  // namespace ludolog::workbench
