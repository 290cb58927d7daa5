# The worst host that we can think of: it has its own copies of our dependencies, Bullet in single
# precision among them, and flags that change arithmetic.
cmake_minimum_required(VERSION 3.21)
project(engine CXX)

find_package(playspace REQUIRED COMPONENTS sealed)
if(TARGET protobuf::libprotobuf)
  message(FATAL_ERROR "The sealed archive should need no other package.")
endif()

set(Protobuf_USE_STATIC_LIBS ON)
find_package(Protobuf REQUIRED)
find_package(absl REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(bullet REQUIRED IMPORTED_TARGET bullet)

add_library(engine_code OBJECT engine.cc)
target_compile_features(engine_code PRIVATE cxx_std_20)
target_compile_options(engine_code PRIVATE -O2 -ffast-math -march=native)
target_include_directories(engine_code PRIVATE
  $<TARGET_PROPERTY:playspace::sealed,INTERFACE_INCLUDE_DIRECTORIES>)
target_link_libraries(engine_code PUBLIC PkgConfig::bullet protobuf::libprotobuf absl::strings)
target_link_options(engine_code PUBLIC -ffast-math) # The process then flushes denormals to zero.

add_executable(engine)
target_link_libraries(engine PRIVATE engine_code playspace::sealed)

# The control: the same code with the ordinary archive has to go wrong.
find_package(playspace REQUIRED)
add_executable(engine_unsealed)
target_link_libraries(engine_unsealed PRIVATE engine_code playspace::playspace)
