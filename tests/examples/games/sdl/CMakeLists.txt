souiller_add_tests(sdl_tests
  kit_test.cpp
  solitile_autosave_test.cpp
  solitile_dialog_test.cpp
  solitile_edit_test.cpp
  solitile_play_test.cpp
  souiller_test.cpp
  tile_art_test.cpp)
target_link_libraries(sdl_tests PRIVATE souiller_sdl_snake souiller_sdl_tiles)
target_compile_definitions(sdl_tests PRIVATE SAMPLES="${PROJECT_SOURCE_DIR}/tests/examples/games/common/samples")
