cmake_minimum_required(VERSION 3.21)
project(own_game LANGUAGES CXX)

find_package(souiller 2.0 REQUIRED)
if(SKBUILD) # pip is building the Python package.
  find_package(Python REQUIRED COMPONENTS Interpreter Development.Module)
  find_package(pybind11 3.1 CONFIG REQUIRED)
  pybind11_add_module(_core task.cpp)
  target_link_libraries(_core PRIVATE souiller::python)
  install(TARGETS _core DESTINATION flood)
else()
  add_executable(own_game own_game.cpp)
  target_link_libraries(own_game PRIVATE souiller::souiller)
endif()
