# Under PLAYSPACE_FROM_SOURCE: finds or downloads the source of every dependency, and gathers their
# licences into the file PLAYSPACE_NOTICES.
include(FetchContent)
if(POLICY CMP0135)
  cmake_policy(SET CMP0135 NEW)
endif()

set(PLAYSPACE_NOTICES ${PROJECT_BINARY_DIR}/THIRD_PARTY_NOTICES.txt)
set(notices "Playspace's binaries contain parts of the following software.\n")

function(playspace_add_notice name folder licence home)
  if(NOT EXISTS ${folder}/${licence})
    message(FATAL_ERROR "${folder} is not the source of ${name}: it has no ${licence}")
  endif()
  file(READ ${folder}/${licence} text)
  set(notices "${notices}\n======== ${name}, whose source is at ${home}\n\n${text}" PARENT_SCOPE)
endfunction()

# playspace_source(NAME LICENCE_FILE HOME ARCHIVE SHA256)
#
# Sets NAME_source to PLAYSPACE_SOURCES/NAME or, if that option is empty, to the unpacked archive.
function(playspace_source name licence home archive sha256)
  if(PLAYSPACE_SOURCES)
    set(folder ${PLAYSPACE_SOURCES}/${name})
  else()
    # A subfolder that is not there keeps FetchContent from running the project's own CMake.
    FetchContent_Declare(playspace_${name} URL ${home}/${archive} URL_HASH SHA256=${sha256}
      SOURCE_SUBDIR none)
    FetchContent_MakeAvailable(playspace_${name})
    FetchContent_GetProperties(playspace_${name} SOURCE_DIR folder)
  endif()
  playspace_add_notice(${name} ${folder} ${licence} ${home})
  set(notices "${notices}" PARENT_SCOPE)
  set(${name}_source ${folder} PARENT_SCOPE)
endfunction()

playspace_source(abseil LICENSE https://github.com/abseil/abseil-cpp
  archive/refs/tags/20220623.1.tar.gz
  91ac87d30cc6d79f9ab974c51874a704de9c2647c40f6932597329a282217ba8)
playspace_source(bullet LICENSE.txt https://github.com/bulletphysics/bullet3
  archive/3.24.tar.gz
  6b1e987d6f8156fa8a6468652f4eaad17b3e11252c9870359e5bca693e35780b)
playspace_source(cli11 LICENSE https://github.com/CLIUtils/CLI11
  archive/v2.1.2.tar.gz
  26291377e892ba0e5b4972cdfd4a2ab3bf53af8dac1f4ea8fe0d1376b625c8cb)
playspace_source(draco LICENSE https://github.com/google/draco
  archive/refs/tags/1.5.6.tar.gz
  0280888e5b8e4c4fb93bf40e65e4e8a1ba316a0456f308164fb5c2b2b0c282d6)
playspace_source(eigen COPYING.MPL2 https://gitlab.com/libeigen/eigen
  -/archive/3.4.0/eigen-3.4.0.tar.bz2
  b4c198460eba6f28d34894e3a5710998818515104d6e74e5cc331ce31e46e626)
playspace_source(fmt LICENSE.rst https://github.com/fmtlib/fmt
  archive/9.1.0.tar.gz
  5dea48d1fcddc3ec571ce2058e13910a0d4a6bab4cc09a809d8b1dd1c88ae6f2)
playspace_source(json LICENSE.MIT https://github.com/nlohmann/json
  archive/refs/tags/v3.11.2.tar.gz
  d69f9deb6a75e2580465c6c4c5111b89c4dc2fa94e3a85fcd2ffcd9a143d9273)
playspace_source(meshoptimizer LICENSE.md https://github.com/zeux/meshoptimizer
  archive/refs/tags/v1.0.1.tar.gz
  9579624541e27e1cd01379c87e1295407e72c49e4b5b3e2f948393f3b68258ac)
playspace_source(protobuf LICENSE https://github.com/protocolbuffers/protobuf
  archive/refs/tags/v3.21.12.tar.gz
  930c2c3b5ecc6c9c12615cf5ad93f1cd6e12d0aba862b572e076259970ac3a53)
playspace_source(pugixml LICENSE.md https://github.com/zeux/pugixml
  archive/refs/tags/v1.13.tar.gz
  5c5ad5d7caeb791420408042a7d88c2c6180781bf218feca259fd9d840a888e1)
playspace_source(tinygltf LICENSE https://github.com/syoyo/tinygltf
  archive/v2.9.7.tar.gz
  bf92fe53b86302f9415e77504ecd81a58659292ed04dffec873f5c71665046a0)
playspace_source(utfcpp LICENSE https://github.com/nemtrif/utfcpp
  archive/refs/tags/v3.2.5.tar.gz
  14fd1b3c466814cb4c40771b7f207b61d2c7a0aa6a5e620ca05c00df27f25afd)
playspace_source(xxhash LICENSE https://github.com/Cyan4973/xxHash
  archive/refs/tags/v0.8.1.tar.gz
  3bb6b7d6f30c591dd65aaaff1c8b7a5b94d81687998ca9400082c739a690436c)
playspace_source(zlib LICENSE https://github.com/madler/zlib
  releases/download/v1.2.13/zlib-1.2.13.tar.gz
  b3a24de97a8fdbc835b9833169501030b8977031bcb54b3b3ac13740f846ab30)

# The archive of three.js is mostly examples, so only the two files that we need are fetched.
set(three_source ${PLAYSPACE_SOURCES}/three)
if(NOT PLAYSPACE_SOURCES)
  set(three_source ${PROJECT_BINARY_DIR}/three)
  set(release https://cdn.jsdelivr.net/npm/three@0.111.0)
  file(DOWNLOAD ${release}/build/three.min.js ${three_source}/build/three.min.js
    EXPECTED_HASH SHA256=cd0bb6c699acc574c48ded9499338e69d00c4029bae6512b669b5db74dd8fea6)
  file(DOWNLOAD ${release}/LICENSE ${three_source}/LICENSE
    EXPECTED_HASH SHA256=90f3af9ebfaf34f642b05f3baeeca2c5547d1b8ba6872803990c26804f4067b1)
endif()
playspace_add_notice(three ${three_source} LICENSE https://github.com/mrdoob/three.js)
playspace_source(zstd LICENSE https://github.com/facebook/zstd
  releases/download/v1.5.4/zstd-1.5.4.tar.gz
  0f470992aedad543126d06efab344dc5f3e171893810455787d38347343a4424)

file(WRITE ${PLAYSPACE_NOTICES} "${notices}")
