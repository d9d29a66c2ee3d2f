#include "cli/support/input.hpp"
#include "domain/core/text.hpp"
#include "persistence/pictures/picture.hpp"

namespace ludolog::cli {
namespace {

class Render final : public Command {
public:
    void declare(Syntax& syntax) override {
        syntax.describe("render", "Draw a level or a step as a picture",
                        "  ludolog render level.json -o level.png\n"
                        "  ludolog render game.ludolog --at 12 --dark -o step.svg");
        input_.declare(syntax, "FILE", "A file in any format");
        syntax.option("-o,--output", "OUT", out_, "The picture to write, *.png or *.svg (required)");
        syntax.option("--to", "png|svg", to_, "The kind of picture, whatever the extension");
        syntax.number("--at", at_, 0, "The step to draw; 0 is the start");
        syntax.option("--projector", "level|calibration", projector_,
                      "Draw exactly what the projector shows");
        syntax.flag("--dark", dark_, "Use the dark theme");
    }

    Exit run() override {
        if (to_.empty() && out_ == "-") to_ = "png";
        const auto kind = picture_kind_for(to_.empty() ? fs::path(out_).extension().string() : "." + to_);
        if (!kind || out_.empty())
            throw Stop(Exit::Misuse, "Name the picture to write: -o NAME.png or -o NAME.svg.");
        const std::unique_ptr<Session> session = input_.load().take_history();
        const Look look{.dark = dark_, .projection = chosen_projection(session->game())};
        const Scene scene = session->picture(chosen_step(*session, at_), look);
        write_file(out_, encode_picture(scene, *kind));
        return Exit::Fine;
    }

private:
    Projection chosen_projection(const Game& game) const {
        if (projector_.empty()) return Projection::None;
        if (!game.info().is_projected)
            throw Stop(Exit::Misuse, cat(game.info().title, " has no projector picture."));
        if (same_ignoring_case(projector_, "level")) return Projection::Level;
        if (same_ignoring_case(projector_, "calibration")) return Projection::Calibration;
        throw Stop(Exit::Misuse, no_such("projector picture", projector_, {"level", "calibration"}));
    }

    Input input_;
    std::string out_;
    std::string to_;
    std::string projector_;
    std::optional<std::uint64_t> at_;
    bool dark_ = false;
};

}  // namespace

std::unique_ptr<Command> render_command() {
    return std::make_unique<Render>();
}

}  // namespace ludolog::cli
