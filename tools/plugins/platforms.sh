# shellcheck shell=bash
# For tools/plugins/run and tools/godot/run: builds a platform's plug-ins, with every dependency from
# build/deps inside.

readonly GODOT_HEADER=$PWD/build/godot/gdextension_interface.h
readonly ADDON=build/godot/addons/playspace

# tool PLATFORM NAME
# The name of the compiler or another tool for that platform.
tool() {
  case $1:$2 in
    linux-x86_64:*) echo "$2" ;;
    linux-arm64:*) echo "aarch64-linux-gnu-$2" ;;
    windows-x86_64:gcc | windows-x86_64:g++) echo "x86_64-w64-mingw32-$2-posix" ;;
    windows-x86_64:*) echo "x86_64-w64-mingw32-$2" ;;
  esac
}

# build_for PLATFORM TARGET...
build_for() {
  local platform=$1 options=()
  shift
  case $platform in
    linux-arm64) options=(-DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64) ;;
    windows-x86_64)
      # MinGW's linker keeps unused code, so link-time optimisation has to drop it.
      options=(-DCMAKE_SYSTEM_{NAME=Windows,PROCESSOR=AMD64} -DPLAYSPACE_SEALED=OFF
        -DCMAKE_INTERPROCEDURAL_OPTIMIZATION=ON)
      ;;
  esac
  [[ ! -f $GODOT_HEADER ]] || options+=(-DPLAYSPACE_GODOT_HEADER="$GODOT_HEADER")
  cmake -S . -B "build/$platform" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=Release \
    -DPLAYSPACE_FROM_SOURCE=ON -DPLAYSPACE_SOURCES="$PWD/build/deps" \
    -DPLAYSPACE_TESTS=OFF -DPLAYSPACE_BENCHMARKS=OFF -DPLAYSPACE_OPENXR=OFF \
    -DPLAYSPACE_PRECOMPILE=ON -DPLAYSPACE_WERROR="${PLAYSPACE_WERROR:-OFF}" \
    -DCMAKE_C_COMPILER="$(tool "$platform" gcc)" -DCMAKE_CXX_COMPILER="$(tool "$platform" g++)" \
    "${options[@]}" >/dev/null
  cmake --build "build/$platform" --parallel "$(nproc)" --target "$@"
}

# library PLATFORM TARGET
# Where a shared library is in that platform's build.
library() {
  case $1:$2 in
    windows-*:playspace_c | windows-*:playspace_api_layer) echo "bin/$2.dll" ;;
    windows-*) echo "lib/$2.dll" ;;
    *) echo "lib/lib$2.so" ;;
  esac
}

# ship PLATFORM FILE FOLDER
# Copies a file of that platform's build into the folder, stripped.
ship() {
  mkdir -p "$3"
  "$(tool "$1" strip)" --strip-unneeded "build/$1/$2" -o "$3/${2##*/}"
}

# write_notices PLATFORM FOLDER
write_notices() {
  local file=$2/THIRD_PARTY_NOTICES.txt
  cp "build/$1/THIRD_PARTY_NOTICES.txt" "$file"
  printf '\n======== %s\n' "GCC's runtime libraries, under the GCC Runtime Library Exception 3.1" >>"$file"
  [[ $1 == windows-* ]] || return 0
  printf '\n======== mingw-w64 and winpthreads\n\n' >>"$file"
  cat /usr/share/doc/mingw-w64-common/copyright >>"$file"
}

# add_to_addon PLATFORM
# Brings the Godot add-on's scripts up to date, and gives it that platform's library.
add_to_addon() {
  build_for "$1" playspace_godot
  ship "$1" "$(library "$1" playspace_godot)" "$ADDON/bin/$1"
  write_notices "$1" "$ADDON/bin/$1"
  find "$ADDON" -maxdepth 1 -type f -delete
  cp src/bindings/godot/addon/* "$ADDON"
}
