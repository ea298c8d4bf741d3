# snowstack_module(NAME [TARGET name] SOURCES file... [USES target...] [PRIVATE_USES target...])
#
# Makes the current folder a static library. src/ itself is on nobody's include path: each module
# publishes its own headers as "NAME/header.h", so including one of a module that is not in USES
# fails to build. TARGET names the library, where a program has the name NAME.
function(snowstack_module name)
  cmake_parse_arguments(ARG "" "TARGET" "SOURCES;USES;PRIVATE_USES" ${ARGN})
  if(NOT ARG_TARGET)
    set(ARG_TARGET ${name})
  endif()
  set(published "${PROJECT_BINARY_DIR}/include/${name}")
  file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.h)
  foreach(header IN LISTS headers)
    file(CONFIGURE OUTPUT "${published}/${name}/${header}"
         CONTENT "#include \"${CMAKE_CURRENT_SOURCE_DIR}/${header}\"\n")
  endforeach()
  add_library(${ARG_TARGET} STATIC ${ARG_SOURCES})
  target_include_directories(${ARG_TARGET} PUBLIC "${published}")
  target_link_libraries(${ARG_TARGET} PUBLIC ${ARG_USES} PRIVATE ${ARG_PRIVATE_USES})
endfunction()

# snowstack_embed(TARGET SYMBOL FILE) builds FILE into TARGET as `const char SYMBOL[]`.
function(snowstack_embed target symbol file)
  file(READ "${file}" bytes HEX)
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${bytes}")
  set(source "${CMAKE_CURRENT_BINARY_DIR}/${symbol}.c")
  file(CONFIGURE OUTPUT "${source}" CONTENT "const char ${symbol}[] = {${bytes}0};\n")
  target_sources(${target} PRIVATE "${source}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
endfunction()
