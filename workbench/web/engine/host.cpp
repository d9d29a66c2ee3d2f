#include "workbench/web/engine/host.hpp"

#include <cmath>
#include <limits>

#include "domain/core/text.hpp"
#include "domain/games/registry.hpp"
#include "domain/languages/languages.hpp"
#include "domain/scene/keyboard_layout.hpp"
#include "persistence/text/json.hpp"
#include "persistence/text/level_json.hpp"
#include "persistence/text/transcript_json.hpp"

namespace ludolog::web {
namespace {

template <class T>
T or_throw(Result<T> result) {
    if (!result) throw BadInput("refused", result.refusal().reason);
    return std::move(*result);
}

int number_at(Fields& request, std::string_view key, int least = 0,
              int most = std::numeric_limits<int>::max()) {
    return request.required(key).as_number(key, least, most);
}

const Game& game_of(Fields& request) {
    const std::string name = request.text_or_empty("game");
    if (const Game* game = find_game(name)) return *game;
    throw BadInput("unknown-game", no_such_game(name));
}

Value::Object describe_settings(const Game& game) {
    const Settings defaults = settings_of(game);
    Value::List settings;
    for (const Property& property : defaults.properties()) {
        Value::List options;
        for (const Property::Option& option : property.options)
            options.emplace_back(Value::Object{{"value", option.value}, {"label", option.label}});
        settings.emplace_back(Value::Object{{"key", property.key},
                                            {"label", property.label},
                                            {"value", property.value},
                                            {"least", property.least},
                                            {"most", property.most},
                                            {"asked", property.is_asked},
                                            {"options", std::move(options)}});
    }
    return {{"title", game.info().title}, {"settings", std::move(settings)}};
}

Value::Object speak_first_of(const Value::List& tags) {
    for (const Value& tag : tags) {
        if (const Language* language = find_language(tag.as_text("A language"))) {
            speak(*language);
            break;
        }
    }
    return {{"code", spoken_language().code}};
}

Value::Object translation_of(Fields& request) {
    const std::string text = request.text_or_empty("text");
    const std::string context = request.text_or_empty("context");
    return {{"text", context.empty() ? translated(text) : translated_in(context, text)}};
}

AnyLevel level_for(Fields& request, Seed seed) {
    if (const Value* text = request.optional("level")) {
        Diagnostics passed_over;
        return level_from_json(parse_json(text->as_text("level")), passed_over);
    }
    const Game& game = game_of(request);
    Settings settings = settings_of(game);
    for (const auto& [key, value] : request.required("settings").as_object("settings"))
        or_throw(settings.set(key, value.as_text(key)));
    Random random(seed);
    return or_throw(generate_level(game, settings, random));
}

/// Throws if one of the entries, which a page has kept, is refused.
void play_again(Session& play, const Value* entries) {
    if (entries == nullptr) return;
    for (const Value& entry : entries->as_list("entries")) {
        const Value::List& parts = entry.as_list("An entry");
        or_throw(play.execute(parts.at(1).as_text("A command"),
                              parts.at(0).as_number("A time", 0, std::numeric_limits<int>::max())));
    }
}

Look look_of(Fields& request) {
    return {.dark = request.required("dark").as_flag("dark")};
}

/// In sixteenths, so that requests hold whole numbers only.
Point point_of(Fields& request) {
    constexpr int far = 1 << 30;
    return Point{1.0 * number_at(request, "x", -far, far), 1.0 * number_at(request, "y", -far, far)} *
           (1.0 / 16);
}

KeyPress key_press_of(Fields& request) {
    const PhysicalKey physical{static_cast<char32_t>(number_at(request, "typed")),
                               static_cast<char32_t>(number_at(request, "position")),
                               request.required("latin").as_flag("latin")};
    return {static_cast<Key>(number_at(request, "key", 0, static_cast<int>(Key::Escape))),
            shortcut_character(physical), request.required("shift").as_flag("shift")};
}

/// A tap has several phases.
void point(Player& player, Fields& request) {
    const Point at = point_of(request);
    const auto button = static_cast<Button>(number_at(request, "button", 0, static_cast<int>(Button::Right)));
    for (const Value& phase : request.required("phases").as_list("phases")) {
        constexpr int last = static_cast<int>(Pointer::Phase::Leave);
        player.point({static_cast<Pointer::Phase>(phase.as_number("A phase", 0, last)), at, button});
    }
}

bool press_with_control(Player& player, const KeyPress& press) {
    if (press.character != 'z' && press.character != 'y') return false;
    player.run({press.character == 'y' || press.shift ? "redo" : "undo"});
    return true;
}

Value::Object act(PagePlay& play, const std::string& op, Fields& request) {
    Player& player = play.player();
    if (op == "key") {
        const KeyPress press = key_press_of(request);
        const bool has_control = request.required("control").as_flag("control");
        return {{"used", has_control ? press_with_control(player, press) : player.press(press)}};
    }
    if (op == "locate")
        return {{"box", value_of(player.view().box_of({number_at(request, "x"), number_at(request, "y")}))}};
    if (op == "transcript") {
        player.set_running(false);
        Value::Object transcript = or_throw(transcript_to_json(player.session()));
        transcript.push_back({"times", times_of(player.session().tree())});
        return {{"text", to_json_file(transcript)}};
    }
    if (op == "records")
        return {{"entries", play.entries_from(static_cast<std::size_t>(number_at(request, "from")))}};
    if (op == "state") return {{"state", player.session().position(player.session().head()).fields}};
    if (op == "choice") return {{"boxes", play.places_of_a_choice()}};
    if (op == "foresee") return {{"loses", play.would_lose(request.text_or_empty("command"))}};
    if (op == "slow") player.set_slow_motion(request.required("slow").as_flag("slow"));
    if (op == "pointer") point(player, request);
    if (op == "run") player.run({request.text_or_empty("command")});
    if (op == "tool") player.pick_tool(request.text_or_empty("tool"));
    if (op == "clock") player.set_running(request.required("runs").as_flag("runs"));
    return op == "report" ? play.report() : Value::Object{};
}

}  // namespace

std::string Host::answer(std::string_view request) {
    std::vector<Value> unfinished;
    const Value parsed = parse_strict_json(request, unfinished);
    Fields fields(parsed, "A request");
    return to_json_line(dispatch(fields));
}

Value::Object Host::dispatch(Fields& request) {
    const std::string op = request.text_or_empty("op");
    if (op == "speak") return speak_first_of(request.required("tags").as_list("tags"));
    if (op == "translate") return translation_of(request);
    if (op == "settings") return describe_settings(game_of(request));
    const int id = number_at(request, "id");
    if (op == "open") return open(id, request);
    Component& component = components_.at(id);
    if (op == "close") {
        components_.erase(id);
        return {};
    }
    if (op == "icon") {
        const Scene icon =
            component.play->player().controls().draw_icon(request.text_or_empty("tool"), look_of(request));
        stream_ = SceneStream(measure_);
        stream_.repaint(icon.shapes_on_backdrop());
        return {{"width", std::lround(icon.width())},
                {"height", std::lround(icon.height())},
                {"end", numbers().size()}};
    }
    component.play->advance_to(number_at(request, "now"));
    if (op == "copy") {
        components_[number_at(request, "to")] = {
            std::make_unique<PagePlay>(component.play->player().session().clone(), component.play->now())};
        return {};
    }
    if (op == "draw") return draw(component, request);
    return act(*component.play, op, request);
}

Value::Object Host::open(int id, Fields& request) {
    const std::string typed = request.text_or_empty("seed");
    const std::int64_t number = parse_integer(trimmed(typed)).value_or(-1);
    if (number < 0)
        throw BadInput("bad-value",
                       tr("The seed must be a whole number from 0, not {seed}.", in_quotes(typed)));
    const auto seed = static_cast<Seed>(number);
    const AnyLevel level = level_for(request, seed);
    std::unique_ptr<Session> play = or_throw(level.game().play(level, seed));
    play_again(*play, request.optional("entries"));
    Component& component =
        components_[id] = {std::make_unique<PagePlay>(std::move(play), number_at(request, "now"))};
    return component.play->description();
}

Value::Object Host::draw(Component& component, Fields& request) {
    Player& player = component.play->player();
    if (auto* view = player.view().capability<Reflowing>())
        view->lay_out_for(number_at(request, "width"), number_at(request, "height"));
    if (request.required("afresh").as_flag("afresh")) component.canvases.forget();
    Scene scene = player.draw(look_of(request));
    const Box box = scene.box();
    const std::optional<Millis> wait = player.time_to_next_update();
    stream_ = SceneStream(measure_);
    const Box pixels{0, 0, 1.0 * number_at(request, "columns"), 1.0 * number_at(request, "rows")};
    const Canvases::Update update = component.canvases.show(std::move(scene), pixels, stream_);
    return {{"width", std::lround(box.width)},
            {"height", std::lround(box.height)},
            {"isWhole", update.is_whole},
            {"backdropEnd", update.backdrop_end},
            {"end", numbers().size()},
            {"changesAt", wait ? Value(component.play->now() + *wait) : Value()},
            {"records", player.session().tree().records().size()}};
}

}  // namespace ludolog::web
