#!/usr/bin/env bash
# Builds, serves, tests and benchmarks evopath, installing what each job needs.
set -euo pipefail
cd "$(dirname "$0")"

usage() {
  cat <<'TEXT'
usage: ./build.sh [COMMAND]
  build   the site, in dist/ (the default)
  serve   build the site and serve it
  test    every check and every test
  bench   the side-by-side benchmarks
  dev     serve the sources, with a quickly built core; the page reloads as www/ changes
  wasm    rebuild only that quick core
  lint    formatting, lints and types
TEXT
}

TARGET_DIR=${CARGO_TARGET_DIR:-target}

install_packages() {
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci
}

# build_wasm PROFILE: the core and its bindings, in www/wasm/.
build_wasm() {
  local target=wasm32-unknown-unknown
  [ -d "$(rustc --print sysroot)/lib/rustlib/$target" ] || rustup target add $target
  cargo rustc -p evopath --lib --crate-type cdylib --features wasm --target $target --profile "$1"
  cargo run -q -p xtask -- "$TARGET_DIR/$target/$1/evopath.wasm" www/wasm
}

case "${1:-build}" in
  wasm) build_wasm quick ;;
  dev) install_packages; build_wasm quick; npx vite "${@:2}" ;;
  *) usage >&2; exit 2 ;;
esac
