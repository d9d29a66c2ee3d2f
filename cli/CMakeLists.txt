find_package(CLI11 2.1 REQUIRED)
find_package(TBB REQUIRED)

add_subdirectory(duel)

ludolog_layer(cli WITHOUT duel/)
target_link_libraries(ludolog_cli PUBLIC ludolog_persistence PRIVATE CLI11::CLI11 TBB::tbb)
target_compile_definitions(ludolog_cli PRIVATE LUDOLOG_VERSION="${PROJECT_VERSION}")
if(LUDOLOG_SANITIZERS STREQUAL "thread")
  target_compile_definitions(ludolog_cli PRIVATE LUDOLOG_THREAD_SANITIZED)
  target_compile_options(ludolog_cli PRIVATE -fsanitize-ignorelist=${CMAKE_CURRENT_SOURCE_DIR}/support/handover.ignore)
endif()

add_executable(ludolog main.cpp)
target_link_libraries(ludolog PRIVATE ludolog_cli)
ludolog_install(ludolog "validate, convert, generate, solve, play and replay levels")
install(FILES packaging/completion.bash DESTINATION share/bash-completion/completions RENAME ludolog)
# Debian's zsh looks in the first folder under /usr, and in the second under /usr/local.
foreach(folder vendor-completions site-functions)
  install(FILES packaging/completion.zsh DESTINATION share/zsh/${folder} RENAME _ludolog)
endforeach()
install(FILES packaging/completion.fish DESTINATION share/fish/vendor_completions.d RENAME ludolog.fish)
install(FILES packaging/ludolog-duel.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
