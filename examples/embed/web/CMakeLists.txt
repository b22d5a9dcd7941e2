# Build it with `emcmake cmake -B build && cmake --build build`, and serve the folder `build`.
cmake_minimum_required(VERSION 3.21)
project(web LANGUAGES CXX)

set(SOUILLER_SOURCE ${PROJECT_SOURCE_DIR}/../../.. CACHE PATH "The root of Souiller's source")
add_subdirectory(${SOUILLER_SOURCE} souiller EXCLUDE_FROM_ALL)

# The module is the library alone. Only the functions that the page calls are kept.
set(functions error_message snake_souiller_rules snake_start snake_get_info paint destroy
  start_session steer elapse set_paused get_progress set_pilot undo replay_text)
list(TRANSFORM functions PREPEND _souiller_)
list(APPEND functions _malloc _free)
list(JOIN functions , functions)

file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_executable(engine ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(engine PRIVATE souiller::souiller)
target_link_options(engine PRIVATE --no-entry -sMODULARIZE -sEXPORT_NAME=loadSouiller -sWASM_BIGINT
  -sALLOW_MEMORY_GROWTH
  -sEXPORTED_FUNCTIONS=${functions} -sEXPORTED_RUNTIME_METHODS=UTF8ToString,stringToNewUTF8,getValue,setValue,HEAPU8)
configure_file(index.html . COPYONLY)
