# Compiled natively as well, for the compiler's warnings and the linter.
ludolog_layer(web)
target_link_libraries(ludolog_web PUBLIC ludolog_persistence)

find_program(EMXX em++)
find_program(ESBUILD esbuild)
set(script ${PROJECT_BINARY_DIR}/share/ludolog/web/ludolog.js)
if(NOT LUDOLOG_WEB OR NOT EMXX OR NOT ESBUILD)
  message(STATUS "The web player is left out. It needs LUDOLOG_WEB, Emscripten and esbuild.")
  file(REMOVE ${script})
  return()
endif()

# The system's include folder would bring the wrong C library with it, so each library is reached by a link.
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/include)
foreach(header nlohmann/json.hpp fmt/core.h utf8cpp/utf8.h)
  cmake_path(GET header PARENT_PATH library)
  find_path(${library}_PARENT ${header} REQUIRED)
  file(CREATE_LINK ${${library}_PARENT}/${library} ${CMAKE_CURRENT_BINARY_DIR}/include/${library} SYMBOLIC)
endforeach()

set(emxx ${CMAKE_COMMAND} -E env NODE_PATH=/usr/share/nodejs)
if(CCACHE)
  list(APPEND emxx EM_COMPILER_WRAPPER=${CCACHE} CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1)
endif()
list(APPEND emxx ${EMXX})
# The slowest taps spend their time in these folders. The rest is compiled for size.
set(hot_folders domain_core domain_scene domain_games_mahjong persistence_text workbench_web_engine)

file(GLOB_RECURSE sources RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS
  ${PROJECT_SOURCE_DIR}/domain/*.cpp ${PROJECT_SOURCE_DIR}/persistence/text/*.cpp engine/*.cpp)
# What only designers need.
list(FILTER sources EXCLUDE REGEX "^domain/(campaign/|design/(editing/|versions/|suggestions/|retest|contact_sheet|campaign_diff|dead_ends|overlays))|/advice/|/edit_view\\.cpp$")
file(GLOB page_scripts CONFIGURE_DEPENDS page/*.js)
set(folders ${sources})
list(TRANSFORM folders REPLACE "/[^/]*$" "")
list(REMOVE_DUPLICATES folders)

function(compile_to_wasm name flags)
  set(unit ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  set(object ${CMAKE_CURRENT_BINARY_DIR}/${name}.o)
  set(objects ${objects} ${object} PARENT_SCOPE)
  add_custom_command(OUTPUT ${object} DEPENDS ${unit} DEPFILE ${object}.d
    COMMAND ${emxx} ${flags} -std=c++20 -DNDEBUG -DLUDOLOG_WITHOUT_EDITORS -I${PROJECT_SOURCE_DIR} -isystem ${CMAKE_CURRENT_BINARY_DIR}/include
      -MD -MF ${object}.d -c ${unit} -o ${object}
    COMMENT "Compiling ${name} to WebAssembly" VERBATIM)
endfunction()

function(compile_together name flags)
  if(NOT ARGN)
    return()
  endif()
  list(TRANSFORM ARGN REPLACE ".+" "#include \"\\0\"\n" OUTPUT_VARIABLE includes)
  list(JOIN includes "" unit)
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "${unit}")
  compile_to_wasm(${name} "${flags}")
  set(objects ${objects} PARENT_SCOPE)
endfunction()

# With -fexceptions most calls go through JavaScript, so a source gets it only if it catches, or has a
# language to switch back. An exception passes through the others without running destructors, so a bad level
# leaks, and page/engine.js replaces a module that has grown. -fwasm-exceptions has neither cost, but then
# WebKit takes up to a minute to reload a page.
set(spoken ${page_scripts})
foreach(folder ${folders})
  string(MAKE_C_IDENTIFIER ${folder} name)
  set(plain ${sources})
  list(FILTER plain INCLUDE REGEX "^${folder}/[^/]*$")
  file(GLOB headers ${PROJECT_SOURCE_DIR}/${folder}/*.hpp)
  list(APPEND spoken ${headers})
  set(catching)
  foreach(source ${plain})
    list(APPEND spoken ${PROJECT_SOURCE_DIR}/${source})
    file(STRINGS ${PROJECT_SOURCE_DIR}/${source} catches REGEX "} catch \\(|const In(Language|English) ")
    if(catches)
      list(APPEND catching ${source})
      list(REMOVE_ITEM plain ${source})
    endif()
  endforeach()
  set(level -Oz)
  if(name IN_LIST hot_folders)
    set(level -O2)
  endif()
  compile_together(${name} "${level};-fignore-exceptions" ${plain})
  compile_together(${name}_catching "${level};-fexceptions" ${catching})
endforeach()

# Only the translations of what a page can say.
set(tables ${CMAKE_CURRENT_BINARY_DIR}/catalogues.cpp)
add_custom_command(OUTPUT ${tables} DEPENDS ${catalogue_tool} ${catalogues} ${spoken}
  COMMAND ${PYTHON} ${catalogue_tool} compile ${tables} ${spoken} COMMENT "Compiling the page's translations" VERBATIM)
compile_to_wasm(catalogues "-Oz;-fignore-exceptions")

# The module goes into the script compressed, which makes a page a third of the size.
set(module ${CMAKE_CURRENT_BINARY_DIR}/module.js)
set(binary ${CMAKE_CURRENT_BINARY_DIR}/module.wasm)
file(CONFIGURE OUTPUT package.json CONTENT [[{"type": "commonjs"}]])
add_custom_command(OUTPUT ${module} ${binary}.gz DEPENDS ${objects} engine/imports.js
  COMMAND ${emxx} -Oz -fexceptions ${objects} -o ${module} --no-entry --js-library ${CMAKE_CURRENT_SOURCE_DIR}/engine/imports.js
    -sENVIRONMENT=web -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH=1 -sMODULARIZE=1 -sDYNAMIC_EXECUTION=0
    -sEXPORTED_FUNCTIONS=_ludolog_answer,_ludolog_numbers,_free -sEXPORTED_RUNTIME_METHODS=allocateUTF8,UTF8ToString
  COMMAND gzip -9nf ${binary}
  COMMENT "Linking the WebAssembly module" VERBATIM)

file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS page/*)
add_custom_command(OUTPUT ${script} DEPENDS ${module} ${page_sources}
  COMMAND ${ESBUILD} ${CMAKE_CURRENT_SOURCE_DIR}/page/main.js --bundle --minify --format=iife --target=es2020
    --loader:.css=text --loader:.gz=binary --alias:ludolog-module=${module} --alias:ludolog-binary=${binary}.gz
    --log-level=warning --outfile=${script}
  COMMENT "Bundling the web player" VERBATIM)
add_custom_target(web-player ALL DEPENDS ${script})
install(FILES ${script} DESTINATION share/ludolog/web)
