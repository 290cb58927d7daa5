# playspace_arithmetic: the flags that determinism rests on, for our code and for Bullet's.
# They come after the user's own, so they win.
add_library(playspace_arithmetic INTERFACE)
if(MSVC)
  target_compile_options(playspace_arithmetic INTERFACE /fp:precise)
else()
  target_compile_options(playspace_arithmetic INTERFACE
    -fno-fast-math -ffp-contract=${PLAYSPACE_FP_CONTRACT} -fno-math-errno)
endif()

# playspace_flags: everything that our own code is compiled with.
add_library(playspace_flags INTERFACE)
target_link_libraries(playspace_flags INTERFACE playspace_arithmetic)
if(MSVC)
  target_compile_options(playspace_flags INTERFACE
    /W4 /permissive- /utf-8 /bigobj /Zc:preprocessor $<$<BOOL:${PLAYSPACE_WERROR}>:/WX>)
  target_compile_definitions(playspace_flags INTERFACE NOMINMAX _CRT_SECURE_NO_WARNINGS)
else()
  target_compile_options(playspace_flags INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wfloat-conversion -Wno-missing-field-initializers
    -fno-semantic-interposition $<$<BOOL:${PLAYSPACE_WERROR}>:-Werror>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12\\.")
  # GCC 12 raises both falsely: for "text" + std::string, and for Eigen's temporaries.
  target_compile_options(playspace_flags INTERFACE -Wno-restrict -Wno-dangling-pointer)
endif()
