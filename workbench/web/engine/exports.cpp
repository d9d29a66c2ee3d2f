// What the WebAssembly module takes from its page, and gives to it.

#include "persistence/text/json.hpp"
#include "workbench/web/engine/host.hpp"

extern "C" double ludolog_measure_text(const char* text, double size, int is_bold);

namespace {

ludolog::web::Host& host() {
    static ludolog::web::Host only([](const std::string& text, const ludolog::TextStyle& style) {
        return ludolog_measure_text(text.c_str(), style.size, style.bold ? 1 : 0);
    });
    return only;
}

}  // namespace

/// The answer lasts until the next call. It has an "error" if the request has failed.
extern "C" const char* ludolog_answer(const char* request) {
    static std::string answer;
    try {
        answer = host().answer(request);
    } catch (const std::exception& fault) {
        answer = ludolog::to_json_line(ludolog::Value::Object{{"error", fault.what()}});
    }
    return answer.c_str();
}

extern "C" const float* ludolog_numbers() {
    return host().numbers().data();
}
