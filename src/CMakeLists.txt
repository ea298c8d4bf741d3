find_package(Threads REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET GLOBAL libxxhash)
pkg_check_modules(harfbuzz REQUIRED IMPORTED_TARGET GLOBAL harfbuzz>=4)
pkg_check_modules(fribidi REQUIRED IMPORTED_TARGET GLOBAL fribidi>=1)
pkg_check_modules(sdl REQUIRED IMPORTED_TARGET GLOBAL sdl2)
pkg_check_modules(sdl_image REQUIRED IMPORTED_TARGET GLOBAL SDL2_image>=2.6)
pkg_check_modules(sdl_mixer REQUIRED IMPORTED_TARGET GLOBAL SDL2_mixer)
pkg_check_modules(sdl_net REQUIRED IMPORTED_TARGET GLOBAL SDL2_net)

# SDL.h would otherwise include every x86 intrinsic, which is most of a file's time to compile.
foreach(header IMMINTRIN MM3DNOW MMINTRIN XMMINTRIN EMMINTRIN PMMINTRIN)
  target_compile_definitions(PkgConfig::sdl INTERFACE SDL_DISABLE_${header}_H)
endforeach()

# Each folder may use only those before it.
set(modules base level sim replay solve campaign store edit view audio ui play video screens app)
if(NOT EMSCRIPTEN) # a web page has no commands
  list(APPEND modules lsp cli)
endif()
foreach(module IN LISTS modules)
  add_subdirectory(${module})
endforeach()
