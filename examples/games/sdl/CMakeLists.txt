find_package(SDL2 2.0.18 CONFIG REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Pango REQUIRED IMPORTED_TARGET pangocairo>=1.44)

add_subdirectory(kit)
add_subdirectory(souiller)
add_subdirectory(solitile)
