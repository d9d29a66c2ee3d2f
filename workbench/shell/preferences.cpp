#include "workbench/shell/preferences.hpp"

#include <algorithm>

#include <wx/log.h>
#include <wx/mstream.h>

#include "persistence/system/replacement.hpp"
#include "workbench/widgets/strings.hpp"

namespace ludolog::workbench {
namespace {

constexpr std::size_t most_recent_files = 8;

wxString setting_key(const Game& game, const Property& property) {
    return to_wx(cat("/", game.info().name, "/", property.key));
}

wxString recent_key(std::size_t index) {
    return to_wx(cat("/recent/file", index));
}

wxString shade_key(camera::Magnet magnet) {
    return to_wx(cat("/camera/", name_of(magnet)));
}

camera::Shades read_shades(const wxFileConfig& config) {
    std::array<Colour, 4> colours;
    for (const camera::Magnet magnet : magnets::all_magnets) {
        const wxColour stored(config.Read(shade_key(magnet), "none"));
        if (!stored.IsOk()) return {};
        colours.at(static_cast<std::size_t>(magnet)) = {stored.Red(), stored.Green(), stored.Blue(), 255};
    }
    const Result<camera::Shades> shades = camera::Shades::of(colours);
    return shades ? *shades : camera::Shades();
}

std::string read_or_nothing(const fs::path& path) {
    try {
        return read_file(path);
    } catch (const FileError&) {
        return {};
    }
}

}  // namespace

Preferences::Preferences(const fs::path& folder) : path_(folder / "workbench.ini") {
    const wxLogNull no_complaints;
    const std::string text = read_or_nothing(path_);
    wxMemoryInputStream stream(text.data(), text.size());
    config_ = std::make_unique<wxFileConfig>(stream, wxConvUTF8);
    config_->SetExpandEnvVars(false);
    const auto number = [this](const char* key, int usual, int least, int most) {
        return static_cast<int>(std::clamp<long>(config_->ReadLong(key, usual), least, most));
    };
    theme = static_cast<ThemeChoice>(number("/theme", 0, 0, 2));
    animation_speed = number("/animation_speed", animation_speed, slowest_animation, fastest_animation);
    left_panel_width = number("/window/left_panel", left_panel_width, narrowest_panel, widest_panel);
    right_panel_width = number("/window/right_panel", right_panel_width, narrowest_panel, widest_panel);
    shows_panels = config_->ReadBool("/window/panels", true);
    is_maximised = config_->ReadBool("/window/maximised", false);
    plays_with_mouse = config_->ReadBool("/camera/mouse", false);
    camera_source = from_wx(config_->Read("/camera/source"));
    projector_display = number("/camera/display", projector_display, any_other_display, 99);
    shades = read_shades(*config_);
    if (config_->HasEntry("/window/width")) {
        constexpr int far = 16000;
        window = wxRect(number("/window/x", 0, -far, far), number("/window/y", 0, -far, far),
                        number("/window/width", 0, 0, far), number("/window/height", 0, 0, far));
    }
    for (std::size_t index = 0; index < most_recent_files && config_->HasEntry(recent_key(index)); ++index) {
        recent_files.emplace_back(from_wx(config_->Read(recent_key(index))));
    }
}

void Preferences::store() {
    config_->Write("/theme", static_cast<int>(theme));
    config_->Write("/animation_speed", animation_speed);
    config_->Write("/window/left_panel", left_panel_width);
    config_->Write("/window/right_panel", right_panel_width);
    config_->Write("/window/panels", shows_panels);
    config_->Write("/window/maximised", is_maximised);
    if (window) {
        config_->Write("/window/x", window->x);
        config_->Write("/window/y", window->y);
        config_->Write("/window/width", window->width);
        config_->Write("/window/height", window->height);
    }
    config_->DeleteGroup("/camera");
    config_->Write("/camera/mouse", plays_with_mouse);
    config_->Write("/camera/source", to_wx(camera_source.string()));
    config_->Write("/camera/display", projector_display);
    for (const camera::Magnet magnet : magnets::all_magnets) {
        if (shades != camera::Shades())
            config_->Write(shade_key(magnet), to_wx(shades[magnet]).GetAsString(wxC2S_HTML_SYNTAX));
    }
    config_->DeleteGroup("/recent");
    for (std::size_t index = 0; index < recent_files.size(); ++index) {
        config_->Write(recent_key(index), to_wx(recent_files[index].string()));
    }
    wxMemoryOutputStream stream;
    config_->Save(stream, wxConvUTF8);
    std::string text(stream.GetSize(), '\0');
    stream.CopyTo(text.data(), text.size());
    try {
        make_folders(path_.parent_path());
        replace_file(path_, text);
    } catch (const FileError&) {
        return;
    }
}

Settings Preferences::settings_of(const Game& game) const {
    Settings settings = game.info().settings;
    for (const Property& property : game.info().settings.properties()) {
        // A value that is missing or out of range leaves the default.
        std::ignore = settings.set(
            property.key, from_wx(config_->Read(setting_key(game, property), to_wx(property.value))));
    }
    return settings;
}

void Preferences::set_settings(const Game& game, const Settings& settings) {
    for (const Property& property : settings.properties())
        config_->Write(setting_key(game, property), to_wx(property.value));
    store();
}

void Preferences::note_recent(const fs::path& file) {
    std::erase(recent_files, file);
    recent_files.insert(recent_files.begin(), file);
    recent_files.resize(std::min(recent_files.size(), most_recent_files));
    store();
}

}  // namespace ludolog::workbench
