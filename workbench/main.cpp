#include <cstdio>

#include <wx/app.h>

#include "persistence/system/host.hpp"
#include "persistence/system/language_choice.hpp"
#include "workbench/app/language_setting.hpp"
#include "workbench/app/main_frame.hpp"
#include "workbench/app/merge_tool.hpp"
#include "workbench/model/opening.hpp"

namespace {

class App final : public wxApp {
public:
    App(std::vector<ludolog::fs::path> files, std::function<void()> on_restart)
        : files_(std::move(files)), on_restart_(std::move(on_restart)) {}

    bool OnInit() override {
        ludolog::workbench::translate_wx();
        SetAppName("ludolog");
        SetAppDisplayName("Ludolog");
        auto* frame = new ludolog::workbench::MainFrame(ludolog::state_folder(), ludolog::config_folder());
        frame->on_restart = on_restart_;
        frame->Show();
        frame->CallAfter([this, frame] {
            frame->restore_tabs();
            for (const ludolog::fs::path& file : files_) open_file(frame->workspace(), file);
        });
        return true;
    }

private:
    std::vector<ludolog::fs::path> files_;
    std::function<void()> on_restart_;
};

/// It has no window but the dialogs of one merge.
class MergeApp final : public wxApp {
public:
    explicit MergeApp(std::vector<ludolog::fs::path> arguments) : paths_(std::move(arguments)) {}

    bool OnInit() override {
        ludolog::workbench::translate_wx();
        return true;
    }
    int OnRun() override {
        return ludolog::workbench::run_merge_tool(paths_[1], paths_[2], paths_[3], paths_[4],
                                                  ludolog::config_folder())
                   ? 0
                   : 1;
    }

private:
    std::vector<ludolog::fs::path> paths_;
};

}  // namespace

int main(int argc, char** argv) {
    // Read here, as bytes: wxWidgets would drop a path that is not in the locale's encoding.
    std::vector<std::string> arguments(argv + 1, argv + argc);
    if (!ludolog::workbench::choose_language(arguments)) return 2;
    std::vector<ludolog::fs::path> files(arguments.begin(), arguments.end());
    const bool merges = files.size() == 5 && files.front() == "--merge";
    if (!merges && !files.empty() && files.front().native().starts_with('-')) {
        const bool asked = files.front() == "--help" || files.front() == "-h";
        const std::string usage =
            ludolog::tr("Usage: ludolog-workbench [--lang {codes}] [FILE...]", ludolog::language_choices()) +
            "\n" + ludolog::tr("Opens levels, packs, folders and journals in the Ludolog workbench.") + "\n" +
            ludolog::tr(
                "With --merge BASE OURS THEIRS OUT, it only has their conflicts settled, for git "
                "mergetool.") +
            "\n";
        std::fputs(usage.c_str(), asked ? stdout : stderr);
        return asked ? 0 : 2;
    }
    ludolog::survive_size_limits();
    ludolog::workbench::translate_gtk();
    bool restarts = false;
    wxApp::SetInstance(merges ? static_cast<wxApp*>(new MergeApp(std::move(files)))
                              : new App(std::move(files), [&] { restarts = true; }));
    int own_name_only = 1;
    const ludolog::fs::path program = argv[0];
    const int status = wxEntry(own_name_only, argv);
    if (restarts) ludolog::workbench::start_again(program);
    return status;
}
