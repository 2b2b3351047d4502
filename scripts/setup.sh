#!/bin/bash
# What ./play, ./check and .ci/run share: installing packages and building. Source it.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

say() {
    echo "$*" >&2
}

# Prints the packages of the given steps of packages.txt.
packages_for() {
    awk -v steps=" $* " 'index(steps, " " $1 " ") { for (i = 2; i <= NF; i++) print $i }' \
        "$root/packages.txt"
}

# Another package may stand in: NodeSource's nodejs provides npm, and conflicts with Debian's.
is_installed() {
    dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed ||
        dpkg-query --show --showformat='${db:Status-Status}, ${Provides},\n' |
        sed -n 's/ ([^)]*)//g; s/^installed,//p' | grep -F " $1," >/dev/null
}

install_packages() {
    local wanted package missing=() as_root=()
    mapfile -t wanted < <(packages_for "$@")
    if ! command -v apt-get >/dev/null; then
        say "This is not Debian or Ubuntu, so nothing is installed. Playfield needs the likes of:"
        say "  ${wanted[*]}"
        return
    fi
    for package in "${wanted[@]}"; do
        is_installed "$package" || missing+=("$package")
    done
    if ((${#missing[@]} == 0)); then
        return
    fi
    say "Installing these Debian packages: ${missing[*]}"
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            say "That needs root, and there is no sudo. As root, run this and then try again:"
            say "  apt-get install --no-install-recommends ${missing[*]}"
            exit 1
        fi
        as_root=(sudo)
    fi
    # One unreachable source fails the update, though the others may have all that is needed.
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes \
        -o DPkg::Lock::Timeout=300 --no-install-recommends "${missing[@]}" >/dev/null
}

# quietly LOG COMMAND...: shows the end of the log only if the command fails.
quietly() {
    local log=$1
    shift
    if ! "$@" >>"$log" 2>&1; then
        tail -n 40 "$log" >&2
        say "'$*' failed. All that it said is in $log"
        exit 1
    fi
}

# What configure's result depends on, so that it runs again when a package has come.
describe_setup() {
    local package
    echo "$root $*"
    for package in $(packages_for play check bench); do
        if is_installed "$package"; then echo "$package"; fi
    done
}

# build FOLDER [CONFIGURE-FLAG...]: FOLDER is directly under the root.
build() (
    mkdir -p "$root/$1"
    cd "$root/$1" || exit
    shift
    local log=$PWD/build.log setup
    setup=$(describe_setup "$@")
    : >"$log"
    if [[ ! -f ../configure || ! -f ../Makefile.in ]]; then
        (cd .. && quietly "$log" autoreconf --install)
    fi
    if [[ ! -f Makefile || $(cat setup.stamp 2>/dev/null) != "$setup" ]]; then
        say "Configuring and building in $PWD"
        quietly "$log" ../configure "$@"
        grep 'left out:' "$log" | grep -v ' tests ' >&2 || true
        echo "$setup" >setup.stamp
    fi
    quietly "$log" make -j "$(nproc)"
)
