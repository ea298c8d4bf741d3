# Finds the system's fonts, and lists their files in SNOWSTACK_FONTS. The game looks for them in its
# own fonts/ folder, which holds links to them or, in a download, copies.
function(find_font variable file)
  find_file(${variable} ${file} PATHS /usr/share/fonts /usr/local/share/fonts
            PATH_SUFFIXES truetype/quicksand truetype/dejavu quicksand dejavu dejavu-sans-fonts TTF
            NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/fonts")
  file(CREATE_LINK "${${variable}}" "${PROJECT_BINARY_DIR}/fonts/${file}" SYMBOLIC)
  set(SNOWSTACK_FONTS ${SNOWSTACK_FONTS} "${${variable}}" PARENT_SCOPE)
endfunction()

find_font(FONT_PLAIN Quicksand-Medium.ttf)
find_font(FONT_BOLD Quicksand-Bold.ttf)
find_font(FONT_FALLBACK DejaVuSans.ttf)
