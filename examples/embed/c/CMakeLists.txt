cmake_minimum_required(VERSION 3.21)
# CXX too, so that CMake links the C++ runtime that the library needs.
project(c LANGUAGES C CXX)

find_package(souiller 2.0 REQUIRED)
add_executable(c main.c)
set_target_properties(c PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_link_libraries(c PRIVATE souiller::souiller)
