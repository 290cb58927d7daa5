# What `cmake --install` puts in place.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/playspace)
install(TARGETS playspace playspace_cli EXPORT playspace INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/playspace TYPE INCLUDE)
install(EXPORT playspace NAMESPACE playspace:: FILE playspace-targets.cmake DESTINATION ${package_dir})
write_basic_package_version_file(playspace-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES tools/cmake/playspace-config.cmake tools/cmake/playspace_cases.cmake
  ${PROJECT_BINARY_DIR}/playspace-config-version.cmake DESTINATION ${package_dir})
