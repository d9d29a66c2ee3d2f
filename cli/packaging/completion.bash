#!/usr/bin/env bash
# Completion for ludolog in bash. It asks the program, so it is never out of date.

_ludolog() {
    local program=${1/#\~\//$HOME/} words=() lines index word
    # Bash parts KEY=VALUE into three words.
    for ((index = 1; index <= COMP_CWORD; ++index)); do
        word=${COMP_WORDS[index]}
        if ((index > 1)) && [[ $word == = || ${COMP_WORDS[index - 1]} == = ]]; then
            words[-1]+=$word
        else
            words+=("$word")
        fi
    done
    mapfile -t lines < <("$program" __complete -- "${words[@]}" 2>/dev/null | cut -f 1)
    COMPREPLY=("${lines[@]:1}")
    if [[ ${words[-1]} == *=* ]]; then
        COMPREPLY=("${COMPREPLY[@]#*=}")
    elif [[ ${COMPREPLY[0]-} == *= ]]; then
        compopt -o nospace
    elif [[ ${lines[0]-} == files ]] && ((${#COMPREPLY[@]} > 0)); then
        # Without any candidate, bash offers the files by itself.
        compopt -o filenames
        mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$2")
    fi
}

complete -o default -o bashdefault -F _ludolog ludolog
