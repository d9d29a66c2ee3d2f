#include "workbench/widgets/code_editor.hpp"

#include <map>

#include <gtk/gtk.h>

#include "domain/scene/text_layout.hpp"
#include "workbench/widgets/accessibility.hpp"
#include "workbench/widgets/strings.hpp"
#include "workbench/widgets/theme.hpp"

namespace ludolog::workbench {
namespace {

// Scintilla's styles. That of a highlight is its kind plus 1.
constexpr int error_style = 20;
constexpr int warning_style = 21;
constexpr int error_underline = 8;
constexpr int warning_underline = 9;
constexpr int line_marker = 0;

struct CodeColour {
    std::uint32_t light;
    std::uint32_t dark;
    bool is_bold = false;
};

/// In the order of the kinds. Each has a contrast of 4.5 or more with its theme's panels.
constexpr std::array<CodeColour, 9> code_colours{{{0x68707C, 0x98A2B0},
                                                  {0x1F2430, 0xF0F2F5, true},
                                                  {0x8038B8, 0xCFA0F5},
                                                  {0x1D5FB0, 0x86B8F8},
                                                  {0xB0480C, 0xF5AC70, true},
                                                  {0x4A5260, 0xB8C0CC, true},
                                                  {0xB42360, 0xF590B8},
                                                  {0x1C7040, 0x8AD0A0},
                                                  {0x0F6E78, 0x70CCD6}}};

wxColour blended(Colour over, Colour under, double share) {
    const auto mix = [share](std::uint8_t a, std::uint8_t b) {
        return static_cast<std::uint8_t>(a * share + b * (1 - share));
    };
    return {mix(over.red, under.red), mix(over.green, under.green), mix(over.blue, under.blue)};
}

}  // namespace

CodeEditor::CodeEditor(wxWindow* parent, const std::string& spoken_name,
                       std::function<Highlights(std::string_view)> highlight)
    : wxStyledTextCtrl(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxBORDER_NONE, "code"),
      highlight_(std::move(highlight)) {
    set_spoken_role(*this, SpokenRole::Canvas);
    set_spoken_name(*this, spoken_name);
    // The text inside takes the keyboard, and has the name.
    gtk_widget_set_can_focus(GetHandle(), FALSE);
    SetUndoCollection(false);
    SetEOLMode(wxSTC_EOL_LF);
    SetPasteConvertEndings(true);
    SetLexer(wxSTC_LEX_CONTAINER);
    SetWrapMode(wxSTC_WRAP_WORD);
    SetWrapIndentMode(wxSTC_WRAPINDENT_INDENT);
    SetIndent(2);
    SetUseHorizontalScrollBar(false);
    SetMarginType(0, wxSTC_MARGIN_NUMBER);
    SetMarginWidth(1, 0);
    SetMarginLeft(scaled(8));
    SetExtraAscent(1);
    SetExtraDescent(1);
    AnnotationSetVisible(wxSTC_ANNOTATION_STANDARD);
    follow_theme();
    Bind(wxEVT_STC_STYLENEEDED, [this](wxStyledTextEvent&) { colour(); });
    Bind(wxEVT_STC_CHANGE, [this](wxStyledTextEvent&) {
        if (!is_updating_) on_typed();
    });
    SetModEventMask(wxSTC_MOD_INSERTTEXT | wxSTC_MOD_DELETETEXT);
    Bind(wxEVT_KEY_DOWN, &CodeEditor::on_key, this);
    Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
        event.Skip();
        const int columns =
            (GetClientSize().x - GetMarginWidth(0) - scaled(24)) / std::max(1, TextWidth(error_style, "m"));
        if (std::exchange(columns_, columns) != columns) CallAfter(&CodeEditor::write_faults);
    });
}

void CodeEditor::follow_theme() {
    const Theme& colours = theme();
    if (std::exchange(is_dark_, colours.look.dark) == colours.look.dark) return;
    StyleSetFont(wxSTC_STYLE_DEFAULT,
                 wxFont(wxFontInfo(GetFont().GetFractionalPointSize() * 0.94).Family(wxFONTFAMILY_TELETYPE)));
    StyleSetForeground(wxSTC_STYLE_DEFAULT, to_wx(colours.text));
    StyleSetBackground(wxSTC_STYLE_DEFAULT, to_wx(colours.card));
    StyleClearAll();
    for (std::size_t kind = 0; kind < code_colours.size(); ++kind) {
        const auto [light, dark, is_bold] = code_colours[kind];
        StyleSetForeground(static_cast<int>(kind) + 1, to_wx(rgb(colours.look.dark ? dark : light)));
        StyleSetBold(static_cast<int>(kind) + 1, is_bold);
    }
    for (const auto& [style, underline, ink] : {std::tuple(error_style, error_underline, colours.bad),
                                                {warning_style, warning_underline, colours.warning}}) {
        StyleSetForeground(style, to_wx(colours.text));
        StyleSetBackground(style, blended(ink, colours.card, 0.2));
        IndicatorSetStyle(underline, wxSTC_INDIC_SQUIGGLE);
        IndicatorSetForeground(underline, to_wx(ink));
    }
    StyleSetForeground(wxSTC_STYLE_LINENUMBER, to_wx(colours.quiet_text));
    StyleSetBackground(wxSTC_STYLE_LINENUMBER, to_wx(colours.panel));
    SetMarginWidth(0, TextWidth(wxSTC_STYLE_LINENUMBER, "00000"));
    SetCaretForeground(to_wx(colours.text));
    SetSelBackground(true, blended(colours.accent, colours.card, 0.3));
    MarkerDefine(line_marker, wxSTC_MARK_BACKGROUND, wxNullColour, blended(colours.good, colours.card, 0.18));
}

