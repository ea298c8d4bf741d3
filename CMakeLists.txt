cmake_minimum_required(VERSION 3.20)
project(snowstack VERSION 2.0.0 LANGUAGES C DESCRIPTION "A snowball-stacking platformer")

option(SNOWSTACK_TESTS "Build the tests and benchmarks, where cmocka is installed" ON)
option(SNOWSTACK_WERROR "Treat warnings as errors" OFF)
option(SNOWSTACK_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(SNOWSTACK_FUZZ "Build the libFuzzer targets, with the sanitizers; needs clang" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
# A programmer's mistake asserts in every build, so NDEBUG is left out.
string(REPLACE "-O3 -DNDEBUG" "-O2" CMAKE_C_FLAGS_RELEASE "${CMAKE_C_FLAGS_RELEASE}")
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# A fused multiply-add rounds differently, and replays must give the same bits everywhere.
add_compile_options(-ffp-contract=off -fno-math-errno -Wall -Wextra -Wconversion -Wshadow)
if(MINGW)
  add_compile_options(-Wno-float-conversion) # its own isinf() and isfinite() trip this
endif()
if(SNOWSTACK_WERROR)
  add_compile_options(-Werror)
endif()
if(SNOWSTACK_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
if(SNOWSTACK_SANITIZE OR SNOWSTACK_FUZZ)
  add_compile_options(-g -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

find_package(PkgConfig REQUIRED)
include(GNUInstallDirs)
include(src/modules.cmake)
include(src/view/fonts.cmake)
add_subdirectory(src)

# The files that the game reads, without the scripts that made them.
function(install_game_data destination)
  install(DIRECTORY levels DESTINATION ${destination})
  install(DIRECTORY assets DESTINATION ${destination} FILES_MATCHING
          PATTERN package EXCLUDE PATTERN editors EXCLUDE PATTERN __pycache__ EXCLUDE
          REGEX "\\.(level|replay|ogg|svg|theme|wav)$|/pack\\.txt$")
  install(FILES assets/package/snowstack.svg DESTINATION ${destination}/assets/package) # the icon
endfunction()

if(SNOWSTACK_DOWNLOAD)
  include(assets/package/downloads/download.cmake)
else()
  include(assets/package/package.cmake)
endif()

if(SNOWSTACK_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
