# A shared library that hides everything but its one header, so that its users need none of our dependencies.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(longmaze_library SHARED ${sources})
set_target_properties(longmaze_library PROPERTIES OUTPUT_NAME longmaze EXPORT_NAME longmaze)
target_include_directories(longmaze_library PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                                                   $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(longmaze_library INTERFACE cxx_std_17)
target_link_libraries(longmaze_library PRIVATE longmaze_search)
target_link_options(longmaze_library PRIVATE LINKER:--exclude-libs,ALL)

# A wheel holds no links, and so one file without a version.
if(NOT SKBUILD)
  set_target_properties(longmaze_library PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
endif()

include(CMakePackageConfigHelpers)
write_basic_package_version_file(longmaze-config-version.cmake COMPATIBILITY SameMajorVersion)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/longmaze)
install(TARGETS longmaze_library EXPORT longmaze)
install(DIRECTORY include/ TYPE INCLUDE)
install(EXPORT longmaze NAMESPACE longmaze:: FILE longmaze-config.cmake DESTINATION ${package_folder})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/longmaze-config-version.cmake DESTINATION ${package_folder})
