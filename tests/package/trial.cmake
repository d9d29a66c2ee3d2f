# Installs the duel, moves the prefix, and then builds and runs the project in this folder against it.

include(${CMAKE_CURRENT_LIST_DIR}/expect.cmake)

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
