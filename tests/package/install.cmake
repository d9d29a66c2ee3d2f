# Installs everything, moves the prefix, and uses what is there.

include(${CMAKE_CURRENT_LIST_DIR}/expect.cmake)

file(REMOVE_RECURSE ${WORK})
run(${CMAKE_COMMAND} --install ${BUILD} --prefix ${WORK}/first)
file(RENAME ${WORK}/first ${WORK}/moved)
set(ENV{PATH} ${WORK}/moved/${BINDIR}:$ENV{PATH})
set(share ${WORK}/moved/share)

run(ludolog validate ${share}/ludolog/samples --no-solve)
expect(" 0 failed")
if(EXISTS ${share}/ludolog/web)
  run(ludolog export-web mahjong -o -)
  expect("<ludolog-player")
endif()
file(READ ${share}/man/man1/ludolog.1 printed)
expect("SS ludolog retest")
file(WRITE ${WORK}/complete "source ${share}/bash-completion/completions/ludolog
  COMP_WORDS=(ludolog val) COMP_CWORD=1 _ludolog ludolog val && echo $COMPREPLY
  COMP_WORDS=(ludolog validate --st) && COMP_CWORD=2 && _ludolog ludolog --st && echo $COMPREPLY")
run(bash ${WORK}/complete)
expect("^validate\n--strict\n$")
run(${CMAKE_COMMAND} -E env HOME=${WORK} XDG_CONFIG_HOME=${WORK} XDG_DATA_HOME=${WORK} XDG_DATA_DIRS=${share}
  fish -c "complete -C 'ludolog val'")
expect("^validate\t")
foreach(folder vendor-completions site-functions)
  run(zsh -fc "fpath+=(${share}/zsh/${folder}) && autoload compinit && compinit -u -D && echo $_comps[ludolog]")
  expect("^_ludolog\n$")
endforeach()

file(REMOVE_RECURSE ${WORK})
