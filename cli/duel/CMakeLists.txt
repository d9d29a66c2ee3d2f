include(CMakePackageConfigHelpers)

# One shared library with the other layers inside it, so that its users need no development package
# of what those use. It exports the Oop classes alone.
ludolog_layer(oop SHARED)
add_library(Ludolog::oop ALIAS ludolog_oop)
target_include_directories(ludolog_oop PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_compile_features(ludolog_oop INTERFACE cxx_std_17)
target_link_libraries(ludolog_oop PRIVATE ludolog_persistence)
target_link_options(ludolog_oop PRIVATE LINKER:--exclude-libs,ALL)
set_target_properties(ludolog_oop PROPERTIES
  EXPORT_NAME oop
  OUTPUT_NAME ludolog-oop
  VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR}
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

add_executable(ludolog-duel main.cpp)
target_link_libraries(ludolog-duel PRIVATE Ludolog::oop)
# The same relative paths, built or installed. CMake would pad a path that it means to rewrite with
# empty entries, and those make the loader search the current folder.
file(RELATIVE_PATH to_libraries ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
set_target_properties(ludolog-duel PROPERTIES
  BUILD_WITH_INSTALL_RPATH ON
  INSTALL_RPATH "$ORIGIN/${to_libraries};$ORIGIN/../lib")

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Ludolog)
write_basic_package_version_file(LudologConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(TARGETS ludolog-duel COMPONENT duel)
install(TARGETS ludolog_oop EXPORT Ludolog COMPONENT duel INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/ludolog TYPE INCLUDE COMPONENT duel)
install(EXPORT Ludolog NAMESPACE Ludolog:: FILE LudologTargets.cmake DESTINATION ${package_folder} COMPONENT duel)
install(FILES LudologConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/LudologConfigVersion.cmake
  DESTINATION ${package_folder} COMPONENT duel)
