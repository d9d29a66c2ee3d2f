#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace ludolog {

struct Translation {
    /// The English text, or its singular. As in gettext, a context comes before it, ended by '\4'.
    std::string_view id;
    /// Each plural form but the last ends in '\0'.
    std::string_view forms;
};

struct Language {
    /// Such as "de".
    std::string_view code;
    /// In the language itself.
    std::string_view name;
    std::size_t (*plural_form)(std::uint64_t count);
    /// Sorted by id. What it lacks stays English.
    std::span<const Translation> translations{};
};

const Language& english();

/// That of the messages on this thread.
const Language& spoken_language();

/// Sets the language of the whole program, which must outlast it. Tables of texts are made once, so a host
/// calls this before anything else.
void speak(const Language& language);

/// While one lives, this thread's messages are in that language. A table of texts must not be made meanwhile.
class InLanguage {
public:
    explicit InLanguage(const Language& language);
    InLanguage(const InLanguage&) = delete;
    InLanguage& operator=(const InLanguage&) = delete;
    ~InLanguage();

private:
    const Language* before_;
};

/// For text that is stored, or that programs read.
class InEnglish : public InLanguage {
public:
    InEnglish() : InLanguage(english()) {}
};

}  // namespace ludolog
