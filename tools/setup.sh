# shellcheck shell=bash
# For tools/dev: installs Debian packages, and fetches the libraries' sources and latest builds.

readonly BUILD_PACKAGES=(
  gcc g++ cmake ninja-build pkg-config bzip2 xz-utils
  libabsl-dev libbenchmark-dev libbullet-dev libcli11-dev libdraco-dev libeigen3-dev libfmt-dev
  libgmock-dev libgtest-dev libjs-three libmeshoptimizer-dev libopenxr-dev libprotobuf-dev
  libpugixml-dev libtinygltf-dev libutfcpp-dev libxxhash-dev libzstd-dev nlohmann-json3-dev
  protobuf-compiler zlib1g-dev
)
readonly TEST_PACKAGES=(mono-mcs mono-runtime openxr-layer-corevalidation)
readonly MATRIX_PACKAGES=(
  clang libclang-rt-dev clang-16 libc++-16-dev libc++abi-16-dev
  g++-aarch64-linux-gnu qemu-user g++-mingw-w64-x86-64-posix wine wine64
)
readonly PLUGIN_PACKAGES=(
  g++-aarch64-linux-gnu qemu-user g++-mingw-w64-x86-64-posix wine wine64 mono-mcs mono-runtime
)
# Each folder of build/deps, and the source package that fills it. Every build compiles the first
# list in, and the second is for PLAYSPACE_SOURCES.
readonly COMPILED_IN=(bullet:bullet meshoptimizer:meshoptimizer)
readonly SOURCE_PACKAGES=(
  abseil:abseil cli11:cli11 draco:draco eigen:eigen3 fmt:fmtlib json:nlohmann-json3
  protobuf:protobuf pugixml:pugixml tinygltf:tinygltf xxhash:xxhash zlib:zlib zstd:libzstd
)
# For Khronos's OpenXR loader, which Debian has not built for Windows.
# shellcheck disable=SC2034 # For tools/dev.
readonly LOADER_SOURCES=(openxr:openxr-sdk-source jsoncpp:libjsoncpp)
readonly LOADER_PACKAGES=(python3 python3-jinja2)
readonly FIREFOX_PACKAGES=(firefox-esr xvfb xauth libegl1 libgl1 libgl1-mesa-dri)
readonly SANITIZE_PACKAGES=(clang libclang-rt-dev)
readonly LINT_PACKAGES=(clang clang-format clang-tidy shellcheck)

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

missing_packages() {
  local package
  for package in "$@"; do
    dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
      echo "$package"
  done
}

