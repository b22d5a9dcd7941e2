souiller_add_tests(common_tests
  flow_contest_test.cpp
  flow_test.cpp
  json_files_test.cpp
  layout_shelf_test.cpp
  match_test.cpp
  profile_test.cpp
  released_data_test.cpp
  snake_options_test.cpp
  tile_profile_test.cpp
  tour_test.cpp
  typed_line_test.cpp)
if(UNIX)
  target_sources(common_tests PRIVATE mishap_test.cpp)
endif()
target_link_libraries(common_tests PRIVATE souiller_common_tiles)
target_compile_definitions(common_tests PRIVATE
  SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples"
  RELEASED="${PROJECT_SOURCE_DIR}/tests/released")
