souiller_add_tests(sdl_tests kit_test.cpp souiller_test.cpp)
target_link_libraries(sdl_tests PRIVATE souiller_sdl_snake)

if(TARGET souiller_sdl_tile_art)
  target_sources(sdl_tests PRIVATE tile_art_test.cpp)
  target_link_libraries(sdl_tests PRIVATE souiller_sdl_tile_art)
endif()
