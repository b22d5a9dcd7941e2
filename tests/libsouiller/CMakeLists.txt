include_directories(. ${PROJECT_SOURCE_DIR}/bench)
add_compile_definitions(SOUILLER_SAMPLES="${PROJECT_SOURCE_DIR}/tests/samples")

# It replaces operator new, for the tests of memory.
set(count_allocations ${PROJECT_SOURCE_DIR}/bench/allocations.cpp)

souiller_add_tests(basics_tests
  cell_test.cpp
  checksum_test.cpp
  random/draw_test.cpp
  random/generator_test.cpp
  text_test.cpp
  tick_clock_test.cpp)

souiller_add_tests(engine_tests
  engine/batch_test.cpp
  engine/game_test.cpp
  engine/history_test.cpp
  engine/history_text_test.cpp
  engine/print_test.cpp
  engine/replay_test.cpp
  engine/save_test.cpp)
target_compile_definitions(engine_tests PRIVATE PROJECT_VERSION="${PROJECT_VERSION}")

souiller_add_tests(rollback_tests ${count_allocations} engine/rollback_test.cpp)

# The pinned checksums and the C API. They need no threads and no files, so they run in Node too.
souiller_add_tests(portable_tests
  arena/playthrough_test.cpp
  c_api/conventions_test.cpp
  c_api/games_test.cpp
  c_api/tools_test.cpp
  engine/packet_test.cpp
  snake/playthrough_test.cpp
  tiles/rules/playthrough_test.cpp)

souiller_add_tests(snake_rules_tests ${count_allocations}
  snake/arrange_test.cpp
  snake/contract_test.cpp
  snake/edit_test.cpp
  snake/free_cells_test.cpp
  snake/memory_test.cpp
  snake/naive_model_test.cpp
  snake/placement_statistics_test.cpp
  snake/placement_test.cpp
  snake/plug_in_test.cpp
  snake/rules_test.cpp
  snake/search_kit_test.cpp
  snake/start_test.cpp
  snake/tick_test.cpp)
target_include_directories(snake_rules_tests PRIVATE ${PROJECT_SOURCE_DIR}/libsouiller/src)

# Each by itself too, so that CTest shows it as skipped on a processor that can't run it.
foreach(set avx2 avx512)
  add_test(NAME instructions_${set} COMMAND snake_rules_tests --gtest_filter=*InstructionSets.*/${set})
  set_tests_properties(instructions_${set} PROPERTIES SKIP_REGULAR_EXPRESSION "SKIPPED")
endforeach()

souiller_add_tests(snake_tools_tests
  snake/ask_timing_test.cpp
  snake/batch_test.cpp
  snake/crowded_test.cpp
  snake/drawing_test.cpp
  snake/level_test.cpp
  snake/observation_test.cpp
  snake/own_plug_ins_test.cpp
  snake/pilot_test.cpp
  snake/plug_in_check_test.cpp
  snake/quality_test.cpp
  snake/replay_test.cpp
  snake/save_test.cpp
  snake/session_test.cpp
  snake/spread_test.cpp)

# By itself, since ThreadSanitizer has its own operator new.
souiller_add_tests(arena_batch_tests arena/batch_test.cpp)

souiller_add_tests(arena_tests ${count_allocations}
  arena/analysis_test.cpp
  arena/arcade_test.cpp
  arena/chance_test.cpp
  arena/colours_test.cpp
  arena/contract_test.cpp
  arena/drawing_test.cpp
  arena/naive_model_test.cpp
  arena/pilot_test.cpp
  arena/position_test.cpp
  arena/save_test.cpp
  arena/session_test.cpp
  arena/territory_test.cpp
  arena/turn_test.cpp
  arena/views_test.cpp)
target_include_directories(arena_tests PRIVATE ${PROJECT_SOURCE_DIR}/libsouiller/src)

# These need the JSON library that the programs use.
if(SOUILLER_BUILD_PROGRAMS)
  target_sources(arena_tests PRIVATE arena/corpus_test.cpp arena/export_test.cpp arena/request_test.cpp)
  target_link_libraries(arena_tests PRIVATE nlohmann_json::nlohmann_json)
endif()

souiller_add_tests(tiles_tests ${count_allocations}
  tiles/layouts/bad_layout_test.cpp
  tiles/layouts/built_in_test.cpp
  tiles/layouts/corpus_test.cpp
  tiles/layouts/kmahjongg_test.cpp
  tiles/layouts/kyodai_test.cpp
  tiles/layouts/saved_sample_test.cpp
  tiles/layouts/xmahjongg_test.cpp
  tiles/play/buttons_test.cpp
  tiles/play/cursor_test.cpp
  tiles/play/editor_test.cpp
  tiles/play/session_test.cpp
  tiles/rules/contract_test.cpp
  tiles/rules/deal_test.cpp
  tiles/rules/game_test.cpp
  tiles/rules/layout_test.cpp
  tiles/rules/save_test.cpp
  tiles/rules/solver_test.cpp
  tiles/rules/step_test.cpp
  tiles/views/batch_test.cpp
  tiles/views/observation_test.cpp
  tiles/views/picture_test.cpp)
