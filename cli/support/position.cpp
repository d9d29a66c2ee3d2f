#include "cli/support/position.hpp"

#include "cli/support/terminal.hpp"
#include "domain/core/recap.hpp"
#include "domain/core/text.hpp"

namespace ludolog::cli {

void show_position(const Session& session, StepId step) {
    const Style& style = output().style();
    const Position position = session.position(step);
    const Status status = session.status(step);
    const std::string outcome =
        status == Status::Won ? style.paint("Won. ", Ink::Green) : style.paint("Lost. ", Ink::Red);
    output().write(cat(style.format(position.picture), status == Status::Playing ? "" : outcome,
                       printable(position.summary),
                       style.paint(cat(" · step ", step, " of ", session.tree().steps()), Ink::Faint), "\n"));
    if (step != session.head() || status == Status::Playing) return;
    const Recap recap(session.tree());
    output().write(cat(counted(recap.moves, "move"), " · ", recap.text(session.has_hints()), "\n"));
}

}  // namespace ludolog::cli
