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
  pack    the npm package, as evopath-VERSION.tgz
  game    serve the small game that uses that package
  dev     serve the sources, with a quickly built core; the page reloads as www/ changes
  wasm    rebuild only that quick core, or the modules named: page, views, files, package
  lint    formatting, lints and types
TEXT
}

TARGET_DIR=${CARGO_TARGET_DIR:-target}
WASM=wasm32-unknown-unknown

has() {
  for program in "$@"; do command -v "$program" >/dev/null && return; done
  return 1
}

install_packages() {
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci
}

install_target() {
  [ -d "$(rustc --print sysroot)/lib/rustlib/$WASM" ] || rustup target add $WASM
}

install_linters() {
  { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 ||
    rustup component add rustfmt clippy
}

apt_install() {
  has apt-get || return 1
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
  "${as_root[@]}" apt-get update -qq && "${as_root[@]}" apt-get install -y -qq "$@"
}

install_chromium() {
  [ -n "${EVOPATH_CHROMIUM:-}" ] ||
    has chromium-headless-shell chromium chromium-browser google-chrome ||
    apt_install chromium-headless-shell || apt_install chromium || npx playwright install chromium
}

install_firefox() {
  [ -n "${EVOPATH_FIREFOX:-}" ] || has firefox-esr firefox || apt_install firefox-esr ||
    echo "No Firefox, so its test will be skipped. Set EVOPATH_FIREFOX to its path." >&2
}

# Once only, since each call of cargo waits for any native build that is under way.
build_xtask() {
  [ -n "${xtask:-}" ] || cargo build -q -p xtask
  xtask=$TARGET_DIR/debug/xtask
}

# build_module PROFILE MODULE: one WebAssembly module and its bindings.
build_module() {
  local folder name
  case $2 in
    page) folder=www/wasm name=evopath ;;
    views | files) folder=www/wasm name=$2 ;;
    package) folder=npm/wasm name=evopath ;;
    *) usage >&2; exit 2 ;;
  esac
  install_target
  # Keeps the builder's home folder out of the messages that a panic would print.
  local flags="'--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry/src=crates'"
  # Brains use vector instructions. Every module gets them, since a change of flags would rebuild
  # all the dependencies.
  flags+=", '-Ctarget-feature=+simd128'"
  cargo rustc -p evopath --lib --crate-type cdylib --features "wasm-$2" --target $WASM \
    --profile "$1" --config "target.$WASM.rustflags=[$flags]"
  build_xtask
  "$xtask" "$TARGET_DIR/$WASM/$1/evopath.wasm" $folder $name
  if [ "$1" = wasm ]; then
    local passes=(-Os --strip-debug --strip-producers)
    # Three times the wait buys 0.3% of the size, which only the first screen needs.
    [ "$2" != page ] || passes+=(--converge)
    npx wasm-opt "${passes[@]}" $folder/${name}_bg.wasm -o $folder/${name}_bg.wasm
  fi
  if [ "$2" = package ]; then node npm/embed-wasm.js; fi
}

# build_quickly [MODULE...]: by default, the three that the page uses.
build_quickly() {
  [ $# -gt 0 ] || set -- page views files
  for module in "$@"; do build_module quick "$module"; done
}

build_site() {
  install_packages
  for module in page views files; do build_module wasm $module; done
  npx vite build
  npx vite build --mode single
}

# build_package PROFILE: the npm package, in npm/.
build_package() {
  install_packages
  rm -rf npm/wasm npm/types
  build_module "$1" package
  cp LICENSE npm/LICENSE
  npx tsc -p npm
}

lint_rust() {
  cargo fmt --all --check
  cargo fmt --all --check --manifest-path bench/Cargo.toml
  cargo clippy --all-targets --manifest-path bench/Cargo.toml -- -D warnings
  cargo clippy --workspace --all-targets --all-features -- -D warnings
}

lint_scripts() {
  npx biome ci --error-on-warnings
  npx tsc
}

run_tests() {
  install_target
  install_linters
  build_xtask
  # A module's link and its wasm-opt each use one core, so the native checks run beside them.
  { lint_rust; cargo test; } &
  local native=$!
  build_site
  build_package wasm
  lint_scripts
  install_chromium
  install_firefox
  wait $native
  npx playwright test
}

case "${1:-build}" in
  build) build_site ;;
  serve) build_site; npx vite preview "${@:2}" ;;
  test) run_tests ;;
  bench) build_site >&2; build_package wasm >&2; install_chromium >&2; node bench/run.js "${@:2}" ;;
  pack) build_package wasm; npm pack ./npm ;;
  game) build_package wasm; cd examples/game; npm install --install-links; npm run dev ;;
  dev) install_packages; build_quickly; npx vite "${@:2}" ;;
  wasm) build_quickly "${@:2}" ;;
  lint) build_quickly; build_package quick; install_linters; lint_rust; lint_scripts ;;
  *) usage >&2; exit 2 ;;
esac
