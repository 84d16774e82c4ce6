file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(longmaze_search STATIC ${sources})
target_link_libraries(longmaze_search PUBLIC longmaze_core PRIVATE TBB::tbb Boost::headers hwy::hwy ZLIB::ZLIB)
set_source_files_properties(exact/min_plus_kernel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
