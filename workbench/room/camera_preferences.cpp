#include "workbench/room/camera_preferences.hpp"

#include "workbench/widgets/strings.hpp"
#include "workbench/widgets/theme.hpp"

namespace ludolog::workbench {
namespace {

constexpr NumberPreference mouse_preference{"camera/mouse"};
constexpr NumberPreference waiting_preference{"camera/waits", 1};
constexpr NumberPreference display_preference{"camera/display", CameraPreferences::any_other_display,
                                              CameraPreferences::any_other_display, 99};
constexpr std::string_view source_key = "camera/source";

std::string shade_key(camera::Magnet magnet) {
    return fmt::format("camera/{}", name_of(magnet));
}

camera::Shades read_shades(const Preferences& preferences) {
    std::array<Colour, 4> colours;
    for (const camera::Magnet magnet : magnets::all_magnets) {
        const wxColour stored(to_wx(preferences.text(shade_key(magnet))));
        if (!stored.IsOk()) return {};
        colours.at(static_cast<std::size_t>(magnet)) = {stored.Red(), stored.Green(), stored.Blue(), 255};
    }
    const Result<camera::Shades> shades = camera::Shades::of(colours);
    return shades ? *shades : camera::Shades();
}

}  // namespace

CameraPreferences::CameraPreferences(const Preferences& preferences)
    : plays_with_mouse(preferences.get(mouse_preference) != 0),
      waits_for_players(preferences.get(waiting_preference) != 0),
      source(preferences.text(source_key)),
      projector_display(preferences.get(display_preference)),
      shades(read_shades(preferences)) {}

void CameraPreferences::store_in(Preferences& preferences) const {
    preferences.set(mouse_preference, plays_with_mouse ? 1 : 0);
    preferences.set(waiting_preference, waits_for_players ? 1 : 0);
    preferences.set_text(source_key, source.string());
    preferences.set(display_preference, projector_display);
    for (const camera::Magnet magnet : magnets::all_magnets) {
        const std::string colour = from_wx(to_wx(shades[magnet]).GetAsString(wxC2S_HTML_SYNTAX));
        preferences.set_text(shade_key(magnet), shades == camera::Shades() ? "" : colour);
    }
    preferences.store();
}

}  // namespace ludolog::workbench
