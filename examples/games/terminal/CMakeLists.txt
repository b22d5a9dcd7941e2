add_library(souiller_terminal_kit STATIC kit/frame.cpp)
target_include_directories(souiller_terminal_kit PUBLIC ..)
target_include_directories(souiller_terminal_kit SYSTEM PUBLIC ${UTF8CPP_INCLUDE_DIR})
target_link_libraries(souiller_terminal_kit PUBLIC souiller::souiller)
if(WIN32)
  target_sources(souiller_terminal_kit PRIVATE kit/win32_terminal.cpp)
else()
  target_sources(souiller_terminal_kit PRIVATE kit/curses_terminal.cpp kit/signals.cpp)
  if(NOT APPLE)  # Its libncurses is the wide one.
    set(CURSES_NEED_WIDE ON)
  endif()
  set(CURSES_NEED_NCURSES ON)
  find_package(Curses REQUIRED)
  target_include_directories(souiller_terminal_kit SYSTEM PRIVATE ${CURSES_INCLUDE_DIRS})
  target_link_libraries(souiller_terminal_kit PRIVATE ${CURSES_LIBRARIES})
endif()

souiller_add_program(vanix vanix/main.cpp souiller_common souiller_terminal_kit)
target_sources(vanix_program PRIVATE
  vanix/app.cpp
  vanix/art.cpp
  vanix/game_view.cpp
  vanix/pages.cpp
  vanix/screens.cpp)
