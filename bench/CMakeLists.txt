find_package(benchmark REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(stock_bullet REQUIRED IMPORTED_TARGET bullet)

# Two executables, because the stock Bullet and ours have the same symbols. This one has none of our
# library in it: it reads the level and the path from a file that the other writes.
add_executable(playspace_bench_bullet bullet_controller.cc)
target_include_directories(playspace_bench_bullet PRIVATE
  ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/include)
target_sources(playspace_bench_bullet PRIVATE ${PROJECT_SOURCE_DIR}/src/simulation/reflect/flat.cc)
target_link_libraries(playspace_bench_bullet PRIVATE
  playspace_flags playspace_fmt playspace_xxhash PkgConfig::stock_bullet benchmark::benchmark)

add_executable(playspace_bench walk.cc)
target_compile_definitions(playspace_bench PRIVATE
  PLAYSPACE_BENCH_BULLET="$<TARGET_FILE:playspace_bench_bullet>")
target_link_libraries(playspace_bench PRIVATE
  playspace playspace_internal benchmark::benchmark absl::str_format)
add_dependencies(playspace_bench playspace_bench_bullet)

add_executable(playspace_bench_world stacks.cc scale.cc showcase.cc)
set_target_properties(playspace_bench_world PROPERTIES UNITY_BUILD ON)
target_compile_definitions(playspace_bench_world PRIVATE PLAYSPACE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(playspace_bench_world PRIVATE playspace playspace_flags benchmark::benchmark_main)

add_executable(playspace_bench_harness harness.cc)
target_link_libraries(playspace_bench_harness PRIVATE playspace playspace_internal ${PLAYSPACE_ZSTD})

# Rigid bodies, beside two peers that are programs of their own. Jolt is there if tools/dev bench
# has fetched it; it needs the newer C++ runtime that is installed beside it.
add_executable(playspace_bench_bodies bodies.cc)
target_link_libraries(playspace_bench_bodies PRIVATE playspace playspace_flags playspace_fmt)
add_executable(playspace_bench_bodies_bullet bodies_bullet.cc)
target_link_libraries(playspace_bench_bodies_bullet PRIVATE playspace_flags PkgConfig::stock_bullet)
add_dependencies(playspace_bench_bodies playspace_bench_bodies_bullet)
set(jolt_program "")
set(jolt_prefix ${PROJECT_SOURCE_DIR}/build/deps/jolt)
if(EXISTS ${jolt_prefix}/lib/cmake/Jolt AND CMAKE_BUILD_TYPE STREQUAL Release)
  find_package(Jolt REQUIRED PATHS ${jolt_prefix} NO_DEFAULT_PATH)
  add_executable(playspace_bench_bodies_jolt bodies_jolt.cc)
  target_compile_features(playspace_bench_bodies_jolt PRIVATE cxx_std_20)
  # The package is a Distribution build, but its CMake file goes by the kind of ours.
  target_compile_options(playspace_bench_bodies_jolt PRIVATE
    -UJPH_PROFILE_ENABLED -UJPH_DEBUG_RENDERER)
  target_link_directories(playspace_bench_bodies_jolt PRIVATE ${jolt_prefix}/lib)
  target_link_libraries(playspace_bench_bodies_jolt PRIVATE Jolt::Jolt)
  add_dependencies(playspace_bench_bodies playspace_bench_bodies_jolt)
  set(jolt_program $<TARGET_FILE:playspace_bench_bodies_jolt>)
endif()
target_compile_definitions(playspace_bench_bodies PRIVATE PLAYSPACE_BENCH_JOLT="${jolt_program}"
  PLAYSPACE_BENCH_BULLET="$<TARGET_FILE:playspace_bench_bodies_bullet>")
