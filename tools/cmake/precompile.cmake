# playspace_precompiled: the header that the layers share under PLAYSPACE_PRECOMPILE. It has none of
# our own, so that no change of ours remakes it.
set(PLAYSPACE_SLOW_HEADERS <Eigen/Core> <Eigen/Geometry> <fmt/format.h>
  <algorithm> <chrono> <filesystem> <functional> <map> <memory> <optional> <set> <span> <variant>)
if(PLAYSPACE_PRECOMPILE)
  file(CONFIGURE OUTPUT precompiled.cc CONTENT "")
  add_library(playspace_precompiled OBJECT ${PROJECT_BINARY_DIR}/precompiled.cc)
  target_link_libraries(playspace_precompiled PRIVATE playspace_flags playspace_eigen playspace_fmt)
  target_precompile_headers(playspace_precompiled PRIVATE ${PLAYSPACE_SLOW_HEADERS})
endif()
