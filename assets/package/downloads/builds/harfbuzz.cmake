# HarfBuzz as one file, with only what the game asks of it. HB_TINY would also drop its drawing and
# its colours. With no exceptions and no locks, it needs no C++ runtime.
cmake_minimum_required(VERSION 3.20)
project(harfbuzz CXX)

set(CMAKE_CXX_FLAGS_RELEASE "-Os -DNDEBUG")
set(unused AAT ATEXIT BORING_EXPANSION BUFFER_MESSAGE BUFFER_SERIALIZE BUFFER_VERIFY ERRNO
    FACE_COLLECT_UNICODES GETENV HINTING LANGUAGE_LONG LANGUAGE_PRIVATE_SUBTAG LAYOUT_COLLECT_GLYPHS
    LAYOUT_FEATURE_PARAMS LAYOUT_RARELY_USED LAYOUT_UNUSED MATH META METRICS MMAP MT NAME OPEN
    OT_FONT_GLYPH_NAMES PRAGMA_GCC_DIAGNOSTIC_ERROR SETLOCALE STYLE SUBSET_LAYOUT VERTICAL)
list(TRANSFORM unused PREPEND HB_NO_)

add_library(harfbuzz src/harfbuzz.cc)
target_compile_definitions(harfbuzz PRIVATE HB_DISABLE_DEPRECATED ${unused})
target_compile_options(harfbuzz PRIVATE -fno-exceptions -fno-rtti -fno-threadsafe-statics)

file(GLOB headers src/hb*.h)
install(TARGETS harfbuzz)
install(FILES ${headers} TYPE INCLUDE)
