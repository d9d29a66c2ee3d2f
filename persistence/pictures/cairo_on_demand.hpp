#pragma once

#include <stdexcept>
#include <string>

#include <cairo-svg.h>
#include <cairo.h>
#include <dlfcn.h>

// Cairo brings seventeen libraries, whose loading would double the time of a small command. So it is
// loaded at the first picture, and `CAIRO(fill)(context)` stands for `cairo_fill(context)`.

namespace ludolog {

inline void* find_in_cairo(const char* name) {
    static void* const library = ::dlopen("libcairo.so.2", RTLD_LAZY);
    void* const function = library == nullptr ? nullptr : ::dlsym(library, name);
    if (function == nullptr)
        throw std::runtime_error(std::string("Drawing needs ") + name + " from libcairo.so.2.");
    return function;
}

}  // namespace ludolog

#define CAIRO(name)                                                                   \
    [] {                                                                              \
        static const auto function =                                                  \
            reinterpret_cast<decltype(&cairo_##name)>(find_in_cairo("cairo_" #name)); \
        return function;                                                              \
    }()
