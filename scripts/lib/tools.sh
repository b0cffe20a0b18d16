# shellcheck shell=bash
# Sourced by every script. Moves to the project's root and defines the `need_*` functions, each of
# which uses a suitable tool from PATH, or else installs a pinned one into .tools/.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit
TOOLS=$PWD/.tools
TARGET=${CARGO_TARGET_DIR:-$PWD/target}
WASM=wasm32-unknown-unknown
WITH_SIMD="target.$WASM.rustflags = ['-Ctarget-feature=+simd128']"
export TARGET WITH_SIMD
export PATH=$TOOLS/bin:$TOOLS/rust/bin:$TOOLS/node/bin:$PATH:$HOME/.cargo/bin

OLDEST_RUST=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
CONDA_RUST=1.96.0
TRUNK=0.21.14
BINARYEN=121
# The command line and the library must be the very same version.
WASM_BINDGEN=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)

say() { printf '==> %s\n' "$*" >&2; }
fail() { printf 'error: %s\n' "$*" >&2; exit 1; }
have() { command -v "$1" >/dev/null; }

# quietly COMMAND...: shows what it printed only if it fails, or as it goes if MERELS_VERBOSE is set.
quietly() {
  [ -z "${MERELS_VERBOSE:-}" ] || { "$@" >&2; return; }
  local log status=0
  log=$(mktemp)
  "$@" >"$log" 2>&1 || { status=$?; cat "$log" >&2; }
  rm -f "$log"
  return $status
}

# at_least VERSION COMMAND: whether `COMMAND --version` names that version or a later one.
at_least() {
  local found
  found=$("$2" --version 2>/dev/null | grep -oE '[0-9]+(\.[0-9]+)*' | head -n 1) || true
  [ -n "$found" ] && printf '%s\n%s\n' "$1" "$found" | sort -C -V
}

# from_conda FOLDER PACKAGE...: installs packages of conda-forge into .tools/FOLDER.
from_conda() {
  have micromamba || return 1
  say "Installing ${*:2} from conda-forge"
  rm -rf "${TOOLS:?}/$1"
  quietly micromamba create --yes --no-rc --root-prefix "$TOOLS/mamba" --prefix "$TOOLS/$1" \
    --override-channels --channel conda-forge "${@:2}" && hash -r
}

# program_from_conda PROGRAM PACKAGE: puts one program on PATH, without the rest of its package.
program_from_conda() {
  from_conda "$1" "$2" && mkdir -p "$TOOLS/bin" && ln -sf "../$1/bin/$1" "$TOOLS/bin/$1"
}

# from_crates_io CRATE VERSION [OPTION...]
# Unoptimised, because optimising a tool takes longer than all the runs that it would speed up.
# Debug checks and unwinding are left out too, as they only add code to compile.
from_crates_io() {
  say "Compiling $1 $2; this takes a few minutes, once"
  quietly cargo install "$1" --version "$2" "${@:3}" --force --root "$TOOLS" --target-dir "$TOOLS/build" \
    --debug --config profile.dev.debug=false --config profile.dev.incremental=false \
    --config profile.dev.debug-assertions=false --config profile.dev.overflow-checks=false \
    --config 'profile.dev.panic="abort"' --config profile.dev.codegen-units=4 \
    --config 'profile.dev.package."*".opt-level=0'
  hash -r
}

rust_builds_wasm() {
  at_least "$OLDEST_RUST" rustc && [ -d "$(rustc --print target-libdir --target $WASM)" ]
}

need_rust() {
  rust_builds_wasm && return
  if have rustup && at_least "$OLDEST_RUST" rustc; then
    say "Adding the $WASM target with rustup"
    quietly rustup target add $WASM && rust_builds_wasm && return
    say "rustup could not supply it"
  fi
  from_conda rust "rust=$CONDA_RUST" "rust-std-$WASM=$CONDA_RUST" && rust_builds_wasm && return
  fail "Merels needs Rust $OLDEST_RUST or later with the $WASM target. Either
  - install Rust from https://rustup.rs (or run 'rustup update'), or
  - install micromamba from https://mamba.readthedocs.io, which can fetch Rust from conda-forge,
and run this command again."
}

need_trunk() {
  at_least $TRUNK trunk || program_from_conda trunk "trunk=$TRUNK" || from_crates_io trunk $TRUNK --locked
}

need_wasm_bindgen() {
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $WASM_BINDGEN" ] && return
  from_crates_io wasm-bindgen-cli "$WASM_BINDGEN" --no-default-features \
    --bin wasm-bindgen --bin wasm-bindgen-test-runner
}

# The site works without wasm-opt, so its absence stops nobody from playing.
want_wasm_opt() {
  at_least $BINARYEN wasm-opt || program_from_conda wasm-opt "binaryen=$BINARYEN" ||
    say "No wasm-opt $BINARYEN or later (package binaryen): the site will be somewhat larger"
}
