cmake_minimum_required(VERSION 3.21)
project(arcade LANGUAGES CXX)

find_package(souiller 2.0 REQUIRED)
add_executable(arcade arcade.cpp)
target_link_libraries(arcade PRIVATE souiller::souiller)
