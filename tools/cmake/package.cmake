# What `cmake --install` puts in place and CPack packs. No file names the prefix, so it can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# Installs a library, with a pkg-config file that requires the other arguments.
function(playspace_install_library target)
  install(TARGETS ${target} EXPORT playspace INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  string(REPLACE "_" "-" name ${target})
  list(JOIN ARGN " " requires)
  file(RELATIVE_PATH headers ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
  if(PLAYSPACE_SYSTEM_MESHOPT)
    set(more " -lmeshoptimizer") # It has no file for pkg-config.
  endif()
  configure_file(tools/cmake/playspace.pc.in ${name}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

set(modules absl_str_format absl_strings draco libzstd protobuf)
if(PLAYSPACE_SYSTEM_BULLET)
  list(APPEND modules bullet-float64)
endif()
# What is built from source is installed only inside the libraries that hide it.
if(PLAYSPACE_FROM_SOURCE)
  install(FILES ${PLAYSPACE_NOTICES} DESTINATION ${CMAKE_INSTALL_DATADIR}/playspace)
else()
  playspace_install_library(playspace_runtime ${modules})
  playspace_install_library(playspace ${modules} pugixml zlib)
  install(TARGETS playspace_command EXPORT playspace)
endif()
if(TARGET playspace_sealed)
  playspace_install_library(playspace_sealed)
endif()
install(TARGETS playspace_cli EXPORT playspace INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/playspace TYPE INCLUDE)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/playspace)
install(EXPORT playspace NAMESPACE playspace:: FILE playspace-targets.cmake DESTINATION ${package_dir})
write_basic_package_version_file(playspace-config-version.cmake COMPATIBILITY AnyNewerVersion)
configure_file(tools/cmake/playspace-config.cmake playspace-config.cmake @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/playspace-config.cmake tools/cmake/playspace_cases.cmake
  ${PROJECT_BINARY_DIR}/playspace-config-version.cmake DESTINATION ${package_dir})

# Inside another project, CPack's settings are that project's.
if(PROJECT_IS_TOP_LEVEL)
  if(WIN32)
    set(CPACK_GENERATOR ZIP)
  else()
    set(CPACK_GENERATOR TGZ)
  endif()
  set(CPACK_SYSTEM_NAME ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
  set(CPACK_SOURCE_IGNORE_FILES /\\.git /build/ /node_modules/)
  set(CPACK_VERBATIM_VARIABLES ON)
  include(CPack)
endif()
