find_package(CLI11 CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)

# souiller_add_program(<name> <main source> <libraries...>) builds and installs the program <name>.
# Its target is <name>_program, since the library's target is already called souiller.
function(souiller_add_program name source)
  add_executable(${name}_program ${source})
  target_link_libraries(${name}_program PRIVATE ${ARGN})
  set_target_properties(${name}_program PROPERTIES OUTPUT_NAME ${name})
  if(BUILD_SHARED_LIBS)
    set(origin "$<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>")
    file(RELATIVE_PATH libraries ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
    set_property(TARGET ${name}_program APPEND PROPERTY INSTALL_RPATH "${origin}/${libraries}")
  endif()
  if(SOUILLER_INSTALL)
    install(TARGETS ${name}_program)
  endif()
endfunction()

add_subdirectory(common)
add_subdirectory(sdl)
