find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m pybind11 --cmakedir
                OUTPUT_VARIABLE pybind11_hint OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
find_package(pybind11 3.1 CONFIG REQUIRED HINTS ${pybind11_hint})

pybind11_add_module(_core MODULE NO_EXTRAS
  src/arena/arrays.cpp
  src/arena/battlesnake.cpp
  src/arena/game.cpp
  src/arena/pilots.cpp
  src/arena/position.cpp
  src/arena/rules.cpp
  src/arena/search.cpp
  src/module.cpp
  src/snake/arrays.cpp
  src/snake/game.cpp
  src/snake/pilots.cpp
  src/snake/placement_tools.cpp
  src/snake/position.cpp
  src/snake/rules.cpp
  src/support/generators.cpp
  src/support/native_placement.cpp
  src/support/random.cpp
  src/tiles/arrays.cpp
  src/tiles/game.cpp
  src/tiles/layout.cpp
  src/tiles/solver.cpp
  src/tiles/state.cpp)
# Two units, so that two cores share the work.
set_target_properties(_core PROPERTIES UNITY_BUILD_BATCH_SIZE 11)
target_include_directories(_core PRIVATE src)
target_link_libraries(_core PRIVATE souiller::python)

if(SKBUILD)
  install(TARGETS _core DESTINATION souiller)

  # The stubs are generated from the module's signatures, which means running it.
  execute_process(COMMAND ${Python_EXECUTABLE} -c "import numpy, pybind11_stubgen"
                  RESULT_VARIABLE lacks_generator ERROR_QUIET)
  if(lacks_generator OR CMAKE_CROSSCOMPILING)
    message(WARNING "The package gets no type stubs: they need pybind11-stubgen, NumPy and a native build.")
  else()
    add_custom_target(stubs ALL VERBATIM
      COMMAND ${Python_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/make_stubs.py $<TARGET_FILE_DIR:_core>
              ${CMAKE_CURRENT_BINARY_DIR}/stubs)
    add_dependencies(stubs _core)
    install(DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/stubs/souiller/_core DESTINATION souiller)
  endif()
endif()
