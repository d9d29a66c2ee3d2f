#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "workbench/shell/shell.hpp"
#include "workbench/widgets/surface.hpp"

namespace ludolog::workbench {

/// The first tab: recovered work, the games, their samples, and recent files.
class HomePage final : public Surface {
public:
    HomePage(wxWindow* parent, Shell& shell);

    /// Looks again at the shelf, the recent files and the theme.
    void reload();

private:
    struct Sample {
        AnyLevel level;
        fs::path path;
    };

    /// A picture is only made once it scrolls into view, and is then kept as a bitmap.
    struct Thumbnail {
        std::string key;
        Box box;
        std::function<Scene()> draw;
    };

    double compose(Scene& scene) override;
    void paint_over(wxGraphicsContext& context) override;
    std::string first_focus() const override;

    // Each section takes the top of its room, and gives the y below itself.
    double add_masthead(Scene& scene, Box page);
    double add_unfinished(Scene& scene, Box page);
    double add_games(Scene& scene, Box page);
    double add_samples(Scene& scene, Box page);
    double add_recent(Scene& scene, Box page);
    void discard(const Note& note);

    Shell& shell_;
    std::vector<Sample> samples_;
    std::vector<Note> unfinished_;
    bool shows_all_unfinished_ = false;
    std::vector<fs::path> recent_;
    std::vector<Thumbnail> thumbnails_;
    std::map<std::string, wxBitmap> bitmaps_;
};

}  // namespace ludolog::workbench
