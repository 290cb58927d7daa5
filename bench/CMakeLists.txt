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
