#include "domain/games/puzzlescript/language/colours.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace ludolog::puzzlescript {
namespace {

constexpr std::array<std::string_view, 21> named_colours{
    "black",     "white",      "grey",      "darkgrey",   "lightgrey", "red",    "darkred",
    "lightred",  "brown",      "darkbrown", "lightbrown", "orange",    "yellow", "green",
    "darkgreen", "lightgreen", "blue",      "lightblue",  "darkblue",  "purple", "pink"};

/// What the language's colour names mean under one `color_palette`.
struct Palette {
    std::string_view name;
    std::string_view number;
    std::array<std::uint32_t, named_colours.size()> values;
};

constexpr std::array<Palette, 14> palettes{
    {{"arnecolors", "4", {0x000000, 0xFFFFFF, 0x9D9D9D, 0x697175, 0xCCCCCC, 0xBE2633, 0x732930,
                          0xE06F8B, 0xA46422, 0x493C2B, 0xEEB62F, 0xEB8931, 0xF7E26B, 0x44891A,
                          0x2F484E, 0xA3CE27, 0x1D57F7, 0xB2DCEF, 0x1B2632, 0x342A97, 0xDE65E2}},
     {"mastersystem", "1", {0x000000, 0xFFFFFF, 0x555555, 0x555500, 0xAAAAAA, 0xFF0000, 0xAA0000,
                            0xFF5555, 0xAA5500, 0x550000, 0xFFAA00, 0xFF5500, 0xFFFF55, 0x55AA00,
                            0x005500, 0xAAFF00, 0x5555AA, 0xAAFFFF, 0x000055, 0x550055, 0xFFAAFF}},
     {"gameboycolour", "2", {0x000000, 0xFFFFFF, 0x7F7F7C, 0x3E3E44, 0xBAA7A7, 0xA7120C, 0x880606,
                             0xBA381F, 0x57381F, 0x3E2519, 0x8E634B, 0xBA4B32, 0xC0BA6F, 0x517525,
                             0x385D12, 0x6F8E44, 0x5D6FA7, 0x8EA7A7, 0x4B575D, 0x3E3E44, 0xBA381F}},
     {"amiga", "3", {0x000000, 0xFFFFFF, 0xBBBBBB, 0x333333, 0xFFEEDD, 0xDD1111, 0x990000,
                     0xFF4422, 0x663311, 0x331100, 0xAA6644, 0xFF6644, 0xFFDD66, 0x448811,
                     0x335500, 0x88BB77, 0x8899DD, 0xBBDDEE, 0x666688, 0x665555, 0x997788}},
     {"famicom", "5", {0x000000, 0xFFFFFF, 0x7C7C7C, 0x080808, 0xBCBCBC, 0xF83800, 0x881400,
                       0xF87858, 0xAC7C00, 0x503000, 0xFCE0A8, 0xFCA044, 0xF8B800, 0x00B800,
                       0x005800, 0xB8F8B8, 0x0058F8, 0x3CBCFC, 0x0000BC, 0x6644FC, 0xF878F8}},
     {"atari", "6", {0x000000, 0xFFFFFF, 0x909090, 0x404040, 0xB0B0B0, 0xA03C50, 0x700014,
                     0xDC849C, 0x805020, 0x703400, 0xCB9870, 0xCCAC70, 0xECD09C, 0x58B06C,
                     0x006414, 0x70C484, 0x1C3C88, 0x6888C8, 0x000088, 0x3C0080, 0xB484DC}},
     {"pastel", "7", {0x000000, 0xFFFFFF, 0x3E3E3E, 0x313131, 0x9CBCBC, 0xF56CA2, 0xA63577,
                      0xFFA9CF, 0xB58C53, 0x787562, 0xB58C53, 0xEB792D, 0xFFE15F, 0x00FF4F,
                      0x2B732C, 0x97C04F, 0x0F88D3, 0x00FFFE, 0x293A7B, 0xFF6554, 0xEB792D}},
     {"ega", "8", {0x000000, 0xFFFFFF, 0x555555, 0x555555, 0xAAAAAA, 0xFF5555, 0xAA0000,
                   0xFF55FF, 0xAA5500, 0xAA5500, 0xFFFF55, 0xFF5555, 0xFFFF55, 0x00AA00,
                   0x00AAAA, 0x55FF55, 0x5555FF, 0x55FFFF, 0x0000AA, 0xAA00AA, 0xFF55FF}},
     {"amstrad", "9", {0x000000, 0xFFFFFF, 0x7F7F7F, 0x636363, 0xAFAFAF, 0xFF0000, 0x7F0000,
                       0xFF7F7F, 0xFF7F00, 0x7F7F00, 0xFFFF00, 0xFF007F, 0xFFFF7F, 0x01FF00,
                       0x007F00, 0x7FFF7F, 0x0000FF, 0x7F7FFF, 0x00007F, 0x7F007F, 0xFF7FFF}},
     {"proteus_mellow", "10", {0x3D2D2E, 0xDDF1FC, 0x9FB2D4, 0x7B8272, 0xA4BFDA, 0x9D5443, 0x8C5B4A,
                               0x94614C, 0x89A78D, 0x829E88, 0xAAAE97, 0xD1BA86, 0xD6CDA2, 0x75AC8D,
                               0x8FA67F, 0x8EB682, 0x88A3CE, 0xA5ADB0, 0x5C6B8C, 0xD39FAC, 0xC8AC9E}},
     {"proteus_rich", "11", {0x6F686F, 0xD1B1E2, 0xB9AAC1, 0x8E8B84, 0xC7B5CD, 0xA11F4F, 0x934765,
                             0xC998AD, 0x89867D, 0x797F75, 0xAB9997, 0xCE8C5C, 0xF0D959, 0x75BC54,
                             0x599D79, 0x90CF5C, 0x8FD0EC, 0xBCDCE7, 0x0B2C70, 0x9B377F, 0xCD88E5}},
     {"proteus_night", "12", {0x010912, 0xFDEEEC, 0x051D40, 0x091842, 0x062151, 0xAD4576, 0x934765,
                              0xAB6290, 0x61646B, 0x3D2D2D, 0x8393A0, 0x0A2227, 0x0A2541, 0x75AC8D,
                              0x0A2434, 0x061F2E, 0x0B2C79, 0x809CCB, 0x08153B, 0x666A87, 0x754B4D}},
     {"c64", "13", {0x000000, 0xFFFFFF, 0x6C6C6C, 0x444444, 0x959595, 0x68372B, 0x3F1E17,
                    0x9A6759, 0x433900, 0x221C02, 0x6D5C0D, 0x6F4F25, 0xB8C76F, 0x588D43,
                    0x345129, 0x9AD284, 0x6C5EB5, 0x70A4B2, 0x352879, 0x6F3D86, 0xB044AC}},
     {"whitingjp", "14", {0x202527, 0xEFF8FD, 0x7B7680, 0x3C3B44, 0xBED0D7, 0xBD194B, 0x6B1334,
                          0xEF2358, 0xB52E1C, 0x681C12, 0xE87B45, 0xFF8C10, 0xFBD524, 0x36BC3C,
                          0x317610, 0x8CE062, 0x3F62C6, 0x57BBE0, 0x2C2FA0, 0x7037D9, 0xEC2B8F}}}};

std::optional<Colour> hex_colour(std::string_view digits) {
    std::uint32_t value = 0;
    const char* end = digits.data() + digits.size();
    if ((digits.size() != 3 && digits.size() != 6) ||
        std::from_chars(digits.data(), end, value, 16).ptr != end)
        return std::nullopt;
    return rgb(digits.size() == 6 ? value
                                  : ((value & 0xF00U) << 8U | (value & 0xF0U) << 4U | (value & 0xFU)) * 0x11);
}

}  // namespace

std::optional<std::size_t> find_palette(std::string_view word) {
    for (std::size_t index = 0; index < palettes.size(); ++index) {
        if (palettes[index].name == word || palettes[index].number == word) return index;
    }
    return std::nullopt;
}

std::vector<std::string> palette_names() {
    std::vector<std::string> names;
    names.reserve(palettes.size());
    for (const Palette& palette : palettes) names.emplace_back(palette.name);
    return names;
}

std::vector<std::string> colour_names() {
    std::vector<std::string> names(named_colours.begin(), named_colours.end());
    names.emplace_back("transparent");
    return names;
}

std::optional<Colour> find_colour(std::string_view word, std::size_t palette) {
    if (word.starts_with('#')) return hex_colour(word.substr(1));
    if (word == "transparent") return Colour{};
    std::string name(word);
    if (name.ends_with("gray")) name[name.size() - 2] = 'e';
    const auto* found = std::find(named_colours.begin(), named_colours.end(), name);
    if (found == named_colours.end()) return std::nullopt;
    return rgb(palettes.at(palette).values.at(static_cast<std::size_t>(found - named_colours.begin())));
}

}  // namespace ludolog::puzzlescript
