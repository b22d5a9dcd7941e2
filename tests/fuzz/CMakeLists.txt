# Only the `sanitize` preset has libFuzzer to link. Other builds compile the source for the linters.
if(SOUILLER_FUZZ)
  add_executable(fuzz_readers readers.cpp)
  target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
  # The fuzzer is steered by the branches that it reaches in the readers.
  foreach(target souiller souiller_common souiller_common_tiles)
    target_compile_options(${target} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table,trace-cmp)
  endforeach()
  # The tests share the library, and spend longer in it than optimising it takes.
  target_compile_options(souiller PRIVATE -O1)
else()
  add_library(fuzz_readers OBJECT EXCLUDE_FROM_ALL readers.cpp)
endif()
target_link_libraries(fuzz_readers PRIVATE souiller_common_tiles nlohmann_json::nlohmann_json)
target_include_directories(fuzz_readers PRIVATE ../libsouiller ${PROJECT_SOURCE_DIR}/libsouiller/src)
