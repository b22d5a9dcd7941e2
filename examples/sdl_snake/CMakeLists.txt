cmake_minimum_required(VERSION 3.21)
project(sdl_snake LANGUAGES CXX)

if(NOT TARGET souiller::souiller)  # It is there already when this is built as part of Souiller.
  find_package(souiller 2.0 REQUIRED)
endif()
find_package(SDL2 CONFIG REQUIRED)

add_executable(sdl_snake sdl_snake.cpp)
target_link_libraries(sdl_snake PRIVATE souiller::souiller SDL2::SDL2)
