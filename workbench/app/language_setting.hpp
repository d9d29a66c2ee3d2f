#pragma once

#include "domain/core/language.hpp"
#include "workbench/model/preferences.hpp"

namespace ludolog::workbench {

/// A language's code. It is empty for the system's.
constexpr std::string_view language_preference = "language";

const Language& preferred_language(const Preferences& preferences);

/// Speaks the language of `--lang`, which it takes out, or else the preferred one. Reports a wrong one.
bool choose_language(std::vector<std::string>& arguments);

// These have the toolkit use its own catalogues of the spoken language, where those are installed. Numbers
// and letters keep the C locale.

/// It sets a variable, so it comes before any thread.
void translate_gtk();
/// It needs the wxApp.
void translate_wx();

/// Replaces this process with a new workbench, which has the environment that this one was given. It returns
/// only if that fails.
void start_again(const fs::path& program);

}  // namespace ludolog::workbench
