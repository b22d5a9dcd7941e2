cmake_minimum_required(VERSION 3.21)
project(rollback LANGUAGES CXX)

find_package(souiller 2.0 REQUIRED)
add_executable(rollback rollback.cpp)
target_link_libraries(rollback PRIVATE souiller::souiller)
