#!/usr/bin/env bash
# Builds the simulation in several ways, and checks that all give the same hashes for seeded random
# play and for every replay in the checkout. Needs gcc and clang.
#
#   compare-builds.sh [CHIPMUNK_SOURCE]
#
# Given Chipmunk's source folder (`apt-get source chipmunk`), it also builds with that, here and for
# arm64. That needs gcc-aarch64-linux-gnu, qemu-user, libxxhash-dev:arm64 and libutf8proc-dev:arm64.
set -euo pipefail
source_folder=${1:+$(realpath "$1")}
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
runner=()

# compare COMPILER FLAGS [CMAKE_OPTION...]
compare() {
    rm -rf "$scratch/build"
    cmake -S . -B "$scratch/build" -DCMAKE_BUILD_TYPE=None -DCMAKE_C_COMPILER="$1" \
        -DCMAKE_C_FLAGS="$2" "${@:3}" >/dev/null
    cmake --build "$scratch/build" --parallel "$(nproc)" --target hashes >/dev/null
    "${runner[@]}" "$scratch/build/tests/bin/hashes" --machines levels docs tests/release \
        >"$scratch/hashes"
    [[ -e $scratch/first ]] || cp "$scratch/hashes" "$scratch/first"
    diff "$scratch/first" "$scratch/hashes"
    echo "$(wc -l <"$scratch/hashes") hashes agree: $1 $2${3:+, Chipmunk from source}"
}

for compiler in gcc clang; do
    for flags in -O0 -O3 "-O3 -march=native"; do compare $compiler "$flags"; done
done
if [[ $source_folder ]]; then
    compare gcc "-O3 -march=native" -DSNOWSTACK_CHIPMUNK_SOURCE="$source_folder"
    runner=(qemu-aarch64)
    compare aarch64-linux-gnu-gcc -O3 -DSNOWSTACK_CHIPMUNK_SOURCE="$source_folder" \
        -DCMAKE_SKIP_RPATH=ON -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
        -Dpkgcfg_lib_xxhash_xxhash=/usr/lib/aarch64-linux-gnu/libxxhash.so \
        -Dpkgcfg_lib_utf8proc_utf8proc=/usr/lib/aarch64-linux-gnu/libutf8proc.so
fi
