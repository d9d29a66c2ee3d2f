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

set(ENV{LANGUAGE} en)
foreach(variable DESTDIR LD_LIBRARY_PATH LUDOLOG_JOURNAL)
  unset(ENV{${variable}})
endforeach()
