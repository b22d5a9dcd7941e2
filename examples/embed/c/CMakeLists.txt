cmake_minimum_required(VERSION 3.21)
project(c LANGUAGES C)

find_package(souiller 2.0 REQUIRED)
add_executable(c main.c)
set_target_properties(c PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_link_libraries(c PRIVATE souiller::souiller)
