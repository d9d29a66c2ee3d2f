// The one list of formats.

#include "persistence/formats/duel/formats.hpp"
#include "persistence/formats/floodpipe/formats.hpp"
#include "persistence/formats/format.hpp"
#include "persistence/formats/magnets/formats.hpp"
#include "persistence/formats/mahjong/formats.hpp"
#include "persistence/formats/puzzlescript/formats.hpp"

namespace ludolog {

const std::vector<Format>& formats() {
    // Net comes late, since one line of another format's texts could pass for it. A course deck comes
    // before a level, so that a stray "game" in it is reported as that.
    static const std::vector<Format> all{journal_format(),
                                         transcript_format(),
                                         play_list_format(),
                                         duel::course_deck_format(),
                                         level_format(),
                                         pack_format(),
                                         magnets::tmx_format(),
                                         magnets::tmj_format(),
                                         mahjong::kmahjongg_format(),
                                         mahjong::gnome_format(),
                                         mahjong::kyodai_format(),
                                         mahjong::mah_format(),
                                         puzzlescript::game_format(),
                                         puzzlescript::sokoban_format(),
                                         floodpipe::net_format(),
                                         floodpipe::net_save_format(),
                                         floodpipe::json_format()};
    return all;
}

}  // namespace ludolog
