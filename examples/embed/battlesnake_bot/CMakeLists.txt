cmake_minimum_required(VERSION 3.21)
project(battlesnake_bot LANGUAGES CXX)

find_package(souiller 2.0 REQUIRED)
find_package(nlohmann_json 3.9 REQUIRED)
add_executable(battlesnake_bot battlesnake_bot.cpp)
target_link_libraries(battlesnake_bot PRIVATE souiller::souiller nlohmann_json::nlohmann_json)

# Debian's cpp-httplib has no CMake package.
find_package(httplib CONFIG QUIET)
if(httplib_FOUND)
  target_link_libraries(battlesnake_bot PRIVATE httplib::httplib)
else()
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
  target_link_libraries(battlesnake_bot PRIVATE PkgConfig::httplib)
endif()
