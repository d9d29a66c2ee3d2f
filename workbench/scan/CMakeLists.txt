ludolog_layer(scan)
target_link_libraries(ludolog_scan PUBLIC ludolog_camera ludolog_cli)

add_executable(ludolog-scan main.cpp)
target_link_libraries(ludolog-scan PRIVATE ludolog_scan)
ludolog_install(ludolog-scan "read magnets from photographs of a projected level")
