find_package(CLI11 CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(nlohmann_json 3.9 CONFIG REQUIRED)
# By its header, since its CMake package has changed both its target's name and its folder.
find_path(UTF8CPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)

# souiller_add_program(<name> <main source> <libraries...>) builds and installs the program <name>,
# with its launcher and its icon.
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
  if(SOUILLER_INSTALL AND UNIX AND NOT APPLE)
    set(desktop ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/desktop)
    install(FILES ${desktop}/${name}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES ${desktop}/${name}.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
  endif()
endfunction()

add_subdirectory(common)
if(SOUILLER_BUILD_SDL)
  add_subdirectory(sdl)
endif()
add_subdirectory(terminal)
