file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(longmaze_core STATIC ${sources})
target_link_libraries(longmaze_core PUBLIC fmt::fmt nlohmann_json::nlohmann_json
                                    PRIVATE Boost::headers hwy::hwy ZLIB::ZLIB ICU::uc pugixml::pugixml
                                            PkgConfig::cairo PkgConfig::zstd PkgConfig::zip PNG::PNG ${csv_library}
                                            ${netpbm_library})
# Netpbm's header defines common words as macros.
set_source_files_properties(formats/packed/pixels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_definitions(longmaze_core PUBLIC LONGMAZE_VERSION="${PROJECT_VERSION}")

# Configs and records are found relative to the binary, so that an installed tree can be moved.
set_source_files_properties(support/installed.cpp PROPERTIES
                            COMPILE_DEFINITIONS LONGMAZE_DATA_FOLDER="${CMAKE_INSTALL_DATADIR}/longmaze")
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${CMAKE_INSTALL_DATADIR}/longmaze)
foreach(folder configs records)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/${CMAKE_INSTALL_DATADIR}/longmaze/${folder} SYMBOLIC)
endforeach()

# Highway includes a kernel's file once for each instruction set, so those files compile alone.
file(GLOB kernels CONFIGURE_DEPENDS kernels/*_kernel.cpp)
set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# A layer waits for the one before it. Left alone, GCC chains a layer's ORs instead of doing two at once, and puts
# one flood's steps after another's instead of between them.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_BUILD_TYPE STREQUAL "Release")
  set_source_files_properties(${kernels} PROPERTIES COMPILE_OPTIONS
                              "--param=tree-reassoc-width=2;-fschedule-insns;-fsched-pressure")
endif()

include(${PROJECT_SOURCE_DIR}/cmake/embed_text.cmake)
embed_text(longmaze_core ${CMAKE_CURRENT_SOURCE_DIR}/pictures/page)
