find_package(benchmark REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(stock_bullet REQUIRED IMPORTED_TARGET bullet)

# Each peer is a program of its own, with none of our library in it, because the stock Bullet and
# ours have the same symbols. Jolt is there if tools/dev bench has fetched it.
set(jolt_prefix ${PROJECT_SOURCE_DIR}/build/deps/jolt)
if(EXISTS ${jolt_prefix}/lib/cmake/Jolt AND CMAKE_BUILD_TYPE STREQUAL Release)
  find_package(Jolt REQUIRED PATHS ${jolt_prefix} NO_DEFAULT_PATH)
endif()

# Adds the programs BENCH_bullet and BENCH_jolt, which link the libraries that follow, and tells
# BENCH where they are.
function(playspace_add_peers bench bullet_source jolt_source)
  add_executable(${bench}_bullet ${bullet_source})
  target_link_libraries(${bench}_bullet PRIVATE PkgConfig::stock_bullet ${ARGN})
  add_dependencies(${bench} ${bench}_bullet)
  set(jolt_program "")
  if(Jolt_FOUND)
    add_executable(${bench}_jolt ${jolt_source})
    target_compile_features(${bench}_jolt PRIVATE cxx_std_20)
    # The package is a Distribution build, but its CMake file goes by the kind of ours.
    target_compile_options(${bench}_jolt PRIVATE -UJPH_PROFILE_ENABLED -UJPH_DEBUG_RENDERER)
    # It needs the newer C++ runtime that is installed beside it.
    target_link_directories(${bench}_jolt PRIVATE ${jolt_prefix}/lib)
    target_link_libraries(${bench}_jolt PRIVATE Jolt::Jolt ${ARGN})
    add_dependencies(${bench} ${bench}_jolt)
    set(jolt_program $<TARGET_FILE:${bench}_jolt>)
  endif()
  target_link_libraries(${bench}_bullet PRIVATE playspace_flags)
  target_compile_definitions(${bench} PRIVATE PLAYSPACE_BENCH_JOLT="${jolt_program}"
    PLAYSPACE_BENCH_BULLET="$<TARGET_FILE:${bench}_bullet>")
endfunction()

# What a peer needs to read the level and the path from the file that playspace_bench writes.
add_library(playspace_bench_course STATIC ${PROJECT_SOURCE_DIR}/src/simulation/reflect/flat.cc)
target_include_directories(playspace_bench_course PUBLIC
  ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(playspace_bench_course
  PUBLIC benchmark::benchmark PRIVATE playspace_flags playspace_fmt playspace_xxhash)

add_executable(playspace_bench walk.cc)
target_link_libraries(playspace_bench PRIVATE
  playspace playspace_internal benchmark::benchmark absl::str_format)
playspace_add_peers(playspace_bench bullet_controller.cc jolt_controller.cc playspace_bench_course)

add_executable(playspace_bench_world stacks.cc scale.cc showcase.cc)
set_target_properties(playspace_bench_world PROPERTIES UNITY_BUILD ON)
target_compile_definitions(playspace_bench_world PRIVATE PLAYSPACE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(playspace_bench_world PRIVATE playspace playspace_flags benchmark::benchmark_main)

add_executable(playspace_bench_harness harness.cc)
target_link_libraries(playspace_bench_harness PRIVATE playspace playspace_internal ${PLAYSPACE_ZSTD})

add_executable(playspace_bench_bodies bodies.cc)
target_link_libraries(playspace_bench_bodies PRIVATE playspace playspace_flags playspace_fmt)
playspace_add_peers(playspace_bench_bodies bodies_bullet.cc bodies_jolt.cc)
