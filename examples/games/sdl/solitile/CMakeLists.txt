add_subdirectory(art)

# All but main(), so that tests can link it.
add_library(souiller_sdl_tiles STATIC
  adviser.cpp
  app.cpp
  app_dialogs.cpp
  app_edit.cpp
  app_play.cpp
  app_view.cpp
  dialog.cpp
  dialog_view.cpp
  edit_table.cpp
  frame.cpp
  messages.cpp
  pages.cpp
  play_table.cpp)
find_package(Threads REQUIRED)
target_link_libraries(souiller_sdl_tiles
  PUBLIC souiller_common_tiles souiller_sdl_tile_art Threads::Threads)

souiller_add_program(solitile main.cpp souiller_sdl_tiles)
