#include "cli/support/input.hpp"

#include "cli/support/terminal.hpp"
#include "domain/core/text.hpp"

namespace ludolog::cli {
namespace {

constexpr const char* index_help = "Which level of a file that holds several, from 0";

std::string writable_formats() {
    std::vector<std::string> names;
    for (const Format& format : formats()) {
        if (format.write != nullptr) names.emplace_back(format.name);
    }
    return listed(names, "or");
}

}  // namespace

std::unique_ptr<Session> Loaded::take_play(Seed seed) {
    return holds(Mode::Play) ? std::move(session) : or_stop(level.game().play(level, seed));
}

std::unique_ptr<Session> Loaded::take_history() {
    if (session) return std::move(session);
    return level.complete() ? take_play(0) : level.game().edit(level, 0);
}

void Input::declare(Syntax& syntax, const std::string& name, const std::string& help) {
    syntax.argument(name, path_, help);
    syntax.number(index_option_, level_, 0, index_help);
}

void Input::declare_options(Syntax& syntax, const std::string& of_file, const std::string& of_index,
                            const std::string& help) {
    index_option_ = of_index;
    syntax.option(of_file, "FILE", path_, help);
    syntax.number(index_option_, level_, 0, index_help);
}

LevelStream& Input::stream() {
    if (!stream_) stream_ = std::make_unique<LevelStream>(path_);
    return *stream_;
}

const LevelFile& Input::file() {
    stream().read_to_the_end();
    return stream().part();
}

std::size_t Input::index() {
    const std::size_t size = file().size();
    if (has_several() || (level_.value_or(0) >= size && file().format() != nullptr)) {
        throw Stop(Exit::Misuse, cat(printable(path_), " holds ", counted(size, "level"), ". Pick one with ",
                                     index_option_, ", from 0 to ", size - 1, "."));
    }
    return std::min<std::size_t>(level_.value_or(0), size - 1);
}

Loaded Input::load(std::size_t index) {
    return load(file().read(index));
}

Loaded Input::load(Entry entry) const {
    report(path_, entry.diagnostics);
    if (!entry.level) {
        offer_recovery(path_, entry.diagnostics.back());
        throw Stop(Exit::Refused, "");
    }
    return {std::move(*entry.level), std::move(entry.session), std::move(entry.diagnostics)};
}

StepId chosen_step(const Session& session, std::optional<std::uint64_t> at) {
    if (at.value_or(0) > session.tree().steps()) {
        throw Stop(Exit::Misuse, cat("There is no step ", at.value_or(0), ": the steps run from 0 to ",
                                     session.tree().steps(), "."));
    }
    return static_cast<StepId>(at.value_or(session.head()));
}

const Format& output_format(const std::string& name, const fs::path& path, bool several) {
    const Format* format = format_for_extension(path.extension().string());
    if (!name.empty() || path == "-") format = find_format(!name.empty() ? name : several ? "pack" : "level");
    if (format != nullptr && format->write != nullptr) return *format;
    std::string cause = name.empty()
                            ? cat("The name ", in_quotes(path.string()), " does not tell the format.")
                            : cat("There is no format ", in_quotes(name), ".");
    if (format != nullptr) cause = cat("The format ", format->name, " can only be read.");
    throw Stop(Exit::Misuse, cat(cause, " Use --to ", writable_formats(), "."));
}

void offer_recovery(const fs::path& path, const Diagnostic& diagnostic) {
    if (diagnostic.code != "damaged") return;
    notice(cat("To copy all that can be saved: ludolog recover ", printable(path.string()), " ",
               printable(unused_path(cat(path.stem().string(), "-recovered-"), ".ludolog").string())));
}

}  // namespace ludolog::cli
