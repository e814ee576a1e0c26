# Completion for both programs. Commands and options come from their own --help.

_spatterscope() {
    # shellcheck disable=SC2034 # _init_completion sets all four
    local cur prev words cword
    _init_completion || return

    local command=''
    if [[ $1 == *-cli ]]; then
        local commands word
        commands=$("$1" --help 2>/dev/null | sed -n 's/^  \([a-z][a-z-]*\) .*/\1/p')
        for word in "${words[@]:1:cword-1}"; do
            [[ -z $command && $'\n'$commands$'\n' == *$'\n'"$word"$'\n'* ]] && command=$word
        done
        if [[ -z $command ]]; then
            mapfile -t COMPREPLY < <(compgen -W "$commands --help --version" -- "$cur")
            return
        fi
    fi

    if [[ $cur == -* ]]; then
        local options
        options=$(QT_QPA_PLATFORM=offscreen _parse_help "$1" "$command --help")
        mapfile -t COMPREPLY < <(compgen -W "$options" -- "$cur")
    else
        _filedir
    fi
} && complete -F _spatterscope spatterscope spatterscope-cli
