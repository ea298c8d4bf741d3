# WebAssembly, from Debian's Emscripten. emcc only links: see package.cmake. To compile, its clang is
# called directly, with the flags that emcc would add, since emcc takes longer to start than most
# files take to compile. Every browser that can read a link has SIMD too.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(EMSCRIPTEN ON)
set(UNIX ON)
set(CMAKE_C_COMPILER clang-14)
set(CMAKE_CXX_COMPILER clang++-14)
set(CMAKE_SYSROOT /usr/share/emscripten/cache/sysroot)
foreach(language C CXX)
  set(CMAKE_${language}_COMPILER_TARGET wasm32-unknown-emscripten)
  set(CMAKE_${language}_FLAGS_INIT "-msimd128 -DEMSCRIPTEN -isystem ${CMAKE_SYSROOT}/include/compat \
-Werror=implicit-function-declaration -mllvm -enable-emscripten-sjlj -mllvm -disable-lsr \
-mllvm -combiner-global-alias-analysis=false")
endforeach()
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)

set(CMAKE_LIBRARY_ARCHITECTURE wasm32-emscripten)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
