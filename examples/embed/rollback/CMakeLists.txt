cmake_minimum_required(VERSION 3.21)
project(rollback LANGUAGES CXX)

find_package(souiller 2.0 REQUIRED)
find_package(SDL2 CONFIG REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(enet REQUIRED IMPORTED_TARGET libenet)

add_executable(rollback rollback.cpp)
target_link_libraries(rollback PRIVATE souiller::souiller SDL2::SDL2 PkgConfig::enet)
