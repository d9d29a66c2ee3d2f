#include "workbench/model/destination.hpp"

#include <algorithm>

#include "persistence/formats/overwriting.hpp"

namespace ludolog::workbench {
namespace {

struct Choice {
    Dialogs::FileType type;
    const Format* format = nullptr;
};

Choice choice_of(const Format& format, std::string description) {
    return {{std::move(description), std::string(format.extension)}, &format};
}

std::string suggested_name(const Document& document) {
    const fs::path& path = document.file().path();
    std::string name = path.empty() ? document.journals().name() : path.stem().string();
    std::replace(name.begin(), name.end(), '/', '-');
    return name;
}

std::string what_is_lost_with(const fs::path& path) try {
    return tr("It holds {content}, which will be gone.", content_of(path));
} catch (const FileError&) {
    return tr("What it holds now will be gone.");
}

/// The extension that was typed wins over the type that was picked, unless they agree.
std::optional<Destination> ask_destination(Dialogs& dialogs, const std::string& title,
                                           const std::vector<Choice>& choices, const fs::path& folder,
                                           const std::string& name) {
    std::vector<Dialogs::FileType> types;
    types.reserve(choices.size());
    for (const Choice& choice : choices) types.push_back(choice.type);
    const std::optional<Dialogs::ChosenFile> file = dialogs.choose_file_to_write(title, types, folder, name);
    if (!file) return std::nullopt;
    fs::path path = file->path;
    const auto is_typed = [&](const Choice& choice) {
        return same_ignoring_case(choice.type.extension, path.extension().string());
    };
    const Choice* chosen = &choices.at(file->type);
    const auto typed = std::find_if(choices.begin(), choices.end(), is_typed);
    if (typed == choices.end()) {
        path += chosen->type.extension;
    } else if (!is_typed(*chosen)) {
        chosen = &*typed;
    }
    // Asked here, since the dialog would ask about the name before it has its extension.
    if (path_exists(path) && !dialogs.ask({tr("Replace {file}?", path.filename().string()),
                                           what_is_lost_with(path), tr("Replace"), tr("Cancel")}))
        return std::nullopt;
    return Destination{path, chosen->format};
}

}  // namespace

fs::path usual_folder(const Services& services, const OpenDocument* tab) {
    if (tab != nullptr && !tab->document().file().path().empty())
        return tab->document().file().path().parent_path();
    const std::vector<fs::path> recent = services.preferences.recent_files();
    return recent.empty() ? fs::path() : recent.front().parent_path();
}

std::optional<Destination> ask_where_to_save(const OpenDocument& tab) {
    const Document& document = tab.document();
    const bool is_editing = document.mode() == Mode::Edit;
    std::vector<Choice> choices{
        choice_of(*find_format("journal"), is_editing ? tr("Ludolog journal, with the whole history")
                                                      : tr("Ludolog journal of this play"))};
    if (is_editing) choices.push_back(choice_of(*find_format("level"), tr("Ludolog level, without history")));
    if (const Format& own = campaign_format_for(document.game()); is_editing && own.blocks)
        choices.insert(choices.begin(),
                       choice_of(own, tr("{format}, with this level alone", own.description)));
    if (document.is_test_play())
        choices.push_back(choice_of(*find_format("level"), tr("Ludolog level that you are editing")));
    const std::string name = suggested_name(document);
    return ask_destination(tab.services().dialogs, tr("Save As"), choices, usual_folder(tab.services(), &tab),
                           document.is_test_play() ? tr("{name} play", name) : name);
}

std::optional<Destination> ask_where_to_export(const OpenDocument& tab) {
    const Document& document = tab.document();
    // First, since the level's own format would suggest the name of its own file.
    std::vector<Choice> choices{{{tr("Web page that plays the level"), ".html"}}};
    for (const bool of_history : {false, true}) {
        for (const Format& format : formats()) {
            const bool fits = format.write != nullptr && format.takes(document.game()) &&
                              (format.name != "transcript" || document.mode() == Mode::Play);
            if (!fits || of_history != (format.holds == Format::Holds::History)) continue;
            choices.push_back(choice_of(format, of_history
                                                    ? tr("{format} of the current branch", format.description)
                                                    : std::string(format.description)));
        }
    }
    choices.insert(choices.end(), {{{tr("PNG picture"), ".png"}}, {{tr("SVG picture"), ".svg"}}});
    return ask_destination(tab.services().dialogs, tr("Export"), choices, usual_folder(tab.services(), &tab),
                           suggested_name(document));
}

std::optional<Destination> ask_where_to_export_campaign(Dialogs& dialogs, const fs::path& campaign) {
    return ask_destination(dialogs, tr("Export"),
                           {{{tr("Web page that plays the campaign"), ".html"}},
                            {{tr("PNG contact sheet"), ".png"}},
                            {{tr("SVG contact sheet"), ".svg"}}},
                           campaign.parent_path(), campaign.stem().string());
}

std::optional<Destination> ask_for_new_pack(Dialogs& dialogs, const Game& game, const fs::path& folder) {
    const Format& format = campaign_format_for(game);
    return ask_destination(dialogs, format.blocks ? tr("New Game") : tr("New Pack"),
                           {choice_of(format, std::string(format.description))}, folder,
                           format.blocks ? tr("My game") : tr("My story"));
}

}  // namespace ludolog::workbench
