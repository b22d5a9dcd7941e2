cmake_minimum_required(VERSION 3.21)
project(own_game LANGUAGES CXX)

find_package(souiller 2.0 REQUIRED)
add_executable(own_game own_game.cpp)
target_link_libraries(own_game PRIVATE souiller::souiller)
