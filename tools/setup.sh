# shellcheck shell=bash
# For tools/dev: installs Debian packages, and fetches Bullet's source.

# shellcheck disable=SC2034  # tools/dev uses it.
readonly BUILD_PACKAGES=(
  g++ cmake ninja-build pkg-config xz-utils
  libabsl-dev libbenchmark-dev libbullet-dev libcli11-dev libeigen3-dev libgmock-dev libgtest-dev
  libjs-three libprotobuf-dev libpugixml-dev libtinygltf-dev libxxhash-dev libzstd-dev
  nlohmann-json3-dev protobuf-compiler zlib1g-dev
)

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

need_packages() {
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian, so nothing is installed. The build needs what Debian calls: $*" >&2
    return
  fi
  local package missing=()
  for package in "$@"; do
    dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  echo "Installing: ${missing[*]}"
  # A source that has nothing to do with us may fail. The install says if one of ours did.
  as_root apt-get update -qq || true
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    "${missing[@]}" >/dev/null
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
