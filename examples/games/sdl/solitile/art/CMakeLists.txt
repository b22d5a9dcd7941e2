# Everything that shows a tile.
add_library(souiller_sdl_tile_art STATIC
  board_geometry.cpp
  board_view.cpp
  celebration.cpp
  face.cpp
  pictures/creatures.cpp
  pictures/emblems.cpp
  pictures/nature.cpp
  pictures/pen.cpp
  pictures/things.cpp
  table.cpp
  tile.cpp)
target_link_libraries(souiller_sdl_tile_art PUBLIC souiller::souiller souiller_sdl_kit)
