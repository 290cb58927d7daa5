# shellcheck shell=bash
# For tools/dev: installs Debian packages, and fetches Bullet's source.

readonly BUILD_PACKAGES=(
  gcc g++ cmake ninja-build pkg-config xz-utils
  libabsl-dev libbenchmark-dev libbullet-dev libcli11-dev libeigen3-dev libgmock-dev libgtest-dev
  libjs-three libopenxr-dev libprotobuf-dev libpugixml-dev libtinygltf-dev libxxhash-dev libzstd-dev
  nlohmann-json3-dev protobuf-compiler zlib1g-dev
)
readonly TEST_PACKAGES=(mono-mcs mono-runtime openxr-layer-corevalidation)
readonly MATRIX_PACKAGES=(clang g++-aarch64-linux-gnu qemu-user g++-mingw-w64-x86-64-posix wine wine64)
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
  # A source that has nothing to do with us may fail. The install says if one of ours did.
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
  # Commands may run side by side, but apt may not.
  mkdir -p build
  { flock 9 && install_missing "$@" 9>&-; } 9>build/apt.lock
}

# What `tools/dev test` needs.
need_test_setup() {
  need_packages "${BUILD_PACKAGES[@]}" "${TEST_PACKAGES[@]}"
  need_bullet_source
}

# What every command needs, in one run of apt.
need_whole_setup() {
  local packages=(git "${MATRIX_PACKAGES[@]}" "${SANITIZE_PACKAGES[@]}" "${LINT_PACKAGES[@]}")
  command -v chromium >/dev/null || packages+=(chromium)
  command -v npm >/dev/null || packages+=(nodejs npm)
  need_packages "${BUILD_PACKAGES[@]}" "${TEST_PACKAGES[@]}" "${packages[@]}"
  need_bullet_source
}

# Uses a private list of sources, so it needs no root and leaves the system's list alone.
fetch_bullet_source() {
  local work=$1 release
  # shellcheck disable=SC1091  # It is the system's file.
  release=$(source /etc/os-release && echo "${VERSION_CODENAME:-}")
  mkdir -p "$work/lists/partial" "$work/cache" "$work/bullet"
  # shellcheck disable=SC2016  # These are apt's variables.
  apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
    "Release: $release" 'Created-By: Packages' | sort -u >"$work/sources.list"
  local options=(
    -qq -o "Dir::Etc::SourceList=$work/sources.list" -o Dir::Etc::SourceParts=/dev/null
    -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work/cache" -o "APT::Sandbox::User=$(id -un)"
  )
  apt-get "${options[@]}" update || true
  (cd "$work" && apt-get "${options[@]}" source --download-only bullet >/dev/null) &&
    tar -xf "$work"/bullet_*.orig.tar.* -C "$work/bullet" --strip-components=1 --no-same-owner
}

need_bullet_source() {
  local home=$PWD/build/deps/bullet work=$PWD/build/deps/fetch
  [[ ! -d $home/src ]] || return 0
  echo "Fetching the distribution's source package of Bullet into build/deps"
  rm -rf "$work"
  if command -v apt-get >/dev/null && fetch_bullet_source "$work"; then
    mv "$work/bullet" "$home"
  else
    echo "That failed, so the system's Bullet will be used." >&2
  fi
  rm -rf "$work"
}
