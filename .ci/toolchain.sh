# shellcheck shell=bash disable=SC2034
# Read by `install` and `run`: the toolchain that checks what the README promises.

oldest_rust=$(sed -n 's/^rust-version = "\(.*\)"$/\1/p' Cargo.toml)
: "${oldest_rust:?Cargo.toml must have a line such as rust-version = \"1.85\"}"
windows=x86_64-pc-windows-msvc
# Where that Rust goes if it comes from conda-forge.
conda_rust=$PWD/target/conda-rust-$oldest_rust