/// Undo and redo are left to the menus, since typing is a step like any other. Scintilla would swallow the
/// keys even if they were unbound.
bool CodeEditor::ProcessEvent(wxEvent& event) {
    const auto* key = event.GetEventType() == wxEVT_KEY_DOWN ? dynamic_cast<wxKeyEvent*>(&event) : nullptr;
    if (key != nullptr && key->ControlDown() && (key->GetKeyCode() == 'Z' || key->GetKeyCode() == 'Y'))
        return false;
    return wxStyledTextCtrl::ProcessEvent(event);
}

void CodeEditor::on_key(wxKeyEvent& event) {
    if (event.GetKeyCode() == WXK_ESCAPE) return on_escape();
    if (event.GetKeyCode() != WXK_TAB) return event.Skip();
    Navigate(event.ShiftDown() ? wxNavigationKeyEvent::IsBackward : wxNavigationKeyEvent::IsForward);
}

std::string CodeEditor::text() {
    const wxCharBuffer bytes = GetTextRaw();
    return {bytes.data(), static_cast<std::size_t>(GetTextLength())};
}

/// The whole text at once, since a new name changes the meaning of lines far below.
void CodeEditor::colour() {
    const std::string all = text();
    std::string styles(all.size(), 0);
    for (const auto [offset, length, kind] : highlight_(all))
        styles.replace(offset, length, length, static_cast<char>(static_cast<int>(kind) + 1));
    StartStyling(0);
    SetStyleBytes(static_cast<int>(styles.size()), styles.data());
}

void CodeEditor::show_text(std::string_view wanted, bool reveals) {
    const std::string old = text();
    if (old == wanted) return;
    const auto [old_start, start] = std::mismatch(old.begin(), old.end(), wanted.begin(), wanted.end());
    const auto [old_end, end] = std::mismatch(old.rbegin(), std::make_reverse_iterator(old_start),
                                              wanted.rbegin(), std::make_reverse_iterator(start));
    const auto first = static_cast<int>(old_start - old.begin());
    const bool was_read_only = GetReadOnly();
    is_updating_ = true;
    SetReadOnly(false);
    SetTargetRange(first, static_cast<int>(old_end.base() - old.begin()));
    ReplaceTargetRaw(wanted.data() + first, static_cast<int>(end.base() - start));
    SetReadOnly(was_read_only);
    is_updating_ = false;
    if (reveals) GotoPos(first + static_cast<int>(end.base() - start));
    write_faults();
    mark_lines(std::exchange(marked_, {0}));
}

void CodeEditor::show_faults(Diagnostics faults) {
    const auto is_same = [](const Diagnostic& a, const Diagnostic& b) {
        return a.line == b.line && a.column == b.column && a.message == b.message;
    };
    if (std::ranges::equal(faults, faults_, is_same)) return;
    faults_ = std::move(faults);
    write_faults();
}

void CodeEditor::write_faults() {
    AnnotationClearAll();
    for (const int underline : {error_underline, warning_underline}) {
        SetIndicatorCurrent(underline);
        IndicatorClearRange(0, GetTextLength());
    }
    std::map<int, std::pair<std::string, bool>> notes;
    for (const Diagnostic& fault : faults_) {
        const int line = std::clamp(fault.line - 1, 0, GetLineCount() - 1);
        const int start =
            std::min(PositionRelative(PositionFromLine(line), fault.column - 1), GetLineEndPosition(line));
        SetIndicatorCurrent(fault.severity == Severity::Error ? error_underline : warning_underline);
        IndicatorFillRange(start, std::max(1, WordEndPosition(start, true) - start));
        auto& [note, is_error] = notes[line];
        is_error = is_error || fault.severity == Severity::Error;
        // Scintilla does not wrap these.
        for (const std::string& part :
             wrap_text(printable(fault.message), std::max(columns_, 20), count_characters))
            note.append(note.empty() ? " " : "\n ").append(part);
    }
    for (const auto& [line, note] : notes) {
        AnnotationSetText(line, wxString::FromUTF8(note.first));
        AnnotationSetStyle(line, note.second ? error_style : warning_style);
    }
}

void CodeEditor::mark_lines(std::vector<int> lines) {
    if (lines == marked_) return;
    marked_ = std::move(lines);
    MarkerDeleteAll(line_marker);
    for (const int line : marked_) MarkerAdd(line - 1, line_marker);
}

void CodeEditor::go_to_line(int line) {
    EnsureVisible(line - 1);
    GotoLine(line - 1);
    const int shown = VisibleFromDocLine(line - 1);
    if (shown < GetFirstVisibleLine() + 2 || shown > GetFirstVisibleLine() + LinesOnScreen() * 2 / 3)
        SetFirstVisibleLine(std::max(0, shown - LinesOnScreen() / 3));
}

}  // namespace ludolog::workbench
