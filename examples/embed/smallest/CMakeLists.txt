cmake_minimum_required(VERSION 3.21)
project(smallest LANGUAGES CXX)

find_package(souiller 2.0 REQUIRED)
add_executable(smallest smallest.cpp)
target_link_libraries(smallest PRIVATE souiller::souiller)
