_meiro() {
    local words last found files=
    # Bash's own words are split at : and = too. The x keeps an empty last word.
    read -a words <<< "${COMP_LINE:0:COMP_POINT}x"
    last=$((${#words[@]} - 1))
    words[last]=${words[last]%x}
    COMPREPLY=()
    # Only a file name has quotes in it.
    [[ ${words[last]} == *"$2" ]] || { compopt -o default 2> /dev/null; return; }
    while IFS=$'\t' read -r found _; do
        case $found in
            *'<files>') files=1 ;;
            *) COMPREPLY+=("${found#"${words[last]%"$2"}"}") ;;
        esac
    done < <(MEIRO_COMPLETE=fish "${1/#\~/$HOME}" -- "${words[@]}" 2> /dev/null)
    [[ $files ]] || return 0
    compopt -o default -o filenames 2> /dev/null
    if ((${#COMPREPLY[@]})); then
        while IFS= read -r found; do COMPREPLY+=("$found"); done < <(compgen -f -- "$2")
    fi
}
complete -F _meiro meiro
