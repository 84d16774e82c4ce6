cmake_minimum_required(VERSION 3.25)
project(longmaze VERSION 1.0.0 DESCRIPTION "An optimizer for the longest possible maze" LANGUAGES CXX)

option(LONGMAZE_TESTS "Build the tests and benchmarks" ON)
option(LONGMAZE_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Fused multiply-adds round differently from CPU to CPU, which would change seeded runs.
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers -Wno-restrict -ffp-contract=off
                    -fno-semantic-interposition -fopenmp-simd $<$<BOOL:${LONGMAZE_WERROR}>:-Werror>)
include_directories(${PROJECT_SOURCE_DIR})

include(GNUInstallDirs)
find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)
find_package(fmt REQUIRED)
find_package(hwy REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PNG REQUIRED)
find_package(TBB REQUIRED)
find_package(ZLIB REQUIRED)

add_subdirectory(core)
add_subdirectory(search)
add_subdirectory(apps)
if(LONGMAZE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
