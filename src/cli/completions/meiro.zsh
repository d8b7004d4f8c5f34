#compdef meiro
_meiro() {
    local -a found
    found=(${(f)"$(MEIRO_COMPLETE=fish ${~words[1]} -- "${(@Q)words[1,CURRENT]}" 2> /dev/null)"})
    local -a offered=(${${${found:#*<files>}//:/\\:}/$'\t'/:})
    _describe value offered
    if [[ -n ${(M)found:#*<files>} ]]; then
        compset -P '--*='
        _files
    fi
    (( compstate[nmatches] ))
}
if [[ $funcstack[1] == _meiro ]]; then _meiro "$@"; else compdef _meiro meiro; fi
