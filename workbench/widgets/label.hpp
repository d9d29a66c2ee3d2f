#pragma once

#include <map>
#include <string>
#include <vector>

#include <wx/stattext.h>

#include "workbench/widgets/pane.hpp"

namespace ludolog::workbench {

/// How text differs from the desktop's.
struct Lettering {
    double scale = 1;
    bool is_bold = false;
    bool is_quiet = false;
};

constexpr Lettering quiet_lettering{.scale = 0.94, .is_quiet = true};
constexpr Lettering heading_lettering{.scale = 0.94, .is_bold = true, .is_quiet = true};

/// Of one line.
int lettered_width(const wxWindow& window, const std::string& text, Lettering lettering);

/// Plain text, never markup.
class Label final : public wxStaticText, public Wrapping {
public:
    /// A message wraps, and can be selected and copied. A long caption only wraps. The others are one line,
    /// cut short if need be.
    enum class Kind { Message, LongCaption, Caption, RightCaption };

    Label(wxWindow* parent, Kind kind, Lettering lettering = {});

    void show(const std::string& text) { show_paragraphs({text}); }
    void show_paragraphs(const std::vector<std::string>& paragraphs);

    int unwrapped_width() const override { return measure(-1).x; }
    int height_for(int width) const override;
    bool AcceptsFocusFromKeyboard() const override { return kind_ == Kind::Message; }

private:
    bool wraps() const { return kind_ == Kind::Message || kind_ == Kind::LongCaption; }
    wxSize measure(int width) const;

    Kind kind_;
    Lettering lettering_;
    std::vector<std::string> paragraphs_;
    /// By the width that it is wrapped to. Shaping text is slow, and each layout asks again.
    mutable std::map<int, wxSize> sizes_;
};

}  // namespace ludolog::workbench
