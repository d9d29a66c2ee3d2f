#compdef ludolog
# Completion for ludolog in zsh. It asks the program, so it is never out of date.

local -a lines finished unfinished
local line entry result=1
lines=("${(@f)$(${~words[1]} __complete -- "${(@Q)words[2,CURRENT-1]}" "$PREFIX" 2>/dev/null)}")
for line in "${(@)lines[2,-1]}"; do
    entry=${${line/$'\t'/:}%:}
    # No space follows a setting's key.
    if [[ ${line%%$'\t'*} == *= ]]; then unfinished+=("$entry"); else finished+=("$entry"); fi
done
_describe -t values 'value' finished -- unfinished -S '' && result=0
[[ $lines[1] == files ]] && _files && result=0
return result
