"""The arena's benchmark from Python. `arena_bench.cpp` has those in C++."""
