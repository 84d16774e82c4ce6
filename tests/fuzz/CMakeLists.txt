# One libFuzzer program for each reader. docs/formats.md shows how to build and run them.
if(NOT CMAKE_CXX_COMPILER_ID MATCHES Clang)
  message(FATAL_ERROR "The fuzz targets need Clang: configure with -DCMAKE_CXX_COMPILER=clang++")
endif()

set(checks -fsanitize=address,undefined -fno-sanitize-recover=all)
target_compile_options(longmaze_core PUBLIC ${checks} -fsanitize=fuzzer-no-link -D_GLIBCXX_ASSERTIONS)
target_link_options(longmaze_core PUBLIC ${checks})

add_library(longmaze_fuzz_readers OBJECT readers.cpp search_readers.cpp)
target_link_libraries(longmaze_fuzz_readers PUBLIC longmaze_search)
add_custom_target(fuzzers)
foreach(reader text sheet moving_ai tiled picture npy workbook graph board document config suite run)
  add_executable(fuzz-${reader} main.cpp)
  target_compile_definitions(fuzz-${reader} PRIVATE FUZZED_READER=fuzz_${reader})
  target_link_libraries(fuzz-${reader} PRIVATE longmaze_fuzz_readers)
  target_link_options(fuzz-${reader} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz-${reader})
endforeach()
