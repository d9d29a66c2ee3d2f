#pragma once

#include <functional>
#include <string>
#include <vector>

#include <sys/types.h>

#include "domain/core/value.hpp"
#include "persistence/system/file.hpp"

namespace ludolog::test {

struct Finished {
    /// The exit status, or minus the signal that ended it.
    int status = 0;
    std::string out;
    std::string err;
    double cpu_seconds = 0;
    long peak_kilobytes = 0;

    std::vector<Value> json_lines() const;
};

/// A real program, talked to through pipes. It is killed if it outlives this.
class Process {
public:
    struct Options {
        fs::path folder{};
        /// Runs in the child, before the program does.
        std::function<void()> prepare{};
        bool on_terminal = false;
    };

    Process(const std::vector<std::string>& arguments, const Options& options);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    void send(std::string_view text) const;
    /// Reads its output up to and including `marker`, or to the end.
    std::string read_until(std::string_view marker) const;
    void signal(int number) const;
    /// Sends the last of its input, and waits.
    Finished finish(std::string_view input = {});

private:
    pid_t id_ = -1;
    int in_ = -1;
    int out_ = -1;
    int err_ = -1;
    bool on_terminal_;
};

/// The value at a path such as "facts/solutions", as JSON, or "absent".
std::string json_at(const Value& root, std::string_view path);

}  // namespace ludolog::test
