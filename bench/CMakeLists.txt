find_package(benchmark 1.7 CONFIG REQUIRED)

function(souiller_add_benchmark target)
  add_executable(${target} ${ARGN})
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${target} PRIVATE souiller::souiller benchmark::benchmark_main)
endfunction()

souiller_add_benchmark(tick_bench tick/tick_bench.cpp allocations.cpp)
souiller_add_benchmark(search_bench search/search_bench.cpp search/rollback_bench.cpp allocations.cpp)
souiller_add_benchmark(arena_bench arena/arena_bench.cpp allocations.cpp)
souiller_add_benchmark(pilot_bench pilots/pilot_bench.cpp)
souiller_add_benchmark(solver_bench solver/solver_bench.cpp allocations.cpp)
souiller_add_benchmark(scaling_bench scaling/scaling_bench.cpp allocations.cpp)

add_executable(fit_weights arena/fit_weights.cpp)
target_include_directories(fit_weights PRIVATE ${PROJECT_SOURCE_DIR}/libsouiller/src)
target_link_libraries(fit_weights PRIVATE souiller::souiller)

souiller_add_benchmark(fair_bench placement/fair_bench.cpp)

souiller_add_benchmark(placement_bench
  allocations.cpp
  placement/cases.cpp
  placement/strategies/built_in.cpp
  placement/strategies/beginner.cpp
  placement/strategies/free_list.cpp)
target_include_directories(placement_bench PRIVATE ${PROJECT_SOURCE_DIR}/bindings/src)
