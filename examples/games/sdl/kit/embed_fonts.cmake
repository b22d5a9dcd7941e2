# Writes the system's DejaVu Sans into generated/, for text.cpp to include.
find_path(SOUILLER_FONT_DIR DejaVuSans-Bold.ttf
  PATHS /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts
        $ENV{HOME}/Library/Fonts /Library/Fonts $ENV{WINDIR}/Fonts
  PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts truetype TTF
  DOC "The folder that holds DejaVuSans.ttf and DejaVuSans-Bold.ttf"
  NO_CMAKE_FIND_ROOT_PATH)

function(souiller_font_pieces file result)
  set(path "${SOUILLER_FONT_DIR}/${file}")
  if(NOT EXISTS "${path}")
    message(FATAL_ERROR
      "The font ${file} was not found (SOUILLER_FONT_DIR is \"${SOUILLER_FONT_DIR}\"). "
      "Install DejaVu (apt-get install fonts-dejavu-core, or brew install --cask font-dejavu), "
      "or give its folder with -DSOUILLER_FONT_DIR=<folder>.")
  endif()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
  # String literals compile many times faster than an array of numbers. MSVC takes at most 16,380
  # characters in one, so each holds 4,000 bytes, and the pieces are joined at run time.
  set(pieces "")
  file(SIZE "${path}" size)
  math(EXPR last "${size} - 1")
  foreach(offset RANGE 0 ${last} 4000)
    file(READ "${path}" hex OFFSET ${offset} LIMIT 4000 HEX)
    string(REGEX REPLACE ".." "\\\\x\\0" bytes "${hex}")
    string(APPEND pieces "\"${bytes}\"sv,\n")
  endforeach()
  set(${result} "${pieces}" PARENT_SCOPE)
endfunction()

souiller_font_pieces(DejaVuSans.ttf regular)
souiller_font_pieces(DejaVuSans-Bold.ttf bold)
file(CONFIGURE OUTPUT generated/embedded_fonts.hpp @ONLY CONTENT "namespace kit {
using namespace std::string_view_literals;
constexpr std::string_view regular_font_pieces[]{@regular@};
constexpr std::string_view bold_font_pieces[]{@bold@};
}\n")
