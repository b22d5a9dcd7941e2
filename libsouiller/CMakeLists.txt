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

# The built-in mazes and layouts, in the order of the menus.
souiller_embed_texts(mazes nsnake orchard crossroads arena rooms slalom coil)
souiller_embed_texts(layouts layout
  turtle cactus horseshoe boots sheriff wagon hat locomotive longhorn)

add_library(souiller
  src/cell.cpp
  src/error.cpp
  src/names.cpp
  src/random/draw.cpp
  src/random/generator.cpp
  src/snake/action_mask.cpp
  src/snake/arrange.cpp
  src/snake/batch.cpp
  src/snake/board.cpp
  src/snake/crowded.cpp
  src/snake/enum_names.cpp
  src/snake/fair_cells.cpp
  src/snake/free_cells.cpp
  src/snake/free_cells_avx512.cpp
  src/snake/level.cpp
  src/snake/mazes.cpp
  src/snake/observation.cpp
  src/snake/paint.cpp
  src/snake/picture.cpp
  src/snake/pilot.cpp
  src/snake/pilots/cycle.cpp
  src/snake/pilots/flood.cpp
  src/snake/pilots/forager.cpp
  src/snake/pilots/one_move.cpp
  src/snake/pilots/outlook.cpp
  src/snake/pilots/planning.cpp
  src/snake/pilots/street_planner.cpp
  src/snake/pilots/streets.cpp
  src/snake/placement.cpp
  src/snake/planes.cpp
  src/snake/plug_in_check.cpp
  src/snake/position.cpp
  src/snake/replay.cpp
  src/snake/replay_text.cpp
  src/snake/rules.cpp
  src/snake/save_reader.cpp
  src/snake/save_writer.cpp
  src/snake/session.cpp
  src/snake/start.cpp
  src/snake/step.cpp
  src/snake/svg.cpp
  src/snake/turn_queue.cpp
  src/snake/window.cpp
  src/text/encoding.cpp
  src/text/line_reader.cpp
  src/tick_clock.cpp
  src/tiles/advice.cpp
  src/tiles/built_in_layouts.cpp
  src/tiles/clearing.cpp
  src/tiles/deal.cpp
  src/tiles/formats/cell_map.cpp
  src/tiles/formats/kmahjongg.cpp
  src/tiles/formats/kyodai.cpp
  src/tiles/formats/layout_reader.cpp
  src/tiles/formats/layout_text.cpp
  src/tiles/formats/xmahjongg.cpp
  src/tiles/game.cpp
  src/tiles/layout.cpp
  src/tiles/play/buttons.cpp
  src/tiles/play/cursor.cpp
  src/tiles/play/editor.cpp
  src/tiles/play/session.cpp
  src/tiles/save.cpp
  src/tiles/solver/scan.cpp
  src/tiles/solver/solver.cpp
  src/tiles/state.cpp
  src/tiles/step.cpp
  src/tiles/views/observation.cpp
  src/tiles/views/paint.cpp
  src/tiles/views/scene.cpp
  src/tiles/views/svg.cpp
  src/tiles/views/text_picture.cpp
  src/workers.cpp)
add_library(souiller::souiller ALIAS souiller)

find_package(Threads REQUIRED)
target_link_libraries(souiller PRIVATE Threads::Threads)
target_compile_features(souiller PUBLIC cxx_std_20)
target_include_directories(souiller
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE src ${CMAKE_CURRENT_BINARY_DIR}/generated)
set_target_properties(souiller PROPERTIES
  POSITION_INDEPENDENT_CODE ON
  WINDOWS_EXPORT_ALL_SYMBOLS ON
  VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})

if(NOT MSVC)
  # The sources raise errors even inside a game that is built without exceptions.
  target_compile_options(souiller PRIVATE -fexceptions)

  # Finding the n-th free cell needs hardware popcount, which x86-64-v2 and aarch64 both have.
  include(CheckCXXCompilerFlag)
  check_cxx_compiler_flag("-Werror -mpopcnt" SOUILLER_HAS_POPCNT_FLAG)
  if(SOUILLER_HAS_POPCNT_FLAG)
    target_compile_options(souiller PRIVATE -mpopcnt)
  endif()
endif()

if(SOUILLER_INSTALL)
  include(CMakePackageConfigHelpers)
  set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/souiller)
  write_basic_package_version_file(souiller-config-version.cmake COMPATIBILITY AnyNewerVersion)
  install(TARGETS souiller EXPORT souiller-targets)
  install(DIRECTORY include/souiller TYPE INCLUDE)
  install(EXPORT souiller-targets NAMESPACE souiller:: DESTINATION ${package_dir})
  # For a project that embeds this one, and exports its own targets from its build tree.
  export(EXPORT souiller-targets NAMESPACE souiller::)
  configure_file(cmake/souiller-config.cmake . COPYONLY)
  install(FILES cmake/souiller-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/souiller-config-version.cmake
          DESTINATION ${package_dir})

  # Relative to itself, so that it is right under any --prefix.
  file(RELATIVE_PATH pc_includedir ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
  configure_file(cmake/souiller.pc.in souiller.pc @ONLY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/souiller.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endif()
