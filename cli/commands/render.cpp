#include "cli/support/campaign.hpp"
#include "cli/support/force.hpp"
#include "cli/support/input.hpp"
#include "cli/support/plays.hpp"
#include "cli/support/terminal.hpp"
#include "domain/core/text.hpp"
#include "domain/design/contact_sheet.hpp"
#include "domain/design/heat_map.hpp"
#include "domain/game/projection.hpp"
#include "persistence/campaigns/playtest.hpp"
#include "persistence/formats/overwriting.hpp"
#include "persistence/pictures/picture.hpp"
#include "persistence/system/replacement.hpp"

namespace ludolog::cli {
namespace {

class Render final : public Command {
public:
    void declare(Syntax& syntax) override {
        syntax.describe("render", tr("Draw a level, a step or a whole campaign as a picture"),
                        "  ludolog render level.json -o level.png\n"
                        "  ludolog render levels/ -o sheet.png\n"
                        "  ludolog render game.ludolog --at 12 --dark -o step.svg\n"
                        "  ludolog render level.json --heat level.plays/ -o heat.png");
        input_.declare(syntax, "FILE", tr("A file in any format, or a folder of levels"));
        syntax.option("-o,--output", "OUT", out_, tr("The picture to write, *.png or *.svg (required)"));
        syntax.option("--to", "png|svg", to_, tr("The kind of picture, whatever the extension"));
        syntax.option("--at", "STEP", at_, tr("The step to draw, by number or name; 0 is the start"));
        syntax.option("--projector", "level|calibration", projector_,
                      tr("Draw exactly what the projector shows"));
        syntax.list("--heat", "JOURNAL", plays_,
                    tr("Draw heat maps of these plays, or of those in these folders"));
        syntax.flag("--dark", dark_, tr("Use the dark theme"));
        force_.declare(syntax);
    }

    Exit run() override {
        if (to_.empty() && out_ == "-") to_ = "png";
        const auto kind = picture_kind_for(to_.empty() ? fs::path(out_).extension().string() : "." + to_);
        if (!kind || out_.empty())
            throw ExitError(Exit::Misuse, tr("Name the picture to write: -o NAME.png or -o NAME.svg."));
        if (*kind == PictureKind::Png) keep_off_the_terminal(out_);
        force_.or_else([&] { return may_replace(out_, FileKind::Picture); });
        if (!plays_.empty()) return draw_heat_maps(*kind);
        if (at_.empty() && projector_.empty() && input_.is_campaign()) {
            const Story story = input_.story();
            write_file(out_,
                       encode_picture(contact_sheet(story.title(), load_all(story), {.dark = dark_}), *kind));
            return Exit::Fine;
        }
        const bool wants_history = !at_.empty() && at_ != "0";
        const std::unique_ptr<Session> session =
            (wants_history ? input_.load_with_history() : input_.load()).take_history();
        const Look look{.dark = dark_, .projection = chosen_projection(*session)};
        const Scene scene = session->picture(chosen_step(*session, at_), look);
        write_file(out_, encode_picture(scene, *kind));
        return Exit::Fine;
    }

private:
    /// A play that cannot be read is reported, and the rest are still drawn.
    Exit draw_heat_maps(PictureKind kind) {
        if (!at_.empty() || !projector_.empty())
            throw ExitError(Exit::Misuse, tr("--heat goes with neither --at nor --projector."));
        const AnyLevel level = input_.load().designed_level();
        const std::unique_ptr<Session> start = or_stop(level.game().play(level, 0));
        if (!level.game().tracer())
            throw ExitError(Exit::Misuse,
                            tr("{game} has no board for a heat map.", level.game().info().title));
        Heat heat;
        Exit status = Exit::Fine;
        const Playtester tester = tester_of_level(input_, level);
        for (const PlayFile& file : play_files(plays_, input_.path())) {
            for (const Playtest& test : tester.run(file, &heat)) {
                // A campaign's folder or list holds the plays of its other levels too.
                if (test.trouble.empty() || test.is_of_a_sibling) continue;
                report(file.path, {error("not-a-play", test.trouble)});
                status = std::max(status, test.is_path_unreadable ? Exit::Misuse : Exit::Refused);
            }
        }
        write_file(out_, encode_picture(heat_picture(*start, heat, {.dark = dark_}), kind));
        if (out_ == "-") {
            notice(heat.summary());
        } else {
            output().write(heat.summary() + "\n");
        }
        return status;
    }

    Projection chosen_projection(const Session& session) const {
        if (projector_.empty()) return Projection::None;
        if (session.make_view()->capability<Projectable>() == nullptr)
            throw ExitError(Exit::Misuse,
                            tr("{game} has no projector picture.", session.game().info().title));
        if (same_ignoring_case(projector_, "level")) return Projection::Level;
        if (same_ignoring_case(projector_, "calibration")) return Projection::Calibration;
        throw ExitError(Exit::Misuse, no_such("There is no projector picture {word}, only {known}.",
                                              projector_, {"level", "calibration"}));
    }

    Input input_;
    std::string out_;
    std::string to_;
    std::vector<std::string> plays_;
    std::string projector_;
    std::string at_;
    bool dark_ = false;
    Force force_;
};

}  // namespace

std::unique_ptr<Command> render_command() {
    return std::make_unique<Render>();
}

}  // namespace ludolog::cli
