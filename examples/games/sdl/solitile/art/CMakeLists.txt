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
# These are many small files that read the same headers.
set_target_properties(souiller_sdl_tile_art PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
