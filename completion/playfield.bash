# shellcheck shell=bash
# Completion of the playfield command. It needs nothing of the package bash-completion.
# The helpers share the variables of _playfield.

_playfield_offer() {
    local word
    for word in "$@"; do
        if [[ $word == "$current"* ]]; then COMPREPLY+=("$word"); fi
    done
}

# Folders, and the files whose names end in $1.
_playfield_offer_files() {
    local path
    compopt -o filenames 2>/dev/null
    while IFS= read -r path; do
        if [[ $path == *"${1-}" || -d ${path/#\~\//$HOME/} ]]; then COMPREPLY+=("$path"); fi
    done < <(compgen -f -- "$current")
}

# The shipped profiles lie beside the program, as in a build folder, or else beside this file.
_playfield_offer_profiles() {
    local real folder file
    real=$(readlink -f "$(type -P "$program")")
    folder=${real%/*}/../share/playfield/profiles
    [[ -d $folder ]] || folder=${BASH_SOURCE[0]%/*}/../../playfield/profiles
    for file in "$folder"/*.ini "$folder"/*/*.ini; do
        [[ -f $file ]] || continue
        file=${file#"$folder"/}
        _playfield_offer "${file%.ini}"
    done
    _playfield_offer_files .ini
}

_playfield_offer_plugins() {
    local name
    while read -r name _; do
        _playfield_offer "$name"
    done < <("$program" plugins 2>/dev/null)
}

_playfield_offer_flags() {
    _playfield_offer --help --verbose
    case $command in
    run | replay | check | calibrate)
        _playfield_offer --set --without --seed --seconds --until --expect --headless --fast \
            --tap --screenshot --video --report
        ;;&
    run | check | calibrate) _playfield_offer --mock --record ;;&
    check) _playfield_offer --devices ;;
    calibrate) _playfield_offer --sensor ;;
    ctl) _playfield_offer --json --to ;;
    validate) _playfield_offer --set ;;
    esac
}

_playfield_takes_value() {
    case $1 in
    --headless | --fast | --devices | --json | --verbose | --help | *=* | --) return 1 ;;
    *) [[ $1 == --* ]] ;;
    esac
}

_playfield_offer_value() {
    case $1 in
    --expect | --record | --report | --mock=*= | --set=*=) _playfield_offer_files ;;
    --screenshot) _playfield_offer_files .png ;;
    --video) _playfield_offer_files .webm ;;
    esac
}

_playfield_offer_operand() {
    case $command,${#operands[@]} in
    run,0 | check,0 | calibrate,0) _playfield_offer_profiles ;;
    replay,0) _playfield_offer_files ;;
    validate,0) _playfield_offer_files .so ;;
    new,0) _playfield_offer sensor game output ;;
    plugins,0 | reference,*) _playfield_offer_plugins ;;
    ctl,0) _playfield_offer status switch set screenshot reload stop ;;
    ctl,1) if [[ ${operands[0]} == screenshot ]]; then _playfield_offer_files .png; fi ;;
    esac
}

# Fills `words` with those up to the cursor. Bash splits at = and : too, which this undoes.
_playfield_join_words() {
    local index word rest=${COMP_LINE:0:COMP_POINT}
    for ((index = 0; index <= COMP_CWORD; index++)); do
        word=${COMP_WORDS[index]-}
        if ((index == 0)) || [[ $rest == [[:space:]]* ]]; then words+=(""); fi
        rest=${rest#"${rest%%[![:space:]]*}"}
        words[-1]+=${rest:0:${#word}}
        rest=${rest:${#word}}
    done
}

_playfield() {
    local program=${1/#\~\//$HOME/} current=$2 words=() operands=() command word flag=
    COMPREPLY=()
    _playfield_join_words
    if ((${#words[@]} <= 2)); then
        _playfield_offer run replay check calibrate ctl plugins devices reference new validate \
            --help --version
        return 0
    fi
    command=${words[1]}
    for word in "${words[@]:2:${#words[@]}-3}"; do
        if [[ -n $flag ]]; then
            flag=
        elif _playfield_takes_value "$word"; then
            flag=$word
        elif [[ $word != -* ]]; then
            operands+=("$word")
        fi
    done
    # Either way of giving a value becomes --FLAG=VALUE.
    word=${flag:+$flag=}${words[-1]}
    case $word in
    --*=*=*) _playfield_offer_value "${word%=*}=" ;;
    --*=*) _playfield_offer_value "${word%%=*}" ;;
    -*) _playfield_offer_flags ;;
    *) _playfield_offer_operand ;;
    esac
    return 0
}

complete -F _playfield playfield
