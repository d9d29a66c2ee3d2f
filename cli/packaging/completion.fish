# Completion for ludolog in fish. It asks the program, so it is never out of date.

function __ludolog_ask
    set -l words (commandline --tokenize --current-process --cut-at-cursor)
    set -l typed (commandline --current-token --cut-at-cursor)
    set -l program (string replace --regex '^~/' "$HOME/" -- $words[1])
    $program __complete -- $words[2..] "$typed" 2>/dev/null
end

complete --command ludolog --no-files --arguments '(__ludolog_ask)[2..]'
complete --command ludolog --force-files --condition 'contains files (__ludolog_ask)[1]'
