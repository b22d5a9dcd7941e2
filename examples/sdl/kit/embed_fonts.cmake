# Writes the system's DejaVu Sans into a source file that defines what fonts.hpp declares, and
# names that file in `embedded_fonts`.
find_path(SOUILLER_FONT_DIR DejaVuSans-Bold.ttf
  PATHS /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts
        $ENV{HOME}/Library/Fonts /Library/Fonts $ENV{WINDIR}/Fonts
  PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts truetype TTF
  DOC "The folder that holds DejaVuSans.ttf and DejaVuSans-Bold.ttf"
  NO_CMAKE_FIND_ROOT_PATH)

set(embedded_fonts ${CMAKE_CURRENT_BINARY_DIR}/fonts.cpp)

function(souiller_font_literal file result)
  set(path "${SOUILLER_FONT_DIR}/${file}")
  if(NOT EXISTS "${path}")
    message(FATAL_ERROR
      "The font ${file} was not found (SOUILLER_FONT_DIR is \"${SOUILLER_FONT_DIR}\"). "
      "Install DejaVu (apt-get install fonts-dejavu-core, or brew install --cask font-dejavu), "
      "or give its folder with -DSOUILLER_FONT_DIR=<folder>.")
  endif()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
  # A string literal compiles many times faster than an array of numbers.
  file(READ "${path}" hex HEX)
  string(REGEX REPLACE ".." "\\\\x\\0" bytes "${hex}")
  file(SIZE "${path}" size)
  set(${result} "{\"${bytes}\", ${size}}" PARENT_SCOPE)
endfunction()

souiller_font_literal(DejaVuSans.ttf regular)
souiller_font_literal(DejaVuSans-Bold.ttf bold)
file(WRITE ${embedded_fonts}.new
  "#include \"sdl/kit/fonts.hpp\"\n"
  "std::string_view kit::regular_font() { return ${regular}; }  // NOLINT: generated.\n"
  "std::string_view kit::bold_font() { return ${bold}; }  // NOLINT: generated.\n")
file(COPY_FILE ${embedded_fonts}.new ${embedded_fonts} ONLY_IF_DIFFERENT)
set_property(SOURCE ${embedded_fonts} PROPERTY COMPILE_OPTIONS
  $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-Wno-overlength-strings>)
