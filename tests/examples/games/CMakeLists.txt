add_subdirectory(common)
if(SOUILLER_BUILD_SDL)
  add_subdirectory(sdl)
endif()
