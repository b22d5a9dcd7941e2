if(WIN32)
  set(system win32)
else()
  set(system posix)
endif()

# What the programs share that needs neither a window nor a terminal.
add_library(souiller_common STATIC
  snake/flags.cpp
  snake/game_files.cpp
  snake/headless.cpp
  snake/json_files.cpp
  snake/option_rows.cpp
  snake/options.cpp
  snake/profile.cpp
  snake/scores.cpp
  snake/words.cpp
  storage/files.cpp
  storage/json.cpp
  storage/system_${system}.cpp)
target_include_directories(souiller_common PUBLIC ..)
target_link_libraries(souiller_common
  PUBLIC souiller::souiller
  PRIVATE CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)
target_compile_definitions(souiller_common PRIVATE SOUILLER_VERSION="${PROJECT_VERSION}")
