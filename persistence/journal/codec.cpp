#include "persistence/journal/codec.hpp"

#include <map>

#include "domain/core/session_for.hpp"
#include "domain/game_list.hpp"
#include "domain/games.hpp"
#include "persistence/journal/archive.hpp"

namespace ludolog {
namespace {

template <GameRules G, Machine M>
class CodecFor final : public Codec {
public:
    int rules_version() const override { return G::rules_version; }

    void write_start(const Session& session, OutArchive& archive) const override {
        archive(M::Start::tag, static_cast<const SessionFor<M>&>(session).start());
    }

    void write_events(const Session& session, StepId step, OutArchive& archive) const override {
        archive.save_items(static_cast<const SessionFor<M>&>(session).history().events(step));
    }

    std::unique_ptr<Session> read_start(InArchive& archive, Seed seed, std::size_t records) const override {
        std::variant<typename M::Start> start;
        archive(start);
        archive.finish();
        auto session = SessionFor<M>::begin(*find_game(G::name), std::get<0>(std::move(start)), seed);
        if (!session) throw MalformedPayload("its level is impossible");
        history_of(**session).reserve(records);
        return std::move(*session);
    }

    void read_step(Session& session, std::string_view command, Millis time,
                   InArchive& archive) const override {
        // Kept between calls, to spare an allocation for each of a million steps.
        thread_local std::vector<typename M::Event> events;
        archive(events);
        archive.finish();
        if (!history_of(session).commit(command, events, time))
            throw MalformedPayload("its step breaks the rules");
    }

    void move_head(Session& session, StepId step, Millis time) const override {
        history_of(session).move_head(step, time);
    }

private:
    static History<M>& history_of(Session& session) { return static_cast<SessionFor<M>&>(session).history(); }
};

using Codecs = std::map<std::pair<std::string_view, Mode>, std::unique_ptr<const Codec>>;

template <class... Rules>
Codecs make_codecs(GameList<Rules...> /*list*/) {
    Codecs codecs;
    ((codecs[{Rules::name, Mode::Edit}] = std::make_unique<CodecFor<Rules, typename Rules::Edit>>()), ...);
    ((codecs[{Rules::name, Mode::Play}] = std::make_unique<CodecFor<Rules, typename Rules::Play>>()), ...);
    return codecs;
}

}  // namespace

const Codec& codec_for(const Game& game, Mode mode) {
    static const Codecs codecs = make_codecs(AllGames{});
    return *codecs.at({game.info().name, mode});
}

}  // namespace ludolog
