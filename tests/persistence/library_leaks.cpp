/// Fontconfig keeps its configuration until the process ends, which LeakSanitizer would count as ours.
extern "C" const char*
__lsan_default_suppressions() {  // NOLINT(bugprone-reserved-identifier): the sanitizer's name
    return "leak:libfontconfig\n";
}
