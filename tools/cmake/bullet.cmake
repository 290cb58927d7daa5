# playspace_bullet: Bullet in double precision, from source with our flags where there is one.
if(NOT PLAYSPACE_BULLET_SOURCE AND EXISTS ${PROJECT_SOURCE_DIR}/build/deps/bullet/src)
  set(PLAYSPACE_BULLET_SOURCE ${PROJECT_SOURCE_DIR}/build/deps/bullet) # Left there by tools/dev.
endif()

add_library(playspace_bullet INTERFACE)
target_compile_definitions(playspace_bullet INTERFACE BT_USE_DOUBLE_PRECISION)

if(NOT PLAYSPACE_BULLET_SOURCE)
  message(WARNING
    "Using the system's Bullet, which was built with other flags and calls the C library's "
    "mathematics. The same bits on every machine are then not promised. Run tools/dev build, or "
    "set PLAYSPACE_BULLET_SOURCE.")
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(system_bullet REQUIRED IMPORTED_TARGET GLOBAL bullet-float64)
  target_link_libraries(playspace_bullet INTERFACE PkgConfig::system_bullet)
  set(PLAYSPACE_BULLET_OBJECTS "")
  set(PLAYSPACE_SYSTEM_BULLET ${system_bullet_LINK_LIBRARIES})
  return()
endif()

set(bullet_src ${PLAYSPACE_BULLET_SOURCE}/src)
if(NOT EXISTS ${bullet_src}/LinearMath/btScalar.h)
  message(FATAL_ERROR "PLAYSPACE_BULLET_SOURCE: there is no ${bullet_src}/LinearMath/btScalar.h")
endif()
target_include_directories(playspace_bullet SYSTEM INTERFACE ${bullet_src})

# Only the parts that we use.
add_library(playspace_bullet_objects OBJECT
  ${bullet_src}/BulletCollision/BroadphaseCollision/btDbvt.cpp
  ${bullet_src}/BulletCollision/CollisionShapes/btCollisionShape.cpp
  ${bullet_src}/BulletCollision/CollisionShapes/btConvexInternalShape.cpp
  ${bullet_src}/BulletCollision/CollisionShapes/btConvexShape.cpp
  ${bullet_src}/BulletCollision/CollisionShapes/btSphereShape.cpp
  ${bullet_src}/BulletCollision/NarrowPhaseCollision/btGjkEpa2.cpp
  ${bullet_src}/LinearMath/btAlignedAllocator.cpp
  ${bullet_src}/LinearMath/btConvexHullComputer.cpp)
set_target_properties(playspace_bullet_objects PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(playspace_bullet_objects PRIVATE playspace_bullet playspace_arithmetic)
target_include_directories(playspace_bullet_objects PRIVATE
  ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/include)
set(portable_libm ${PROJECT_SOURCE_DIR}/src/simulation/collision/portable_libm.h)
if(MSVC)
  target_compile_options(playspace_bullet_objects PRIVATE /w /FI${portable_libm})
else()
  # That sanitizer's checks of casts would need every one of Bullet's shapes to be linked in.
  target_compile_options(playspace_bullet_objects PRIVATE
    -w -fno-sanitize=vptr -include ${portable_libm})
endif()
set(PLAYSPACE_BULLET_OBJECTS $<TARGET_OBJECTS:playspace_bullet_objects>)
