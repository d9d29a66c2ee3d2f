#include "persistence/journal/decoding.hpp"

#include <unordered_map>

#include "domain/core/text.hpp"
#include "domain/games.hpp"
#include "persistence/journal/archive.hpp"
#include "persistence/journal/codec.hpp"
#include "persistence/journal/encoding.hpp"
#include "persistence/journal/frames.hpp"

namespace ludolog {
namespace {

[[noreturn]] void newer(const std::string& what) {
    throw BadInput("newer-version", cat("Made by a newer Ludolog: this version does not know ", what, "."));
}

[[noreturn]] void damaged(std::size_t offset, const std::string& cause) {
    throw BadInput("damaged", cat("The journal is damaged at byte ", offset, ": ", cause, "."));
}

const Codec& codec_named_by_header(std::string_view file) {
    if (!looks_like_journal(file)) throw BadInput("unknown-format", "This is not a Ludolog journal.");
    const auto header = JournalHeader::decode(file);
    if (!header)
        damaged(0,
                file.size() < JournalHeader::size ? "it ends inside its header" : "its header is unreadable");
    if (header->format_version > journal_format_version)
        newer(cat("journal format ", header->format_version));
    const Game* game = find_game(header->game);
    if (game == nullptr) newer(cat("the game ", in_quotes(header->game)));
    if (header->mode > 1) newer(cat("mode ", header->mode));
    const Codec& codec = codec_for(*game, header->mode == 0 ? Mode::Edit : Mode::Play);
    if (header->rules_version > codec.rules_version())
        newer(cat("version ", header->rules_version, " of its rules"));
    return codec;
}

/// What every record says before its events.
struct RecordFront {
    bool is_step = false;
    /// Only for a record that names its step.
    std::optional<std::string_view> name;
    Millis time = 0;
    StepId step = 0;
    StepId parent = 0;
    std::string_view command;
};

/// Builds a session out of frames. Its methods throw MalformedPayload and UnknownTag.
class Replayer {
public:
    explicit Replayer(const Codec& codec) : codec_(codec) {}

    void start(std::string_view payload, std::size_t records) {
        if (open(payload) != StartFrame) throw MalformedPayload("it does not start with a level");
        Seed seed = 0;
        archive_(seed);
        session_ = codec_.read_start(archive_, seed, records);
    }

    RecordFront read_front(std::string_view payload) {
        const std::uint64_t kind = open(payload);
        if (kind == StartFrame) throw MalformedPayload("it starts a second time");
        RecordFront front;
        front.is_step = kind == StepFrame;
        archive_(front.time, front.step);
        if (front.is_step) {
            StepId distance = 0;
            archive_(distance, front.command);
            front.parent = front.step - distance;
        } else {
            if (kind == NameFrame) archive_(front.name.emplace());
            archive_.finish();
        }
        return front;
    }

    /// Makes the step whose front was just read a child of the head.
    void add_step(const RecordFront& front) {
        codec_.read_step(*session_, front.command, front.time, archive_);
    }
    void move_head(StepId step, Millis time) { codec_.move_head(*session_, step, time); }
    void name(StepId step, const RecordFront& front) { session_->name(step, *front.name, front.time); }

    void add_record(std::string_view payload) {
        const RecordFront front = read_front(payload);
        const StepTree& tree = session_->tree();
        const bool follows = front.is_step ? front.step == tree.steps() + 1 && front.parent == tree.head()
                                           : front.step <= tree.steps();
        if (!follows) throw MalformedPayload("its record does not follow from those before it");
        if (front.name) return name(front.step, front);
        front.is_step ? add_step(front) : move_head(front.step, front.time);
    }

    const StepTree& tree() const { return session_->tree(); }
    bool has_started() const { return session_ != nullptr; }
    std::unique_ptr<Session> take() { return std::move(session_); }

private:
    std::uint64_t open(std::string_view payload) {
        archive_.start(payload);
        std::uint64_t kind = 0;
        archive_(kind);
        if (kind < StartFrame || kind > NameFrame) throw UnknownTag(kind);
        return kind;
    }

    const Codec& codec_;
    InArchive archive_;
    std::unique_ptr<Session> session_;
};

/// Replays the frames that survive, under new step numbers.
class Salvage {
public:
    explicit Salvage(Replayer& replayer) : replayer_(replayer) {}

