# What any SDL program here needs: a window, input, shapes, text, sound, menus and the main loop.
add_library(souiller_sdl_kit STATIC
  canvas.cpp
  desktop_keys.cpp
  gamepads.cpp
  input.cpp
  menu.cpp
  painter.cpp
  path.cpp
  program.cpp
  speaker.cpp
  text.cpp
  widgets.cpp
  window.cpp)
target_include_directories(souiller_sdl_kit SYSTEM PRIVATE ${UTF8CPP_INCLUDE_DIR})
target_link_libraries(souiller_sdl_kit PUBLIC SDL2::SDL2 souiller_common PRIVATE PkgConfig::Pango)

# The programs keep their own main(), and SDL.h leaves out the slow headers of CPU intrinsics.
target_compile_definitions(souiller_sdl_kit PUBLIC SDL_MAIN_HANDLED SDL_DISABLE_IMMINTRIN_H)
