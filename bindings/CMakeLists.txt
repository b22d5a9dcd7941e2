find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m pybind11 --cmakedir
                OUTPUT_VARIABLE pybind11_hint OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
find_package(pybind11 3.1 CONFIG REQUIRED HINTS ${pybind11_hint})

pybind11_add_module(_core MODULE NO_EXTRAS
  src/arena/arguments.cpp
  src/arena/batch.cpp
  src/arena/battlesnake.cpp
  src/arena/game.cpp
  src/arena/pilots.cpp
  src/arena/position.cpp
  src/arena/rules.cpp
  src/arena/snakes.cpp
  src/arena/states.cpp
  src/module.cpp
  src/snake/arguments.cpp
  src/snake/batch.cpp
  src/snake/batch_arguments.cpp
  src/snake/game.cpp
  src/snake/levels.cpp
  src/snake/placement_tools.cpp
  src/snake/position.cpp
  src/snake/rules.cpp
  src/snake/states.cpp
  src/snake/pilots.cpp
  src/snake/views.cpp
  src/support/arrays.cpp
  src/support/batch_arguments.cpp
  src/support/convert.cpp
  src/support/frame_stack.cpp
  src/support/generators.cpp
  src/support/help.cpp
  src/support/native_placement.cpp
  src/support/random.cpp
  src/support/states.cpp
  src/tiles/arguments.cpp
  src/tiles/batch.cpp
  src/tiles/game.cpp
  src/tiles/layout.cpp
  src/tiles/solver.cpp
  src/tiles/state.cpp
  src/tiles/states.cpp
  src/tiles/views.cpp)

# The stubs are the one source of the module's docstrings.
file(GLOB stubs souiller/_core/*.pyi)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS help_from_stubs.py ${stubs})
execute_process(COMMAND ${Python_EXECUTABLE} ${CMAKE_CURRENT_SOURCE_DIR}/help_from_stubs.py
                OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
file(CONFIGURE OUTPUT generated/help.inc CONTENT "@help@" @ONLY)

target_include_directories(_core PRIVATE src include ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_link_libraries(_core PRIVATE souiller::souiller)

if(SKBUILD)
  install(TARGETS _core DESTINATION souiller)
endif()
