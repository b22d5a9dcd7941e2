include_directories(.)

souiller_add_tests(basics_tests
  random/draw_test.cpp
  random/generator_test.cpp
  text_test.cpp
  tick_clock_test.cpp)

souiller_add_tests(snake_rules_tests
  snake/arrange_test.cpp
  snake/contract_test.cpp
  snake/free_cells_test.cpp
  snake/naive_model_test.cpp
  snake/playthrough_test.cpp
  snake/plug_in_test.cpp
  snake/rules_test.cpp
  snake/session_test.cpp
  snake/start_test.cpp
  snake/tick_test.cpp)

souiller_add_tests(snake_placement_tests
  snake/crowded_test.cpp
  snake/placement_statistics_test.cpp
  snake/placement_test.cpp
  snake/plug_in_check_test.cpp)

souiller_add_tests(snake_pilot_tests snake/pilot_test.cpp)

souiller_add_tests(snake_tools_tests
  snake/batch_test.cpp
  snake/level_test.cpp
  snake/observation_test.cpp
  snake/replay_test.cpp
  snake/save_test.cpp)
target_compile_definitions(snake_tools_tests PRIVATE SOUILLER_SAMPLES="${PROJECT_SOURCE_DIR}/tests/samples")

# A program of its own, since it replaces operator new.
souiller_add_tests(snake_memory_tests
  snake/memory_test.cpp
  ${PROJECT_SOURCE_DIR}/bench/allocations.cpp)
target_include_directories(snake_memory_tests PRIVATE ${PROJECT_SOURCE_DIR}/bench)

foreach(part rules layouts views play)
  file(GLOB sources CONFIGURE_DEPENDS tiles/${part}/*_test.cpp)
  if(sources)
    souiller_add_tests(tiles_${part}_tests ${sources})
    target_compile_definitions(tiles_${part}_tests PRIVATE SOUILLER_SAMPLES="${PROJECT_SOURCE_DIR}/tests/samples")
  endif()
endforeach()
target_sources(tiles_rules_tests PRIVATE ${PROJECT_SOURCE_DIR}/bench/allocations.cpp)
target_include_directories(tiles_rules_tests PRIVATE ${PROJECT_SOURCE_DIR}/bench)
