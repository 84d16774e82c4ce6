file(GLOB_RECURSE sources CONFIGURE_DEPENDS cli/*.cpp commands/*.cpp)
add_library(longmaze_commands STATIC ${sources})
target_link_libraries(longmaze_commands PUBLIC longmaze_core PRIVATE Boost::program_options)

add_executable(longmaze main.cpp)
target_link_libraries(longmaze PRIVATE longmaze_commands)
