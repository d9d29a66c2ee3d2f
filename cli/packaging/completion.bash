#!/usr/bin/env bash
# Completion for ludolog. It asks the program's own help, so it is never out of date.

_ludolog() {
    local program=$1 word=$2 choices=
    local -x LANGUAGE=en
    if ((COMP_CWORD == 1)) && [[ $word != -* ]]; then
        choices=$("$program" --help | sed -n '/^Subcommands:/,/^$/s/^  \([a-z-]*\) .*/\1/p')
    elif [[ $word == -* ]]; then
        choices=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null | grep -oE '^  (-.,)?--[a-z-]+' | grep -oE -- '--.+')
    elif ((COMP_CWORD == 2)) && [[ ${COMP_WORDS[1]} == help ]]; then
        choices=$("$program" --help | sed -n '/^Subcommands:/,/^$/s/^  \([a-z-]*\) .*/\1/p; /^Games: /{s/^Games: //; s/ and / /; s/[,.]//g; p}')
    elif ((COMP_CWORD == 2)) && [[ ${COMP_WORDS[1]} == new ]]; then
        choices=$("$program" new --help | sed -n 's/^  \([a-z]*\): .*/\1/p')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -o bashdefault -F _ludolog ludolog
