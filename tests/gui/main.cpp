#include <gtest/gtest.h>
#include <wx/app.h>
#include <wx/init.h>

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    wxApp::SetInstance(new wxApp);
    const wxInitializer toolkit(argc, argv);
    if (!toolkit.IsOk()) return 1;
    wxSetAssertHandler([](const wxString& file, int line, const wxString& /*function*/,
                          const wxString& condition, const wxString& message) {
        ADD_FAILURE_AT(file.utf8_str(), line) << condition.utf8_string() << ": " << message.utf8_string();
    });
    return RUN_ALL_TESTS();
}
