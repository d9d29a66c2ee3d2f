find_package(wxWidgets 3.2 REQUIRED COMPONENTS stc html core base)
pkg_check_modules(GTK REQUIRED IMPORTED_TARGET GLOBAL gtk+-3.0)
pkg_check_modules(MD4C REQUIRED IMPORTED_TARGET md4c-html)

add_subdirectory(camera)
add_subdirectory(scan)

ludolog_layer(workbench WITHOUT camera/ model/ scan/ web/)
target_include_directories(ludolog_workbench SYSTEM PUBLIC ${wxWidgets_INCLUDE_DIRS})
# Without implicit conversions, text cannot pass through the locale's encoding by accident.
target_compile_definitions(ludolog_workbench PUBLIC ${wxWidgets_DEFINITIONS} wxNO_UNSAFE_WXSTRING_CONV)
target_compile_definitions(ludolog_workbench PRIVATE LUDOLOG_VERSION="${PROJECT_VERSION}")
target_link_libraries(ludolog_workbench PUBLIC ludolog_camera ludolog_model ${wxWidgets_LIBRARIES} PkgConfig::GTK PRIVATE PkgConfig::MD4C)
ludolog_precompile(ludolog_workbench <wx/wx.h> <wx/graphics.h> <filesystem> <thread>)

add_executable(ludolog-workbench main.cpp)
target_link_libraries(ludolog-workbench PRIVATE ludolog_workbench)
ludolog_install(ludolog-workbench "design, play and replay levels")
install(FILES packaging/ludolog.desktop DESTINATION share/applications)
install(FILES packaging/ludolog.xml DESTINATION share/mime/packages)
install(FILES packaging/ludolog.svg DESTINATION share/icons/hicolor/scalable/apps)
