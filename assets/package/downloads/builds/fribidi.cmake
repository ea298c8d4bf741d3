# FriBidi has no CMake build. Its tarball holds the tables ready made.
cmake_minimum_required(VERSION 3.20)
project(fribidi C)

set(SIZEOF_INT 4)
configure_file(lib/fribidi-config.h.in "${PROJECT_SOURCE_DIR}/lib/fribidi-config.h" @ONLY)

add_library(fribidi lib/fribidi-bidi.c lib/fribidi-bidi-types.c lib/fribidi-brackets.c
            lib/fribidi-run.c)
target_include_directories(fribidi PRIVATE lib)
target_compile_definitions(fribidi PRIVATE FRIBIDI_LIB_STATIC HAVE_STDLIB_H HAVE_STRING_H
                           HAVE_STRINGIZE STDC_HEADERS)

file(GLOB headers lib/fribidi*.h)
install(TARGETS fribidi)
install(FILES ${headers} TYPE INCLUDE)
