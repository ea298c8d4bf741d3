set(font_folders /usr/share/fonts /usr/local/share/fonts)
set(font_subfolders truetype/quicksand truetype/dejavu quicksand dejavu dejavu-sans-fonts TTF)
function(find_font variable file)
  find_file(${variable} ${file} PATHS ${font_folders} PATH_SUFFIXES ${font_subfolders}
            NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  set_property(SOURCE raster/fonts.c APPEND PROPERTY COMPILE_DEFINITIONS
               ${variable}="${${variable}}")
endfunction()
find_font(FONT_PLAIN Quicksand-Medium.ttf)
find_font(FONT_BOLD Quicksand-Bold.ttf)
find_font(FONT_FALLBACK DejaVuSans.ttf)

snowstack_module(view
  SOURCES
    raster/cache.c raster/fonts.c raster/image.c raster/pen.c raster/picture.c raster/svg.c
    canvas.c sprite.c text.c transition.c
  USES base PkgConfig::sdl
  PRIVATE_USES PkgConfig::sdl_image PkgConfig::sdl_ttf)
