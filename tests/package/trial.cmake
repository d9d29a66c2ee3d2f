# Installs the duel, moves the prefix, and then builds and runs the project in this folder against it.

# Runs a command, which must succeed, and leaves its standard output in `printed`.
function(run)
  execute_process(COMMAND ${ARGN} INPUT_FILE /dev/null RESULT_VARIABLE status OUTPUT_VARIABLE out ERROR_VARIABLE err)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "${ARGN} ended with ${status}:\n${out}\n${err}")
  endif()
  set(printed "${out}" PARENT_SCOPE)
endfunction()

function(expect pattern)
  if(NOT printed MATCHES "${pattern}")
    message(FATAL_ERROR "Expected ${pattern} in:\n${printed}")
  endif()
endfunction()

foreach(variable DESTDIR LD_LIBRARY_PATH LUDOLOG_JOURNAL)
  unset(ENV{${variable}})
endforeach()
if(SANITIZERS)
  set(flags "-fsanitize=${SANITIZERS} -fno-sanitize-recover=all")
endif()

file(REMOVE_RECURSE ${WORK})
string(REPEAT [[{"name": "Relief"}, ]] 9 spells)
file(WRITE ${WORK}/deck.json "{\"Creatures\": [], \"Spells\": [${spells}{\"name\": \"Relief\"}]}")
run(${CMAKE_COMMAND} --install ${BUILD} --component duel --prefix ${WORK}/first)
file(RENAME ${WORK}/first ${WORK}/moved)

run(${WORK}/moved/${BINDIR}/ludolog-duel ${WORK}/deck.json)
expect("Game ended")

run(${CMAKE_COMMAND} -S ${CMAKE_CURRENT_LIST_DIR} -B ${WORK}/build -G ${GENERATOR}
  -DCMAKE_PREFIX_PATH=${WORK}/moved -DCMAKE_CXX_COMPILER=${COMPILER} -DCMAKE_CXX_FLAGS=${flags})
run(${CMAKE_COMMAND} --build ${WORK}/build)
run(${WORK}/build/outsider ${WORK}/deck.json)
expect("^32 to 28, and no Owl for 16$")

file(REMOVE_RECURSE ${WORK})