    /// False if the record belongs to a step that is lost.
    bool add_record(std::string_view payload) {
        const RecordFront front = replayer_.read_front(payload);
        const auto known = numbers_.find(front.is_step ? front.parent : front.step);
        if (known == numbers_.end()) return !front.is_step;
        if (front.name) {
            replayer_.name(known->second, front);
            return true;
        }
        if (known->second != replayer_.tree().head()) replayer_.move_head(known->second, front.time);
        if (front.is_step) {
            replayer_.add_step(front);
            numbers_[front.step] = replayer_.tree().head();
        }
        return true;
    }

private:
    Replayer& replayer_;
    std::unordered_map<StepId, StepId> numbers_{{0, 0}};
};

constexpr std::string_view start_is_lost = "the frame that holds its level is unreadable";

}  // namespace

DecodedJournal decode_journal(std::string_view file) {
    Replayer replayer(codec_named_by_header(file));
    std::size_t offset = JournalHeader::size;
    const auto last_good = [&] {
        return replayer.has_started() ? cat(", after step ", replayer.tree().steps()) : std::string();
    };
    try {
        while (const auto frame = frame_at(file, offset)) {
            replayer.has_started() ? replayer.add_record(frame->payload)
                                   : replayer.start(frame->payload, estimate_frames(file));
            offset = frame->end;
        }
    } catch (const UnknownTag& tag) {
        newer(cat(tag.what(), ", at byte ", offset));
    } catch (const MalformedPayload& fault) {
        damaged(offset, cat(fault.what(), last_good()));
    }
    if (!replayer.has_started()) damaged(offset, cat(start_is_lost));
    Diagnostics warnings;
    if (offset < file.size()) {
        if (find_frame(file, offset + 1)) damaged(offset, cat("a frame is unreadable", last_good()));
        warnings.push_back(warning(
            "torn-tail", cat("The journal ends in a torn record: ", counted(file.size() - offset, "byte"),
                             " from byte ", offset, last_good(), ". Everything before it is whole.")));
    }
    return {replayer.take(), offset, std::move(warnings)};
}

std::unique_ptr<Session> stream_journal(const File& file, std::size_t size) try {
    constexpr std::size_t window_size = 1 << 18;
    std::string window;
    file.read_more(window, window_size);
    Replayer replayer(codec_named_by_header(window));
    const std::size_t records = estimate_frames(window) * (size / window_size + 2);
    for (std::size_t skipped = 0, offset = JournalHeader::size; !window.empty(); offset = 0) {
        while (const auto frame = frame_at(window, offset, skipped)) {
            replayer.has_started() ? replayer.add_record(frame->payload)
                                   : replayer.start(frame->payload, records);
            offset = frame->end;
        }
        if (offset == 0) return nullptr;
        skipped += offset;
        file.read_more(window.erase(0, offset), window_size);
    }
    return replayer.take();
} catch (const std::runtime_error&) {
    return nullptr;
}

RecoveredJournal recover_journal(std::string file) {
    RecoveredJournal result;
    if (!JournalHeader::decode(file) && mend_header(file)) ++result.mended;
    Replayer replayer(codec_named_by_header(file));
    Salvage salvage(replayer);
    for (std::size_t offset = JournalHeader::size, next = 0; offset < file.size(); offset = next) {
        if (!frame_at(file, offset) && mend_frame(file, offset)) ++result.mended;
        const auto frame = frame_at(file, offset);
        next = frame ? frame->end : find_frame(file, offset + 1).value_or(file.size());
        try {
            if (!frame) {
                result.unreadable_bytes += next - offset;
            } else if (!replayer.has_started()) {
                replayer.start(frame->payload, 0);
            } else if (!salvage.add_record(frame->payload)) {
                ++result.orphaned_steps;
            }
        } catch (const UnknownTag& tag) {
            newer(cat(tag.what(), ", at byte ", offset));
        } catch (const MalformedPayload&) {
            result.unreadable_bytes += next - offset;
        }
        if (!replayer.has_started()) break;
    }
    if (!replayer.has_started())
        damaged(JournalHeader::size, cat(start_is_lost, ", so nothing can be replayed"));
    result.session = replayer.take();
    return result;
}

std::string RecoveredJournal::summary() const {
    std::string text = cat("Recovered ", counted(session->tree().steps(), "step"), ".");
    if (mended > 0) text += cat(" Put right ", counted(mended, "flipped bit"), ".");
    if (unreadable_bytes > 0) text += cat(" Could not read ", counted(unreadable_bytes, "byte"), ".");
    if (orphaned_steps > 0)
        text += cat(" Left out ", counted(orphaned_steps, "step"), " that followed from a lost one.");
    if (unreadable_bytes == 0 && orphaned_steps == 0) text += " Nothing is lost.";
    return text;
}

}  // namespace ludolog
