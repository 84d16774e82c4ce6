find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS support/*.cpp core/*.cpp search/*.cpp apps/*.cpp)
add_executable(longmaze-tests ${sources})
target_link_libraries(longmaze-tests PRIVATE longmaze_search GTest::gmock_main PNG::PNG)
target_compile_definitions(longmaze-tests PRIVATE LONGMAZE_PROGRAM="$<TARGET_FILE:longmaze>"
                                                  LONGMAZE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# The tests' own code takes far longer to optimise than to run.
target_compile_options(longmaze-tests PRIVATE -Og)
add_dependencies(longmaze-tests longmaze)
gtest_discover_tests(longmaze-tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)

# The library's names must not meet those inside, so its test is a program of its own.
add_executable(longmaze-library-tests library/library_test.cpp)
target_link_libraries(longmaze-library-tests PRIVATE longmaze_library GTest::gmock_main)
gtest_discover_tests(longmaze-library-tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)

if(LONGMAZE_PYTHON)
  foreach(name module files docs)
    add_test(NAME python-${name} COMMAND ${LONGMAZE_INTERPRETER} ${CMAKE_CURRENT_SOURCE_DIR}/python/${name}_test.py)
    set_tests_properties(python-${name} PROPERTIES ENVIRONMENT PYTHONPATH=${PROJECT_BINARY_DIR}/python TIMEOUT 300)
  endforeach()
endif()

find_package(benchmark REQUIRED)
add_executable(longmaze-bench bench/score_bench.cpp bench/route_bench.cpp)
target_link_libraries(longmaze-bench PRIVATE longmaze_search benchmark::benchmark)

add_executable(longmaze-cliffs bench/cliffs.cpp bench/drawn_problems.cpp)
target_link_libraries(longmaze-cliffs PRIVATE longmaze_search Boost::program_options)
