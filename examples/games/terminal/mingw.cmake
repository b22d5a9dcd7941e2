# A toolchain file that cross-builds vanix for Windows with Debian's MinGW. See docs/games/vanix.md.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
set(SOUILLER_BUILD_SDL OFF CACHE BOOL "Build the games that need SDL")

# The host's packages would put all of /usr/include before MinGW's own headers. So each library
# becomes a header-only package in the build folder, which links to its own headers alone.
function(souiller_borrow_headers package folder)
  set(root ${CMAKE_BINARY_DIR}/host-packages/${package})
  file(MAKE_DIRECTORY ${root}/include)
  file(CREATE_LINK /usr/include/${folder} ${root}/include/${folder} SYMBOLIC)
  file(WRITE ${root}/${package}Config.cmake
    "if(NOT TARGET ${package}::${package})\n"
    "  add_library(${package}::${package} INTERFACE IMPORTED)\n"
    "  target_include_directories(${package}::${package} INTERFACE \"${root}/include\")\n"
    "  target_compile_definitions(${package}::${package} INTERFACE ${ARGN})\n"
    "endif()\n")
  file(WRITE ${root}/${package}ConfigVersion.cmake "set(PACKAGE_VERSION_COMPATIBLE TRUE)\n")
  set(${package}_DIR ${root} PARENT_SCOPE)
endfunction()

souiller_borrow_headers(CLI11 CLI)
souiller_borrow_headers(fmt fmt FMT_HEADER_ONLY)
souiller_borrow_headers(nlohmann_json nlohmann)
set(UTF8CPP_INCLUDE_DIR /usr/include/utf8cpp CACHE PATH "Where utf8.h is")
