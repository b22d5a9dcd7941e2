# All but main(), so that tests can link it.
add_library(souiller_sdl_snake STATIC
  app.cpp
  art.cpp
  board_view.cpp
  countdown_view.cpp
  game_view.cpp
  pages.cpp
  snake_figure.cpp
  spine.cpp)
target_link_libraries(souiller_sdl_snake PUBLIC souiller_common souiller_sdl_kit)

souiller_add_program(souiller main.cpp souiller_sdl_snake)
