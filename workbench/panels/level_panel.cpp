#include "workbench/panels/level_panel.hpp"

#include "domain/game/canvas_commands.hpp"
#include "domain/game/own_key_editing.hpp"
#include "workbench/panels/new_key_dialog.hpp"
#include "workbench/widgets/style_sheet.hpp"

namespace ludolog::workbench {
namespace {

Column* add_column(Section& section) {
    auto* column = new Column(section.body());
    section.set_content(column);
    return column;
}

Label* add_message(Section& section) {
    Column* column = add_column(section);
    return column->add(new Label(column, Label::Kind::Message, {.scale = 0.96}), {.margin = panel_padding});
}

}  // namespace

LevelPanel::LevelPanel(wxWindow* parent, OpenDocument& tab, DragTool drag_tool)
    : Accordion(parent, "left panel"),
      tab_(tab),
      palette_(add_section("tools")),
      selection_(add_section("selection")),
      properties_(add_section("properties")),
      rules_(add_section("rules")),
      selection_form_(add_form(*selection_)),
      form_(add_form(*properties_)),
      rules_text_(add_message(*rules_)) {
    set_style(*this, "side");
    palette_->set_content(make_palette(palette_->body(), tab, std::move(drag_tool)));
    selection_->set_title(tr("Selection"));
    properties_->set_title(tr("Properties"));
    properties_->set_actions({{.label = tr("Add Key…"),
                               .on_click = [this] { add_key(); },
                               .tip = tr("A key of your own, which is saved with the level"),
                               .icon = Icon::Plus,
                               .look = ButtonState::Look::Small}});
}

PropertyForm* LevelPanel::add_form(Section& section) {
    Column* column = add_column(section);
    const auto set = [this](const std::string& key, const std::string& value) { set_property(key, value); };
    return column->add(new PropertyForm(column, set, PropertyForm::Density::Compact),
                       {.margin = panel_padding});
}

void LevelPanel::set_property(const std::string& key, const std::string& value) {
    tab_.player().run({property_command(tab_.session().level(tab_.player().shown_step()), key, value)});
}

void LevelPanel::add_key() {
    tab_.hold_still();
    NewKeyDialog dialog(this);
    if (dialog.ShowModal() == wxID_OK) set_property(own_key_property(dialog.name()), dialog.value());
}

void LevelPanel::commit_typing() {
    selection_form_->commit();
    form_->commit();
}

void LevelPanel::show_state() {
    const Controls controls = tab_.player().controls();
    const bool is_edit = tab_.document().mode() == Mode::Edit;
    if (!controls.tools.empty())
        palette_->set_title(controls.tools.front().group.empty() ? tr("Palette")
                                                                 : controls.tools.front().group);
    palette_->Show(!controls.tools.empty());

    const auto* selection = tab_.player().view().capability<Selection>();
    const std::vector<Property> selected =
        selection == nullptr ? std::vector<Property>() : selection->properties();
    selection_form_->show(selected);
    selection_->Show(!selected.empty());

    if (is_edit)
        form_->show(tab_.document().game().properties(tab_.session().level(tab_.player().shown_step())));
    properties_->Show(is_edit);

    rules_->set_title(is_edit ? tr("How to edit") : tr("How to play"));
    rules_text_->show_paragraphs(controls.rules_for(Device::MouseAndKeys));
    set_style(*rules_text_, "quiet", is_edit);
    Accordion::show_state();
}

}  // namespace ludolog::workbench
