# The game as a module, engine.js and engine.wasm, which the scripts in page/ load and drive.
set(here "${CMAKE_CURRENT_LIST_DIR}")
set(calls start frame take_events uses_control_key is_editing paste open go_to_title hash)
list(TRANSFORM calls PREPEND _web_)
list(JOIN calls , calls)

add_executable(engine src/app/main_web.c)
target_link_libraries(engine PRIVATE app)
target_link_options(engine PRIVATE
  -O2 --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sALLOW_MEMORY_GROWTH
  -sTOTAL_STACK=8MB -sINITIAL_MEMORY=64MB # the stack is as on Linux
  -sEXPORTED_FUNCTIONS=${calls},_malloc,_free -sEXPORTED_RUNTIME_METHODS=FS,ccall
  "--js-library=${here}/bridge.js")
set_target_properties(engine PROPERTIES SUFFIX .js LINK_DEPENDS "${here}/bridge.js")
# Debian keeps emcc's Node modules where only its own Node would look for them.
set(CMAKE_C_LINK_EXECUTABLE
    "env NODE_PATH=/usr/share/nodejs emcc <LINK_FLAGS> <OBJECTS> -o <TARGET> <LINK_LIBRARIES>")

# Its C library and its JavaScript are linked in.
add_licence(emscripten /usr/share/doc/emscripten/copyright)

find_package(Python3 REQUIRED COMPONENTS Interpreter)
set(installed "${PROJECT_BINARY_DIR}/installed")
add_custom_target(download
  COMMAND "${CMAKE_COMMAND}" -E rm -rf "${installed}"
  COMMAND "${CMAKE_COMMAND}" -DCMAKE_INSTALL_PREFIX=${installed} -P cmake_install.cmake > install.log
  COMMAND Python3::Interpreter -B "${here}/assemble.py" "$<TARGET_FILE:engine>" "${installed}"
          "${SNOWSTACK_PACKAGES}/web"
  DEPENDS engine)
