#include <cstdlib>

#include <gtest/gtest.h>
#include <wx/app.h>
#include <wx/init.h>

#include "domain/languages/languages.hpp"
#include "tests/gui/lengthened.hpp"
#include "workbench/app/language_setting.hpp"

int main(int argc, char** argv) {
    if (const char* code = std::getenv("LUDOLOG_TEST_LANGUAGE")) {
        const ludolog::Language* real = ludolog::find_language(code);
        ludolog::speak(real == nullptr ? ludolog::test::lengthened_english() : *real);
        ludolog::workbench::translate_gtk();
    }
    testing::InitGoogleTest(&argc, argv);
    wxApp::SetInstance(new wxApp);
    const wxInitializer toolkit(argc, argv);
    if (!toolkit.IsOk()) return 1;
    ludolog::workbench::translate_wx();
    wxSetAssertHandler([](const wxString& file, int line, const wxString& /*function*/,
                          const wxString& condition, const wxString& message) {
        ADD_FAILURE_AT(file.utf8_str(), line) << condition.utf8_string() << ": " << message.utf8_string();
    });
    return RUN_ALL_TESTS();
}
