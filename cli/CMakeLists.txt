find_package(CLI11 2.1 REQUIRED)

add_subdirectory(duel)

ludolog_layer(cli WITHOUT duel/)
target_link_libraries(ludolog_cli PUBLIC ludolog_persistence PRIVATE CLI11::CLI11)
target_compile_definitions(ludolog_cli PRIVATE LUDOLOG_VERSION="${PROJECT_VERSION}")

add_executable(ludolog main.cpp)
target_link_libraries(ludolog PRIVATE ludolog_cli)
install(TARGETS ludolog)
