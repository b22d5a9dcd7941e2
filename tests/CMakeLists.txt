find_package(GTest 1.11 CONFIG REQUIRED)

# One GoogleTest program, run by CTest as a whole. Its sources compile as one unit, since
# GoogleTest's headers cost more than most of them; so their file-local names must not clash.
function(souiller_add_tests target)
  add_executable(${target} ${ARGN})
  target_link_libraries(${target} PRIVATE souiller::souiller GTest::gmock GTest::gtest_main)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  if(NOT MSVC)
    # Optimising the tests takes far longer than it saves.
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-Og>)
  endif()
  add_test(NAME ${target} COMMAND ${target} --gtest_brief=1)
endfunction()

add_subdirectory(libsouiller)
if(SOUILLER_BUILD_PROGRAMS)
  add_subdirectory(examples)
  add_subdirectory(fuzz)
endif()
