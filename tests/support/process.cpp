#include "tests/support/process.hpp"

#include <array>
#include <csignal>
#include <thread>

#include <fcntl.h>
#include <pty.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "domain/core/text.hpp"
#include "persistence/text/json.hpp"
#include "persistence/text/text_source.hpp"

namespace ludolog::test {
namespace {

std::array<int, 2> make_pipe() {
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) throw std::runtime_error("pipe");
    return ends;
}

std::string read_to_end(int descriptor) {
    std::string text;
    std::array<char, 65536> buffer{};
    for (ssize_t count = 0; (count = ::read(descriptor, buffer.data(), buffer.size())) > 0;)
        text.append(buffer.data(), count);
    return text;
}

double seconds(timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

}  // namespace

std::vector<Value> Finished::json_lines() const {
    std::vector<Value> values;
    for (const Excerpt& line : filled_lines(out)) values.push_back(parse_json(line.text));
    return values;
}

Process::Process(const std::vector<std::string>& arguments, const Options& options)
    : on_terminal_(options.on_terminal) {
    std::signal(SIGPIPE, SIG_IGN);
    std::vector<char*> argv;
    argv.reserve(arguments.size() + 1);
    for (const std::string& argument : arguments) argv.push_back(const_cast<char*>(argument.c_str()));
    argv.push_back(nullptr);
    const auto in = make_pipe();
    const auto out = make_pipe();
    const auto err = make_pipe();
    int terminal = -1;
    id_ = on_terminal_ ? ::forkpty(&terminal, nullptr, nullptr, nullptr) : ::fork();
    if (id_ == 0) {
        if (!on_terminal_) {
            ::dup2(in[0], STDIN_FILENO);
            ::dup2(out[1], STDOUT_FILENO);
            ::dup2(err[1], STDERR_FILENO);
        }
        std::signal(SIGPIPE, SIG_DFL);
        if (!options.folder.empty()) fs::current_path(options.folder);
        ::setenv("LANGUAGE", "en", 1);
        if (options.prepare) options.prepare();
        ::execvp(argv[0], argv.data());
        ::_exit(127);
    }
    for (const int childs_end : {in[0], out[1], err[1]}) ::close(childs_end);
    in_ = in[1];
    out_ = out[0];
    err_ = err[0];
    if (on_terminal_) {
        ::dup3(terminal, in_, O_CLOEXEC);
        ::dup3(terminal, out_, O_CLOEXEC);
        ::close(terminal);
    }
}

Process::~Process() {
    if (id_ > 0) {
        signal(SIGKILL);
        ::waitpid(id_, nullptr, 0);
    }
    for (const int descriptor : {in_, out_, err_}) ::close(descriptor);
}

void Process::send(std::string_view text) const {
    for (ssize_t count = 0; !text.empty() && (count = ::write(in_, text.data(), text.size())) > 0;)
        text.remove_prefix(count);
}

std::string Process::read_until(std::string_view marker) const {
    std::string text;
    for (char c = 0; !text.ends_with(marker) && ::read(out_, &c, 1) == 1;) text += c;
    return text;
}

void Process::signal(int number) const {
    ::kill(id_, number);
}

Finished Process::finish(std::string_view input) {
    Finished result;
    std::thread feeder([&] {
        send(input);
        ::close(std::exchange(in_, -1));
    });
    std::thread error_reader([&] { result.err = read_to_end(err_); });
    result.out = read_to_end(out_);
    feeder.join();
    error_reader.join();
    int status = 0;
    rusage usage{};
    ::wait4(std::exchange(id_, -1), &status, 0, &usage);
    result.status = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
    result.cpu_seconds = seconds(usage.ru_utime) + seconds(usage.ru_stime);
    result.peak_kilobytes = usage.ru_maxrss;
    return result;
}

std::string json_at(const Value& root, std::string_view path) {
    const Value* at = &root;
    for (const std::string_view part : split(path, '/')) {
        const auto* list = at->get_if<Value::List>();
        const auto index = static_cast<std::size_t>(parse_integer(part).value_or(-1));
        at = list != nullptr && index < list->size() ? &(*list)[index] : at->find(part);
        if (at == nullptr) return "absent";
    }
    return to_json_line(*at);
}

}  // namespace ludolog::test
