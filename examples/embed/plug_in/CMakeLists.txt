cmake_minimum_required(VERSION 3.21)
project(plug_in LANGUAGES CXX)

find_package(souiller 2.0 REQUIRED)
add_executable(plug_in plug_in.cpp)
target_link_libraries(plug_in PRIVATE souiller::souiller)
