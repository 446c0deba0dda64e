#!/bin/sh
# Builds page/frames.wasm from this crate. Run it when a test says that the two differ.
set -eu
cd "$(dirname "$0")"
target=wasm32-unknown-unknown workspace=$(cd ../.. && pwd)
[ -d "$(rustc --print target-libdir --target $target)" ] || rustup target add $target

# Panic messages name source files, and none may tell where the module was built.
flags="--remap-path-prefix=$workspace=. --remap-path-prefix=$(rustc --print sysroot)=rust"
for registry in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do
    flags="$flags --remap-path-prefix=$registry=crates"
done
RUSTFLAGS=$flags cargo rustc --lib --crate-type cdylib --target $target --profile module \
    --target-dir "$workspace/target"
cp "$workspace/target/$target/module/walkthrough.wasm" page/frames.wasm
chmod -x page/frames.wasm
