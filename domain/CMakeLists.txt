find_package(fmt 9 REQUIRED)
find_path(UTFCPP_PARENT utf8cpp/utf8.h REQUIRED)

ludolog_layer(domain)

# The translations are compiled in, so that they need no installed locale, and work alike in a browser.
set(tables ${CMAKE_CURRENT_BINARY_DIR}/catalogues.cpp)
add_custom_command(OUTPUT ${tables} DEPENDS ${catalogue_tool} ${catalogues}
  COMMAND ${PYTHON} ${catalogue_tool} compile ${tables} COMMENT "Compiling the translations" VERBATIM)
target_sources(ludolog_domain PRIVATE ${tables})
target_link_libraries(ludolog_domain PUBLIC fmt::fmt)
ludolog_precompile(ludolog_domain)
# The solvers and the property tests spend their time here.
if(LUDOLOG_SANITIZERS)
  target_compile_options(ludolog_domain PRIVATE -O1)
endif()
