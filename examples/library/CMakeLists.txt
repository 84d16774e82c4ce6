cmake_minimum_required(VERSION 3.16)
project(longmaze_example LANGUAGES CXX)

find_package(longmaze 2.0 REQUIRED)
add_executable(example main.cpp)
target_link_libraries(example PRIVATE longmaze::longmaze)
