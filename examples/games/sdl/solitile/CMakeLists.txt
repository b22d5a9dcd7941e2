add_subdirectory(art)

# All but main(), so that tests can link it.
add_library(souiller_sdl_tiles STATIC
  app.cpp
  desk.cpp
  dialog.cpp
  dialog_view.cpp
  edit_menu.cpp
  edit_table.cpp
  frame.cpp
  messages.cpp
  pages.cpp
  play_menu.cpp
  play_table.cpp
  questions.cpp)
target_link_libraries(souiller_sdl_tiles
  PUBLIC souiller_common_tiles souiller_sdl_tile_art)

souiller_add_program(solitile main.cpp souiller_sdl_tiles)
