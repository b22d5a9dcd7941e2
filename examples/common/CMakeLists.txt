# What the programs share that needs neither a window nor a terminal.
add_library(souiller_common STATIC
  snake/flags.cpp
  snake/headless.cpp
  snake/option_rows.cpp
  snake/options.cpp
  snake/words.cpp)
target_include_directories(souiller_common PUBLIC ..)
target_link_libraries(souiller_common PUBLIC souiller::souiller PRIVATE CLI11::CLI11 fmt::fmt)
target_compile_definitions(souiller_common PRIVATE SOUILLER_VERSION="${PROJECT_VERSION}")
