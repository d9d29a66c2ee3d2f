# Makes a man page out of a program's own help, so that the two cannot differ.
# Takes PROGRAM, SUMMARY, VERSION and OUT.

set(ENV{LANGUAGE} en)
cmake_path(GET PROGRAM FILENAME name)
set(page ".TH ${name} 1 \"\" \"Ludolog ${VERSION}\"\n.SH NAME\n${name} \\- ${SUMMARY}\n")

function(add_section heading)
  execute_process(COMMAND ${PROGRAM} ${ARGN} --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
  set(last_help "${help}" PARENT_SCOPE)
  string(REPLACE "\\" "\\e" help "${help}")
  string(REPLACE "-" "\\-" help "${help}")
  string(REGEX REPLACE "\n([.'])" "\n\\\\&\\1" help "${help}")
  set(page "${page}${heading}\n.nf\n${help}.fi\n" PARENT_SCOPE)
endfunction()

add_section(".SH DESCRIPTION")
string(REGEX MATCH "Subcommands:\n([^\n]+\n)+" listing "${last_help}")
string(REGEX MATCHALL "\n  [a-z-]+" commands "${listing}")
foreach(command ${commands})
  string(STRIP ${command} command)
  add_section(".SS ${name} ${command}" ${command})
endforeach()
file(WRITE ${OUT} "${page}.SH SEE ALSO\nThe manual, in share/doc/ludolog beside this page's share/man.\n")
