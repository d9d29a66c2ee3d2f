find_package(GTest REQUIRED)
find_package(Boost REQUIRED COMPONENTS serialization)
find_package(ZLIB REQUIRED)
include(GoogleTest)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
# Read at run time, so that no object depends on where the clone is, and the compiler cache hits.
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/source-folder.txt ${PROJECT_SOURCE_DIR})
# Test code gains nothing from being optimised, and compiles in half the time without.
set(unoptimised -O0)

function(sources_under variable)
  list(TRANSFORM ARGN APPEND /*.cpp)
  file(GLOB_RECURSE found CONFIGURE_DEPENDS ${ARGN})
  set(${variable} ${found} PARENT_SCOPE)
endfunction()

sources_under(sources support)
add_library(ludolog_test_support STATIC ${sources})
ludolog_batch_by_folder(ludolog_test_support)
target_include_directories(ludolog_test_support PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(ludolog_test_support PUBLIC ludolog_persistence)
target_compile_options(ludolog_test_support PRIVATE ${unoptimised})

sources_under(sources domain persistence cli model)
add_executable(ludolog-tests ${sources})
ludolog_batch_by_folder(ludolog-tests)
target_link_libraries(ludolog-tests PRIVATE ludolog_test_support ludolog_model Ludolog::oop GTest::gmock_main Boost::serialization ZLIB::ZLIB util)
target_precompile_headers(ludolog-tests PRIVATE <gmock/gmock.h> <filesystem> <thread> <variant>)
target_compile_options(ludolog-tests PRIVATE ${unoptimised})
add_dependencies(ludolog-tests ludolog ludolog-duel)
gtest_discover_tests(ludolog-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
if(LUDOLOG_SANITIZERS)
  # It draws text too.
  target_sources(ludolog PRIVATE persistence/library_leaks.cpp)
endif()

add_test(NAME Catalogues COMMAND ${PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/domain/catalogues_test.py)
add_test(NAME Catalogues.TranslateEveryMessage COMMAND ${PYTHON} ${catalogue_tool} check)

add_test(NAME Package.AnOutsideProgramBuildsAgainstAnInstalledCopy COMMAND ${CMAKE_COMMAND}
  -DBUILD=${PROJECT_BINARY_DIR} -DWORK=${CMAKE_CURRENT_BINARY_DIR}/package-trial -DBINDIR=${CMAKE_INSTALL_BINDIR}
  -DGENERATOR=${CMAKE_GENERATOR} -DCOMPILER=${CMAKE_CXX_COMPILER} -DSANITIZERS=${LUDOLOG_SANITIZERS}
  -P ${CMAKE_CURRENT_SOURCE_DIR}/package/trial.cmake)
add_test(NAME Package.AnInstalledCopyFindsItsData COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR}
  -DWORK=${CMAKE_CURRENT_BINARY_DIR}/install-trial -DBINDIR=${CMAKE_INSTALL_BINDIR}
  -P ${CMAKE_CURRENT_SOURCE_DIR}/package/install.cmake)
# Gives the linter that program's flags.
add_executable(ludolog-test-outsider EXCLUDE_FROM_ALL package/outsider.cpp)
target_link_libraries(ludolog-test-outsider PRIVATE Ludolog::oop)

# Only Clang has libFuzzer, and only the preset `fuzz` builds this.
add_executable(ludolog-fuzz EXCLUDE_FROM_ALL fuzz/main.cpp support/fuzz_targets.cpp)
target_include_directories(ludolog-fuzz PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(ludolog-fuzz PRIVATE ludolog_persistence)
target_link_options(ludolog-fuzz PRIVATE -fsanitize=fuzzer)

add_executable(ludolog-puzzlescript-peer EXCLUDE_FROM_ALL peers/puzzlescript_main.cpp support/puzzlescript_reference.cpp)
target_include_directories(ludolog-puzzlescript-peer PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(ludolog-puzzlescript-peer PRIVATE ludolog_persistence)

find_package(SQLite3)
if(SQLite3_FOUND)
  add_executable(ludolog-sqlite-peer EXCLUDE_FROM_ALL peers/sqlite_main.cpp)
  target_link_libraries(ludolog-sqlite-peer PRIVATE ludolog_persistence SQLite::SQLite3 Boost::serialization)
endif()

if(TARGET web-player)
  file(GLOB scripts CONFIGURE_DEPENDS web/*.test.js)
  foreach(script ${scripts})
    cmake_path(GET script STEM name)
    add_test(NAME Web.${name} COMMAND node --test-reporter=spec ${script})
    set_tests_properties(Web.${name} PROPERTIES TIMEOUT 400 ENVIRONMENT "LUDOLOG=$<TARGET_FILE:ludolog>;LANGUAGE=en")
  endforeach()
endif()

if(NOT LUDOLOG_WORKBENCH)
  return()
endif()

add_library(ludolog_test_studio STATIC camera/studio.cpp)
target_link_libraries(ludolog_test_studio PUBLIC ludolog_test_support ludolog_camera)

add_executable(ludolog-test-photo EXCLUDE_FROM_ALL camera/photo_main.cpp)
target_link_libraries(ludolog-test-photo PRIVATE ludolog_test_studio)

# Apart from the others, which would all wait for OpenCV to load.
file(GLOB sources CONFIGURE_DEPENDS camera/*_test.cpp)
add_executable(ludolog-camera-tests ${sources} camera/mock_driver.cpp)
ludolog_batch_by_folder(ludolog-camera-tests)
# They draw the projector's writing.
target_sources(ludolog-camera-tests PRIVATE persistence/library_leaks.cpp)
target_link_libraries(ludolog-camera-tests PRIVATE ludolog_test_studio GTest::gmock_main)
target_precompile_headers(ludolog-camera-tests PRIVATE <gmock/gmock.h> <opencv2/imgproc.hpp> <filesystem> <thread> <variant>)
target_compile_options(ludolog-camera-tests PRIVATE ${unoptimised})
add_dependencies(ludolog-camera-tests ludolog-scan)
gtest_discover_tests(ludolog-camera-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)

sources_under(sources gui)
add_executable(ludolog-gui-tests ${sources})
ludolog_batch_by_folder(ludolog-gui-tests)
target_link_libraries(ludolog-gui-tests PRIVATE ludolog_test_studio ludolog_workbench GTest::gmock PkgConfig::GTK)
target_precompile_headers(ludolog-gui-tests PRIVATE <gmock/gmock.h> <wx/wx.h> <filesystem> <thread> <variant>)
target_compile_options(ludolog-gui-tests PRIVATE ${unoptimised})
add_dependencies(ludolog-gui-tests ludolog-workbench)
# Each test gets a display of its own, so that no two share a pointer.
set_target_properties(ludolog-gui-tests PROPERTIES CROSSCOMPILING_EMULATOR ${CMAKE_CURRENT_SOURCE_DIR}/gui/with-display)
gtest_discover_tests(ludolog-gui-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)

# The tests above look for clipped text in English. A program has one language, so each other needs its own run.
list(TRANSFORM catalogues REPLACE ".*/(.*)\\.po" "\\1" OUTPUT_VARIABLE languages)
foreach(language lengthened ${languages})
  add_test(NAME Clipping.${language} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/gui/with-display
    env LUDOLOG_TEST_LANGUAGE=${language} $<TARGET_FILE:ludolog-gui-tests> --gtest_filter=*Clipping*)
  set_tests_properties(Clipping.${language} PROPERTIES TIMEOUT 400)
endforeach()

# By Debian's own Python, which has the bindings for AT-SPI.
add_test(NAME ScreenReader COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/gui/with-display /usr/bin/python3
  ${CMAKE_CURRENT_SOURCE_DIR}/gui/screen_reader_test.py $<TARGET_FILE:ludolog-workbench>)
set_tests_properties(ScreenReader PROPERTIES TIMEOUT 400)

add_test(NAME Wayland COMMAND ${PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/gui/wayland_test.py $<TARGET_FILE_DIR:ludolog-workbench>)
set_tests_properties(Wayland PROPERTIES TIMEOUT 400)

if(NOT LUDOLOG_SANITIZERS)
  find_package(benchmark REQUIRED)
  sources_under(sources bench)
  add_executable(ludolog-bench ${sources})
  ludolog_batch_by_folder(ludolog-bench)
  target_link_libraries(ludolog-bench PRIVATE ludolog_test_studio ludolog_workbench PkgConfig::GTK benchmark::benchmark_main)
  add_dependencies(ludolog-bench ludolog ludolog-scan)
endif()
