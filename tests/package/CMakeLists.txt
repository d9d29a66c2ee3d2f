# Somebody else's project. trial.cmake builds it against an installed Ludolog.
cmake_minimum_required(VERSION 3.16)
project(Outsider LANGUAGES CXX)

find_package(Ludolog 0.1 REQUIRED)

add_executable(outsider outsider.cpp)
target_link_libraries(outsider PRIVATE Ludolog::oop)
set_target_properties(outsider PROPERTIES CXX_STANDARD 17 NO_SYSTEM_FROM_IMPORTED ON)
target_compile_definitions(outsider PRIVATE RELEASE)
target_compile_options(outsider PRIVATE -Wall -Wextra -Wpedantic -Werror)
