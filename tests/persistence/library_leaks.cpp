/// Fontconfig keeps its configuration until the process ends, which LeakSanitizer would count as ours.
/// The sanitizer's library must be able to see this.
// NOLINTNEXTLINE(bugprone-reserved-identifier): the sanitizer's name
extern "C" [[gnu::visibility("default")]] const char* __lsan_default_suppressions() {
    return "leak:libfontconfig\n";
}
