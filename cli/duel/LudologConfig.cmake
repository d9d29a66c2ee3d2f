include(${CMAKE_CURRENT_LIST_DIR}/LudologTargets.cmake)
