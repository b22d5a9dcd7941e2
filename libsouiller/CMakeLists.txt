# Gathers FOLDER/NAME.EXTENSION for each further argument into generated/FOLDER.inc, as a list of
# string literals.
function(souiller_embed_texts folder extension)
  set(literals "")
  foreach(name IN LISTS ARGN)
    set(path ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/${name}.${extension})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    file(SIZE ${path} bytes)
    if(bytes GREATER 16000)
      message(FATAL_ERROR "${path} is too long for one string literal of MSVC's")
    endif()
    file(READ ${path} text)
    string(APPEND literals "R\"text(${text})text\",\n")
  endforeach()
  file(CONFIGURE OUTPUT generated/${folder}.inc CONTENT "@literals@" @ONLY)
endfunction()

# Installs pkg-config's file for a library. Its paths are relative, to be right under any --prefix.
function(souiller_install_pc_file name remark other_libraries)
  file(RELATIVE_PATH prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX}/)
  file(RELATIVE_PATH includedir ${CMAKE_INSTALL_PREFIX}/ ${CMAKE_INSTALL_FULL_INCLUDEDIR})
  configure_file(cmake/souiller.pc.in ${name}.pc @ONLY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

# The built-in mazes and layouts, in the order of the menus.
souiller_embed_texts(mazes nsnake orchard crossroads arena rooms slalom coil)
souiller_embed_texts(layouts layout
  turtle cactus horseshoe boots sheriff wagon hat locomotive longhorn)

add_library(souiller
  src/arena/batch/batch.cpp
  src/arena/c_api/functions.cpp
  src/arena/formats/battlesnake_json.cpp
  src/arena/formats/export_reader.cpp
  src/arena/formats/infer_moves.cpp
  src/arena/formats/level.cpp
  src/arena/formats/request_reader.cpp
  src/arena/formats/request_writer.cpp
  src/arena/formats/save_reader.cpp
  src/arena/formats/save_writer.cpp
  src/arena/pilots/evaluation.cpp
  src/arena/pilots/pilot.cpp
  src/arena/pilots/search.cpp
  src/arena/pilots/tree_search.cpp
  src/arena/placement/placement.cpp
  src/arena/rules/arrange.cpp
  src/arena/rules/compare.cpp
  src/arena/rules/edit.cpp
  src/arena/rules/elimination.cpp
  src/arena/rules/game.cpp
  src/arena/rules/names.cpp
  src/arena/rules/pieces.cpp
  src/arena/rules/position.cpp
  src/arena/rules/royale.cpp
  src/arena/rules/rules.cpp
  src/arena/rules/safe_starts.cpp
  src/arena/rules/start.cpp
  src/arena/rules/territory.cpp
  src/arena/rules/turn.cpp
  src/arena/views/drawing.cpp
  src/arena/views/observation.cpp
  src/arena/views/picture.cpp
  src/arena/views/planes.cpp
  src/basics/cell.cpp
  src/basics/error.cpp
  src/basics/names.cpp
  src/basics/pictures/canvas.cpp
  src/basics/pictures/svg.cpp
  src/basics/plug_in_box.cpp
  src/basics/random/draw.cpp
  src/basics/random/generator.cpp
  src/basics/text/encoding.cpp
  src/basics/text/escape.cpp
  src/basics/text/line_reader.cpp
  src/basics/text/plug_in_lines.cpp
  src/basics/thread_pool.cpp
  src/c_api/boundary.cpp
  src/c_api/cells.cpp
  src/c_api/edits.cpp
  src/c_api/handle.cpp
  src/c_api/history.cpp
  src/c_api/per_game_names.cpp
  src/c_api/rollback.cpp
  src/c_api/session.cpp
  src/engine/batch.cpp
  src/engine/exchange.cpp
  src/engine/history_text.cpp
  src/engine/packet.cpp
  src/engine/text_io.cpp
  src/engine/tick_clock.cpp
  src/grid/block.cpp
  src/grid/board_svg.cpp
  src/grid/cell_painter.cpp
  src/grid/flood_fill.cpp
  src/grid/free_cells.cpp
  src/grid/instruction_set.cpp
  src/grid/nth_free_x86.cpp
  src/snake/batch/batch.cpp
  src/snake/c_api/functions.cpp
  src/snake/formats/level.cpp
  src/snake/formats/mazes.cpp
  src/snake/formats/old_replay.cpp
  src/snake/formats/replay.cpp
  src/snake/formats/save_reader.cpp
  src/snake/formats/save_writer.cpp
  src/snake/pilots/flood.cpp
  src/snake/pilots/meal_cost.cpp
  src/snake/pilots/meal_planner.cpp
  src/snake/pilots/pilot.cpp
  src/snake/pilots/street_planner.cpp
  src/snake/pilots/streets.cpp
  src/snake/placement/crowded.cpp
  src/snake/placement/fair_cells.cpp
  src/snake/placement/plug_in_check.cpp
  src/snake/placement/quality.cpp
  src/snake/placement/spread.cpp
  src/snake/placement/walk.cpp
  src/snake/play/turn_queue.cpp
  src/snake/rules/arrange.cpp
  src/snake/rules/board.cpp
  src/snake/rules/compare.cpp
  src/snake/rules/edit.cpp
  src/snake/rules/enum_names.cpp
  src/snake/rules/position.cpp
  src/snake/rules/rules.cpp
  src/snake/rules/start.cpp
  src/snake/rules/step.cpp
  src/snake/views/action_mask.cpp
  src/snake/views/drawing.cpp
  src/snake/views/observation.cpp
  src/snake/views/picture.cpp
  src/snake/views/planes.cpp
  src/snake/views/window.cpp
  src/tiles/batch/batch.cpp
  src/tiles/c_api/functions.cpp
  src/tiles/formats/built_in_layouts.cpp
  src/tiles/formats/cell_map.cpp
  src/tiles/formats/kmahjongg.cpp
  src/tiles/formats/kyodai.cpp
  src/tiles/formats/layout_reader.cpp
  src/tiles/formats/layout_text.cpp
  src/tiles/formats/save.cpp
  src/tiles/formats/xmahjongg.cpp
  src/tiles/play/buttons.cpp
  src/tiles/play/cursor.cpp
  src/tiles/play/editor.cpp
  src/tiles/play/session.cpp
  src/tiles/rules/clearing.cpp
  src/tiles/rules/deal.cpp
  src/tiles/rules/game.cpp
  src/tiles/rules/layout.cpp
  src/tiles/rules/state.cpp
  src/tiles/rules/step.cpp
  src/tiles/rules/tile_set.cpp
  src/tiles/solver/advice.cpp
  src/tiles/solver/scan.cpp
  src/tiles/solver/solver.cpp
  src/tiles/views/observation.cpp
  src/tiles/views/picture.cpp
  src/tiles/views/text_picture.cpp)
add_library(souiller::souiller ALIAS souiller)

find_package(Threads REQUIRED)
target_link_libraries(souiller PRIVATE Threads::Threads)
target_compile_features(souiller PUBLIC cxx_std_20)
target_include_directories(souiller
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE src ${CMAKE_CURRENT_BINARY_DIR}/generated)
# A WebAssembly module is linked whole, and LLVM 19 miscompiles function pointers in it under -fPIC.
if(NOT EMSCRIPTEN)
  set_target_properties(souiller PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()
set_target_properties(souiller PROPERTIES
  WINDOWS_EXPORT_ALL_SYMBOLS ON
  VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})

if(NOT MSVC)
  # The sources raise errors even inside a game that is built without exceptions.
  target_compile_options(souiller PRIVATE -fexceptions)
  if(EMSCRIPTEN)
    target_link_options(souiller INTERFACE -fexceptions)
  endif()

  # A shared library must export its functions even inside a project that hides its own.
  if(BUILD_SHARED_LIBS OR SOUILLER_BUILD_C_LIBRARY)
    target_compile_options(souiller PRIVATE -fvisibility=default)
  endif()

  include(CheckCXXCompilerFlag)

  # Otherwise GCC inlines no public function into another, in case a program replaces it.
  check_cxx_compiler_flag("-Werror -fno-semantic-interposition" SOUILLER_HAS_INTERPOSITION_FLAG)
  if(SOUILLER_HAS_INTERPOSITION_FLAG)
    target_compile_options(souiller PRIVATE -fno-semantic-interposition)
  endif()

  # Finding the n-th free cell needs hardware popcount, which x86-64-v2 and aarch64 both have.
  check_cxx_compiler_flag("-Werror -mpopcnt" SOUILLER_HAS_POPCNT_FLAG)
  if(SOUILLER_HAS_POPCNT_FLAG)
    target_compile_options(souiller PRIVATE -mpopcnt)
  endif()
endif()

# C++ has no stable ABI, so the main library's file name changes with each release. This one's stays.
if(SOUILLER_BUILD_C_LIBRARY)
  add_library(souiller_c SHARED $<TARGET_OBJECTS:souiller>)
  add_library(souiller::c ALIAS souiller_c)
  target_link_libraries(souiller_c PRIVATE Threads::Threads)
  target_include_directories(souiller_c
    INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
              $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  set_target_properties(souiller_c PROPERTIES
    OUTPUT_NAME souiller-c
    EXPORT_NAME c
    WINDOWS_EXPORT_ALL_SYMBOLS ON
    SOVERSION 1)
  if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    file(CONFIGURE OUTPUT c_names.map CONTENT "{ global: souiller_*; local: *; };")
    target_link_options(souiller_c PRIVATE LINKER:--version-script=${CMAKE_CURRENT_BINARY_DIR}/c_names.map)
  endif()
  if(SOUILLER_INSTALL)
    install(TARGETS souiller_c EXPORT souiller-targets)
    souiller_install_pc_file(souiller-c "This is its C API alone." "")
  endif()
endif()

# The headers that bind any game to Python. Whoever links them brings pybind11.
add_library(souiller_python INTERFACE)
add_library(souiller::python ALIAS souiller_python)
set_target_properties(souiller_python PROPERTIES EXPORT_NAME python)
target_include_directories(souiller_python INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/bindings/include>)
target_link_libraries(souiller_python INTERFACE souiller)

if(SOUILLER_INSTALL)
  include(CMakePackageConfigHelpers)
  set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/souiller)
  write_basic_package_version_file(souiller-config-version.cmake COMPATIBILITY AnyNewerVersion)
  install(TARGETS souiller souiller_python EXPORT souiller-targets)
  install(DIRECTORY include/souiller ${PROJECT_SOURCE_DIR}/bindings/include/souiller TYPE INCLUDE)
  install(EXPORT souiller-targets NAMESPACE souiller:: DESTINATION ${package_dir})
  # For a project that embeds this one, and exports its own targets from its build tree.
  export(EXPORT souiller-targets NAMESPACE souiller::)
  configure_file(cmake/souiller-config.cmake . COPYONLY)
  install(FILES cmake/souiller-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/souiller-config-version.cmake
          DESTINATION ${package_dir})
  souiller_install_pc_file(souiller "It needs C++20." "${CMAKE_THREAD_LIBS_INIT}")
endif()
