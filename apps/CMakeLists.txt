file(GLOB_RECURSE sources CONFIGURE_DEPENDS cli/*.cpp commands/*.cpp serve/*.cpp)
add_library(longmaze_commands STATIC ${sources})
target_link_libraries(longmaze_commands PUBLIC longmaze_search PRIVATE Boost::program_options PkgConfig::httplib)

include(${PROJECT_SOURCE_DIR}/cmake/embed_text.cmake)
embed_text(longmaze_commands ${CMAKE_CURRENT_SOURCE_DIR}/serve/page)

add_executable(longmaze main.cpp)
target_link_libraries(longmaze PRIVATE longmaze_commands)
install(TARGETS longmaze)

set(MPI_CXX_SKIP_MPICXX ON)
find_package(MPI QUIET COMPONENTS CXX)
if(MPI_CXX_FOUND)
  add_executable(longmaze-mpi mpi/main.cpp)
  target_link_libraries(longmaze-mpi PRIVATE longmaze_commands MPI::MPI_CXX)
  install(TARGETS longmaze-mpi COMPONENT mpi)
endif()
