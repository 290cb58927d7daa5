# shellcheck shell=bash
# For tools/matrix/run: how each build of the runner is made, in $WORK/NAME, and how it is started.

readonly RUNNER=bin/playspace_matrix_runner
readonly ARM=(-DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64
  -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ -DCMAKE_EXE_LINKER_FLAGS=-static)

# shellcheck source=tools/wine.sh
source tools/wine.sh

# compile NAME TARGET CMAKE_ARGUMENT...
compile() {
  local name=$1 target=$2
  shift 2
  cmake -S . -B "$WORK/$name" -G Ninja --log-level=WARNING -DPLAYSPACE_SIMULATION_ONLY=ON \
    -DPLAYSPACE_PRECOMPILE=ON "$@" >/dev/null
  cmake --build "$WORK/$name" --parallel "$(nproc)" --target "$target" >"$WORK/$name.log" 2>&1 ||
    { cat "$WORK/$name.log" && false; }
}

# build NAME
build() {
  case $1 in
    clang-O0)
      # Unoptimised code takes little longer to compile with the sanitizers, so it has them too.
      compile "$1" all -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_BUILD_TYPE=None \
        -DCMAKE_CXX_FLAGS="-O0 -DNDEBUG -fsanitize=address,undefined -fno-sanitize-recover=all"
      ;;
    clang-native) compile "$1" all -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_CXX_FLAGS=-march=native ;;
    clang-libcxx)
      # libc++ is the standard library of Android and macOS.
      compile "$1" all -DCMAKE_CXX_COMPILER=clang++-16 -DCMAKE_CXX_FLAGS=-stdlib=libc++
      ;;
    aarch64) compile "$1" all "${ARM[@]}" ;;
    aarch64-fused)
      # The AArch64 build, with one layer's objects put ahead of those in its archive.
      compile "$1" playspace_simulation_math "${ARM[@]}" -DPLAYSPACE_FP_CONTRACT=fast -DPLAYSPACE_PRECOMPILE=OFF
      mkdir -p "$WORK/$1/bin"
      aarch64-linux-gnu-g++ -static -o "$WORK/$1/$RUNNER" \
        "$WORK"/aarch64/tools/CMakeFiles/playspace_matrix_runner.dir/matrix/*.o \
        "$WORK/$1"/src/simulation/CMakeFiles/playspace_simulation_math.dir/Unity/*.o "$WORK/aarch64/lib/libplayspace.a"
      ;;
    windows)
      compile "$1" all -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_EXE_LINKER_FLAGS=-static \
        -DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++-posix
      start_wine
      ;;
  esac
}

# replay NAME DUMP
replay() {
  case $1 in
    aarch64*) qemu-aarch64 "$WORK/$1/$RUNNER" "$2" ;;
    windows) wine "$WORK/$1/$RUNNER.exe" "$2" | tr -d '\r' ;;
    *) "$WORK/$1/$RUNNER" "$2" ;;
  esac
}
