# shellcheck shell=bash
# Completion for snowstack. Commands and options come from its --help, so they cannot go stale.

_snowstack() {
    local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} choices
    local program=${COMP_WORDS[0]} command=()
    ((COMP_CWORD == 1)) || command=("${COMP_WORDS[1]}")

    if [[ $word == -* ]]; then
        choices=$("$program" "${command[@]}" --help 2>/dev/null | grep -oE -- '--[a-z-]+')
    elif ((COMP_CWORD == 1)); then
        choices=$("$program" --help | sed -nE '/^Commands:/,/^$/s/^  ([a-z]+).*/\1/p')
    else
        local kinds='level|replay|run' path
        case ${command[0]} in
        play | check | solve) kinds='level|snowpack' ;;
        edit) kinds=level ;;
        watch | trace) kinds=replay ;;
        speedrun | splits) kinds=snowpack ;;
        verify) kinds='replay|run|snowpack' ;;
        pack) kinds=/ ;;
        esac
        case $previous in
        --level) kinds=level ;;
        --course) kinds=snowpack ;;
        --from | --improve) kinds=replay ;;
        --ghost) kinds='replay|run' ;;
        --data-dir) kinds=/ ;;
        -o | --output | --nearest) kinds='.*' ;;
        esac
        COMPREPLY=()
        while IFS= read -r path; do
            [[ -d $path || $path =~ \.($kinds)$ ]] && COMPREPLY+=("$path")
        done < <(compgen -f -- "$word")
        compopt -o filenames 2>/dev/null
        return 0
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -F _snowstack snowstack
