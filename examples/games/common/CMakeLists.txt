if(WIN32)
  set(system win32)
else()
  set(system posix)
endif()

# What the programs share that needs neither a window nor a terminal.
add_library(souiller_common STATIC
  arena/floor.cpp
  arena/json_match.cpp
  arena/match.cpp
  arena/rounds.cpp
  arena/tour.cpp
  basic_profile.cpp
  command_line.cpp
  snake/flags.cpp
  snake/flow.cpp
  snake/flow_menus.cpp
  snake/game_files.cpp
  snake/headless.cpp
  snake/json_files.cpp
  snake/labels.cpp
  snake/option_rows.cpp
  snake/options.cpp
  snake/play.cpp
  snake/profile.cpp
  snake/report.cpp
  snake/scene.cpp
  snake/scores.cpp
  storage/autosave.cpp
  storage/files.cpp
  storage/json.cpp
  storage/names.cpp
  storage/system_${system}.cpp
  strings.cpp)
target_include_directories(souiller_common PUBLIC ..)
find_package(Threads REQUIRED)
target_link_libraries(souiller_common
  PUBLIC souiller::souiller fmt::fmt nlohmann_json::nlohmann_json Threads::Threads
  PRIVATE CLI11::CLI11)

add_library(souiller_common_tiles STATIC
  tiles/best_times.cpp
  tiles/flags.cpp
  tiles/json_files.cpp
  tiles/layout_shelf.cpp
  tiles/profile.cpp
  tiles/saved_boards.cpp
  tiles/unfinished.cpp)
target_link_libraries(souiller_common_tiles PUBLIC souiller_common)
