# Build it with `emcmake cmake -B build && cmake --build build`, and serve the folder `build`.
cmake_minimum_required(VERSION 3.21)
project(web LANGUAGES CXX)

set(SOUILLER_SOURCE ${PROJECT_SOURCE_DIR}/../../.. CACHE PATH "The root of Souiller's source")
add_subdirectory(${SOUILLER_SOURCE} souiller EXCLUDE_FROM_ALL)

# The module is the library alone. Only the functions that the page calls are kept.
set(functions malloc souiller_error_message souiller_snake_souiller_rules souiller_snake_start
  souiller_snake_advance souiller_snake_get_info souiller_snake_paint souiller_snake_destroy)
list(TRANSFORM functions PREPEND _)
list(JOIN functions , functions)

file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_executable(engine ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(engine PRIVATE souiller::souiller)
target_link_options(engine PRIVATE --no-entry -sMODULARIZE -sEXPORT_NAME=loadSouiller -sWASM_BIGINT
  -sALLOW_MEMORY_GROWTH
  -sEXPORTED_FUNCTIONS=${functions} -sEXPORTED_RUNTIME_METHODS=UTF8ToString,getValue,setValue,HEAPU8)
configure_file(index.html . COPYONLY)
