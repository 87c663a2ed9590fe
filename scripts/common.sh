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
