#pragma once

#include <string>
#include <vector>

#include "workbench/home/gallery.hpp"
#include "workbench/model/shortcut_names.hpp"

namespace ludolog::workbench {

/// The first tab: recovered work, the games, recent files, and samples.
class HomePage final : public Gallery {
public:
    HomePage(wxWindow* parent, Workspace& workspace);

    TabLabel label() const override { return {tr("Home"), spell_shortcut("Alt+Home")}; }
    void show_state() override;

private:
    struct Sample {
        AnyLevel level;
        std::shared_ptr<Story> story;
        std::size_t index;
    };

    wxWindow& first_focus() const override;
    Section& add_cards(CardGrid::Style style, CardContent (HomePage::*card)(std::size_t));
    void show_unfinished();
    CardContent unfinished_card(std::size_t index);
    CardContent game_card(std::size_t index);
    CardContent recent_card(std::size_t index);
    CardContent sample_card(std::size_t index);
    void discard(const DocumentInfo& info);

    Workspace& workspace_;
    std::vector<Sample> samples_;
    std::vector<DocumentInfo> unfinished_;
    bool shows_all_unfinished_ = false;
    std::vector<fs::path> recent_;
    PageHeading& title_;
    Section& unfinished_section_;
    Section& games_section_;
    Section& recent_section_;
    Section& samples_section_;
};

}  // namespace ludolog::workbench
