cmake_minimum_required(VERSION 3.21)
project(tour LANGUAGES CXX)

find_package(souiller 2.0 REQUIRED)
add_executable(tour tour.cpp)
target_link_libraries(tour PRIVATE souiller::souiller)