install_missing() {
  local missing
  mapfile -t missing < <(missing_packages "$@" | sort -u)
  ((${#missing[@]} > 0)) || return 0
  echo "Installing: ${missing[*]}"
  # An unrelated apt source may fail to update. If one that we need did, the install fails.
  as_root apt-get update -qq || true
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    "${missing[@]}" >/dev/null
}

need_packages() {
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian, so nothing is installed. The build needs what Debian calls: $*" >&2
    return
  fi
  [[ -n $(missing_packages "$@") ]] || return 0
  # Several tools/dev commands may run at once, but only one apt can.
  mkdir -p build
  { flock 9 && install_missing "$@" 9>&-; } 9>build/apt.lock
}

# What `tools/dev test` needs.
need_test_setup() {
  need_packages "${BUILD_PACKAGES[@]}" "${TEST_PACKAGES[@]}"
  need_compiled_in_sources
}

# What every command needs, in one run of apt.
need_whole_setup() {
  local packages=(git debootstrap "${SANITIZE_PACKAGES[@]}" "${LINT_PACKAGES[@]}")
  packages+=("${MATRIX_PACKAGES[@]}" "${PLUGIN_PACKAGES[@]}" "${FIREFOX_PACKAGES[@]}")
  packages+=("${LOADER_PACKAGES[@]}")
  command -v chromium >/dev/null || packages+=(chromium)
  command -v npm >/dev/null || packages+=(nodejs npm)
  need_packages "${BUILD_PACKAGES[@]}" "${TEST_PACKAGES[@]}" "${packages[@]}"
  need_compiled_in_sources
}

# fetch_sources WORK_FOLDER FOLDER:PACKAGE...
# Unpacks each source package as build/deps/FOLDER. It uses a private list of sources, so it needs no
# root and leaves the system's list alone.
fetch_sources() {
  local work=$1 release entry
  shift
  # shellcheck disable=SC1091  # It is the system's file.
  release=$(source /etc/os-release && echo "${VERSION_CODENAME:-}")
  mkdir -p "$work/lists/partial" "$work/cache"
  # shellcheck disable=SC2016  # These are apt's variables.
  apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
    "Release: $release" 'Created-By: Packages' | sort -u >"$work/sources.list"
  local options=(
    -qq -o "Dir::Etc::SourceList=$work/sources.list" -o Dir::Etc::SourceParts=/dev/null
    -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work/cache" -o "APT::Sandbox::User=$(id -un)"
  )
  apt-get "${options[@]}" update || true
  for entry; do
    mkdir "$work/unpacked"
    (cd "$work" && apt-get "${options[@]}" source --download-only "${entry#*:}" >/dev/null) || return
    # Only a failed download is a reason to skip a check.
    tar -xf "$work/${entry#*:}"_*.orig.tar.*[z2] -C "$work/unpacked" --strip-components=1 \
      --no-same-owner && mv "$work/unpacked" "build/deps/${entry%:*}" || exit
  done
}

# need_sources FOLDER:PACKAGE...
# Fails if one cannot be downloaded.
need_sources() {
  local entry missing=() work status=0
  for entry; do [[ -d build/deps/${entry%:*} ]] || missing+=("$entry"); done
  ((${#missing[@]} > 0)) || return 0
  command -v apt-get >/dev/null || return
  echo "Fetching the distribution's source packages into build/deps: ${missing[*]#*:}"
  mkdir -p build/deps
  work=$(mktemp -d "$PWD/build/deps/fetch.XXXXXX")
  fetch_sources "$work" "${missing[@]}" || status=$?
  rm -rf "$work"
  return "$status"
}

need_compiled_in_sources() {
  need_sources "${COMPILED_IN[@]}" || echo "That failed, so the system's libraries will be used." >&2
}

# Fills build/deps for PLAYSPACE_SOURCES. three.js and utfcpp come from their binary packages, which
# hold the built script and the headers that we use.
need_all_sources() {
  need_sources "${COMPILED_IN[@]}" "${SOURCE_PACKAGES[@]}" || return
  install -DCm 644 /usr/share/javascript/three/build/three.min.js -t build/deps/three/build &&
    install -DCm 644 /usr/share/doc/libjs-three/copyright build/deps/three/LICENSE &&
    install -DCm 644 /usr/share/doc/libutfcpp-dev/copyright build/deps/utfcpp/LICENSE &&
    cp -rpTL /usr/include/utf8cpp build/deps/utfcpp/source
}

# Gets Godot and Monado, and has Godot write the header for its extensions. Fails if they cannot be
# downloaded.
need_godot() {
  mkdir -p build/godot
  command -v monado-service >/dev/null || need_packages debootstrap
  flock build/godot/lock tools/godot/godot --install || return
  [[ -f build/godot/gdextension_interface.h ]] ||
    (cd build/godot && ../../tools/godot/godot --headless --quiet --dump-gdextension-interface) || exit
}

# conda_create FOLDER PACKAGE_OR_MICROMAMBA_ARGUMENT...
conda_create() {
  micromamba create --yes --quiet --root-prefix "$PWD/build/deps/mamba" --prefix "$1" \
    --override-channels --channel conda-forge "${@:2}"
}

# Fails if Jolt is not there and cannot be fetched.
need_jolt() {
  [[ -d build/deps/jolt/lib/cmake/Jolt ]] ||
    { command -v micromamba >/dev/null && conda_create "$PWD/build/deps/jolt" jolt-physics=5.5; }
}
