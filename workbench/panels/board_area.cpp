#include "workbench/panels/board_area.hpp"

#include "workbench/model/game_flow.hpp"
#include "workbench/panels/board_notices.hpp"
#include "workbench/panels/panels.hpp"
#include "workbench/panels/result_notice.hpp"

namespace ludolog::workbench {
namespace {

constexpr Millis time_to_enjoy_a_win = 4000;
/// In a narrower area, the step that is compared stands above the board.
constexpr double least_width_for_two_boards = 420;

}  // namespace

BoardArea::BoardArea(wxWindow* parent, Workspace& workspace, OpenDocument& tab, CameraSession& camera,
                     BoardPanel::Surroundings page)
    : Pane(parent, "board"),
      workspace_(workspace),
      tab_(tab),
      camera_(camera),
      options_(make_options_bar(this, tab)),
      comparison_(make_comparison(this, tab)),
      board_(new BoardPanel(this, workspace, tab, std::move(page))),
      result_(new NoticeCard(this, "result", NoticeCard::Size::Headed)),
      standing_(new NoticeCard(this, "notice", NoticeCard::Size::Line)),
      message_(new NoticeCard(this, "message", NoticeCard::Size::Line)),
      announcer_(*board_, tab),
      move_on_([this] { move_on(workspace_, tab_); }) {}

void BoardArea::show_state() {
    options_->show_state();
    comparison_->show_state();
    board_->show_state();
    announcer_.follow_edit();
    show_notices();
}

void BoardArea::show_picture() {
    board_->recompose();
    show_notices();
    Layout();
}

void BoardArea::show_notices() {
    const bool shows_result = tab_.player().is_result_due();
    if (!shows_result || !moves_on_by_itself(tab_)) {
        move_on_.stop();
    } else if (!move_on_.is_running()) {
        move_on_.start(time_to_enjoy_a_win);
    }
    const std::optional<Notice> result =
        shows_result ? std::optional(result_notice(workspace_, tab_)) : std::nullopt;
    // The result takes the standing notice's place, which then only speaks of a journal that cannot be
    // written.
    const std::optional<Notice> standing = !shows_result || tab_.document().journals().write_error()
                                               ? standing_notice(tab_, camera_)
                                               : std::nullopt;
    const std::optional<Notice> message = message_notice(tab_);
    announcer_.follow_notices(result ? result : standing, message);
    result_->show(result);
    standing_->show(standing || shows_result ? standing : summary_notice(tab_.player()));
    message_->show(message);
}

bool BoardArea::Layout() {
    const wxSize size = GetSize();
    int top = options_->IsShown() ? options_->height_for(size.x) : 0;
    if (options_->IsShown()) place(*options_, {0, 0, size.x, top});
    const bool is_beside = comparison_->IsShown() && size.x >= scaled(least_width_for_two_boards);
    const int left = is_beside ? size.x * 9 / 20 : 0;
    if (is_beside) {
        place(*comparison_, {0, top, left, size.y - top});
    } else if (comparison_->IsShown()) {
        const int words = comparison_->height_for(size.x);
        const int height = std::min(size.y - top, words + std::max(0, size.y - top - words) / 3);
        place(*comparison_, {0, top, size.x, height});
        top += height;
    }
    place(*board_, {left, top, size.x - left, size.y - top});
    for (NoticeCard* card : {result_, standing_, message_}) {
        if (!card->IsShown()) continue;
        const int width = std::min(card->unwrapped_width(), size.x - left - scaled(24));
        const int height = card->height_for(width);
        place(*card, {(size.x + left - width) / 2,
                      card == message_ ? size.y - height - scaled(5) : top + scaled(6), width, height});
        top += height + scaled(6);
    }
    return true;
}

}  // namespace ludolog::workbench
