include("${CMAKE_CURRENT_LIST_DIR}/souiller-targets.cmake")
