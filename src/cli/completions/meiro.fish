function __meiro_offers
    set -l words (commandline -opc)
    set -l typed (commandline -ct)
    MEIRO_COMPLETE=fish $words[1] -- $words "$typed" 2> /dev/null
end
complete -c meiro -f -a '(__meiro_offers | string match -ve "<files>")'
complete -c meiro -F -n '__meiro_offers | string match -qe "<files>"'
