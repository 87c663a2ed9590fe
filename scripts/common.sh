# shellcheck shell=bash disable=SC2034
# Sourced by the build scripts. Moves to the top of the checkout.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

mkdir -p "${CARGO_TARGET_DIR:=target}" dist
target_dir=$(cd "$CARGO_TARGET_DIR" && pwd)
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
app_id=${MANCALA_APP_ID:-games.mancala.app}

fail() {
    echo "${0##*/}: $*" >&2
    exit 1
}

# Says which links should open a phone app: the invitations of MANCALA_SERVER, and the turns of
# MANCALA_SITE. It exports the _HOST and the _PATH of each. Phones verify links only over HTTPS on its
# usual port, so it leaves out any other address.
export_link_addresses() {
    local name
    for name in MANCALA_SERVER MANCALA_SITE; do
        if [[ ${!name:-} =~ ^https://([A-Za-z0-9.-]+)(/[A-Za-z0-9/._~-]*)?$ ]]; then
            export "${name}_HOST=${BASH_REMATCH[1]}" "${name}_PATH=${BASH_REMATCH[2]%/}/"
        elif [ -n "${!name:-}" ]; then
            echo "$name is not like https://example.org, so its links will not open the app." >&2
        fi
    done
    # Before Android 12, one host that cannot be verified fails them all.
    if [ -n "${MANCALA_SERVER_HOST:-${MANCALA_SITE_HOST:-}}" ]; then
        export MANCALA_SERVER_HOST=${MANCALA_SERVER_HOST:-$MANCALA_SITE_HOST}
        export MANCALA_SERVER_PATH=${MANCALA_SERVER_PATH:-$MANCALA_SITE_PATH}
        export MANCALA_SITE_HOST=${MANCALA_SITE_HOST:-$MANCALA_SERVER_HOST}
        export MANCALA_SITE_PATH=${MANCALA_SITE_PATH:-$MANCALA_SERVER_PATH}
    fi
}

# need PROGRAM HOW-TO-GET-IT
need() {
    command -v "$1" >/dev/null || fail "$1 is missing: $2"
}

has_std() {
    [ -d "$(rustc --print target-libdir --target "$1")" ]
}

need_std() {
    has_std "$1" || fail "Rust's library for $1 is missing: rustup target add $1"
}

# Runs cargo for a target whose SDK is not here, and perhaps not its standard library either.
# bare_cargo COMMAND TARGET [ARGUMENT…]
bare_cargo() {
    local command=$1 target=$2 std=()
    shift 2
    if ! has_std "$target"; then
        [ -d "$(rustc --print sysroot)/lib/rustlib/src" ] || need_std "$target"
        std=("-Zbuild-std=std,panic_abort")
    fi
    # The first allows -Zbuild-std. The second makes blake3 leave out its C code.
    RUSTC_BOOTSTRAP=1 CARGO_FEATURE_PURE=1 \
        cargo "$command" --locked --package mancala --target "$target" ${std[@]+"${std[@]}"} "$@"
}

# await WHAT COMMAND…
await() {
    for _ in {1..120}; do
        "${@:2}" && return
        sleep 0.5
    done
    fail "waited in vain for $1"
}

# Starts an unseen display as a job, and has programs use it. start_x_server SCRATCH-FOLDER
start_x_server() {
    Xvfb -noreset -displayfd 3 -screen 0 1280x800x24 3>"$1/display" 2>/dev/null &
    await "an X server" test -s "$1/display"
    DISPLAY=:$(<"$1/display")
    export DISPLAY
    unset WAYLAND_DISPLAY
}

# Whether the saves on standard input hold a game with a move.
holds_a_move() {
    grep -E 'moves: ?"[0-9]' >/dev/null
}

# Taps down both columns of an upright board until a move is saved, wherever the pits are.
# sow_by_touch WIDTH HEIGHT, given the functions `tap X Y` and `print_saves`.
sow_by_touch() {
    local across down
    for down in {45,50,55,60}{,,}; do
        for across in 33 67; do
            tap $(($1 * across / 100)) $(($2 * down / 100))
            sleep 3
            print_saves | holds_a_move && return
        done
    done
    fail "no tap made a move"
}

# Leaves an empty folder at the path.
fresh_folder() {
    rm -rf "$1"
    mkdir -p "$1"
}

# Copies the licences that must travel with the app into a folder.
copy_licences() {
    mkdir -p "$1"
    cp LICENSE-* assets/fonts/OFL.txt "$1"
}
