# Only the `fuzz` preset has libFuzzer to link. Other builds compile the source for the linters.
if(SOUILLER_FUZZ)
  add_executable(fuzz_readers readers.cpp)
  target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
else()
  add_library(fuzz_readers OBJECT EXCLUDE_FROM_ALL readers.cpp)
endif()
target_link_libraries(fuzz_readers PRIVATE souiller_common)
