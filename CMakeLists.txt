cmake_minimum_required(VERSION 3.25)
project(Ludolog VERSION 0.1.0 LANGUAGES CXX DESCRIPTION "An event-sourced level editor and game workbench")

option(LUDOLOG_WORKBENCH "Build the workbench and ludolog-scan, which need wxWidgets and OpenCV" ON)
option(LUDOLOG_WEB "Build the web player, if Emscripten and esbuild are there" ON)
option(LUDOLOG_TESTS "Build the tests and benchmarks" OFF)
option(LUDOLOG_WERROR "Treat compiler warnings as errors" OFF)
option(LUDOLOG_UNITY "Compile the sources of each folder as one unit" ON)
set(LUDOLOG_SANITIZERS "" CACHE STRING "Passed to -fsanitize=, for instance address,undefined")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# The layers also go into a shared library. With hidden symbols, that costs the programs no speed.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(GNUInstallDirs)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

# The system's own Python has polib.
find_program(PYTHON python3 HINTS /usr/bin REQUIRED)
set(catalogue_tool ${PROJECT_SOURCE_DIR}/domain/languages/catalogues.py)
file(GLOB catalogues CONFIGURE_DEPENDS domain/languages/*.po)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # Keyed by content and relative paths, so that every clone shares the results.
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1
      CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
  add_compile_options("$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
endif()
find_program(MOLD mold)
if(MOLD)
  add_link_options(-fuse-ld=mold -Wl,--as-needed)
endif()

if(LUDOLOG_SANITIZERS)
  add_compile_options(-fsanitize=${LUDOLOG_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS LUDOLOG_SANITIZED)
  # The tests start thousands of processes, and relocating the sanitizers' tables would be half of each start.
  add_link_options(-fsanitize=${LUDOLOG_SANITIZERS} $<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:-no-pie>)
endif()

add_compile_options(-Wall -Wextra $<$<BOOL:${LUDOLOG_WERROR}>:-Werror>)

# Compiles the sources of each folder as one unit, as most of the time goes to the headers that they
# share. So a name in an unnamed namespace is unique in its folder.
function(ludolog_batch_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${LUDOLOG_UNITY} UNITY_BUILD_MODE GROUP
    UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
  get_target_property(sources ${target} SOURCES)
  foreach(source ${sources})
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE folder)
    cmake_path(GET folder PARENT_PATH folder)
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# Makes the current folder a layer: a library of its sources, but for main.cpp and the folders that
# are layers of their own. Its include path holds a link to that folder alone, so a layer can only
# include the layers that it links.
function(ludolog_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer SHARED "" WITHOUT)
  file(GLOB_RECURSE sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *.cpp)
  foreach(part main\\.cpp$ ${layer_WITHOUT})
    list(FILTER sources EXCLUDE REGEX ^${part})
  endforeach()
  set(kind STATIC)
  if(layer_SHARED)
    set(kind SHARED)
  endif()
  add_library(ludolog_${name} ${kind} ${sources})
  ludolog_batch_by_folder(ludolog_${name})
  set(root ${PROJECT_BINARY_DIR}/layers/${name})
  file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
  cmake_path(GET folder PARENT_PATH parent)
  file(MAKE_DIRECTORY ${root}/${parent})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${root}/${folder} SYMBOLIC)
  target_include_directories(ludolog_${name} PUBLIC $<BUILD_INTERFACE:${root}>)
  target_compile_options(ludolog_${name} PRIVATE
    -Wpedantic -Wconversion -Wsign-conversion -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual
    -Wimplicit-fallthrough -Wformat=2 $<$<CXX_COMPILER_ID:GNU>:-Wshadow=local>)
endfunction()

# Precompiles the library headers that nearly every unit has, and those given.
function(ludolog_precompile target)
  target_precompile_headers(${target} PRIVATE <algorithm> <any> <array> <atomic> <cmath> <functional> <map>
    <memory> <optional> <span> <string> <unordered_map> <variant> <vector> <fmt/core.h> ${ARGN})
endfunction()

# Installs a program with its man page.
function(ludolog_install program summary)
  set(page ${PROJECT_BINARY_DIR}/share/man/man1/${program}.1)
  add_custom_command(TARGET ${program} POST_BUILD VERBATIM COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:${program}>
    -DSUMMARY=${summary} -DVERSION=${PROJECT_VERSION} -DOUT=${page} -P ${PROJECT_SOURCE_DIR}/cli/packaging/manual.cmake)
  install(TARGETS ${program})
  install(FILES ${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endfunction()

add_subdirectory(domain)
add_subdirectory(persistence)
add_subdirectory(cli)
add_subdirectory(workbench/model)
add_subdirectory(workbench/web)
if(LUDOLOG_WORKBENCH)
  add_subdirectory(workbench)
endif()

# The programs find their samples at ../share/ludolog/samples, built or installed.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/ludolog)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/samples ${PROJECT_BINARY_DIR}/share/ludolog/samples SYMBOLIC)
install(DIRECTORY samples DESTINATION share/ludolog)
install(FILES persistence/formats/level.schema.json DESTINATION share/ludolog)
# Likewise the workbench finds the manual.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/doc/ludolog)
foreach(part README.md CHANGELOG.md docs)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${part} ${PROJECT_BINARY_DIR}/share/doc/ludolog/${part} SYMBOLIC)
endforeach()
install(FILES README.md CHANGELOG.md DESTINATION share/doc/ludolog)
install(DIRECTORY docs DESTINATION share/doc/ludolog PATTERN make-pictures EXCLUDE PATTERN *.js EXCLUDE)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME ludolog)
set(CPACK_PACKAGE_CONTACT "The Ludolog developers")
set(CPACK_PACKAGE_DESCRIPTION "Design, replay, validate and convert the levels of PuzzleScript games, Sokoban and six more.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The window needs a font and GTK's own icons.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-inter, fonts-dejavu-core, adwaita-icon-theme, librsvg2-common")
include(CPack)

add_custom_target(programs DEPENDS ludolog ludolog-duel
  $<TARGET_NAME_IF_EXISTS:ludolog-workbench> $<TARGET_NAME_IF_EXISTS:ludolog-scan>)
if(TARGET web-player)
  add_dependencies(programs web-player)
endif()

if(LUDOLOG_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
