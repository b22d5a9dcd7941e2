if(WIN32)
  set(system win32)
else()
  set(system posix)
endif()

# What the programs share that needs neither a window nor a terminal.
add_library(souiller_common STATIC
  command_line.cpp
  snake/flags.cpp
  snake/game_files.cpp
  snake/headless.cpp
  snake/json_files.cpp
  snake/menu_labels.cpp
  snake/option_rows.cpp
  snake/options.cpp
  snake/profile.cpp
  snake/scores.cpp
  snake/labels.cpp
  storage/files.cpp
  storage/json.cpp
  storage/names.cpp
  storage/system_${system}.cpp
  strings.cpp)
target_include_directories(souiller_common PUBLIC ..)
target_link_libraries(souiller_common
  PUBLIC souiller::souiller
  PRIVATE CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)

add_library(souiller_common_tiles STATIC
  tiles/best_times.cpp
  tiles/flags.cpp
  tiles/json_files.cpp
  tiles/layout_shelf.cpp
  tiles/profile.cpp
  tiles/saved_boards.cpp)
target_link_libraries(souiller_common_tiles PUBLIC souiller_common)
