# Follows the name of a file that has a stand-in for the browser: speaker${WEB}.c.
if(EMSCRIPTEN)
  set(WEB _web)
endif()

# snowstack_module(NAME SOURCES file... [PUBLIC header...] [USES target...] [PRIVATE_USES target...])
#
# Makes the current folder a static library. src/ itself is on nobody's include path: a module sees
# its own headers as "NAME/header.h", and the PUBLIC ones (by default, all) of the modules that it
# USES. Including any other fails to build, and so does using a module that comes later.
function(snowstack_module name)
  cmake_parse_arguments(ARG "" "" "SOURCES;PUBLIC;USES;PRIVATE_USES" ${ARGN})
  foreach(used IN LISTS ARG_USES ARG_PRIVATE_USES)
    if(IS_DIRECTORY "${PROJECT_SOURCE_DIR}/src/${used}" AND NOT TARGET ${used})
      message(FATAL_ERROR "${name}/ may not use ${used}/, which comes after it")
    endif()
  endforeach()
  file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.h)
  if(NOT ARG_PUBLIC)
    set(ARG_PUBLIC ${headers})
  endif()
  list(REMOVE_ITEM headers ${ARG_PUBLIC})
  add_library(${name} STATIC ${ARG_SOURCES})
  snowstack_show_headers(${name} PUBLIC ${ARG_PUBLIC})
  snowstack_show_headers(${name} PRIVATE ${headers})
  target_link_libraries(${name} PUBLIC ${ARG_USES} PRIVATE ${ARG_PRIVATE_USES})
endfunction()

# Fills a folder with a one-line stand-in for each header, and no others.
function(snowstack_show_headers name scope)
  set(root "${PROJECT_BINARY_DIR}/include/${name}-${scope}")
  file(GLOB_RECURSE stale "${root}/*.h")
  foreach(header IN LISTS ARGN)
    file(CONFIGURE OUTPUT "${root}/${name}/${header}"
         CONTENT "#include \"${CMAKE_CURRENT_SOURCE_DIR}/${header}\"\n")
    list(REMOVE_ITEM stale "${root}/${name}/${header}")
  endforeach()
  if(stale)
    file(REMOVE ${stale})
  endif()
  target_include_directories(${name} ${scope} "${root}")
endfunction()

# snowstack_embed(TARGET SYMBOL FILE) builds FILE into TARGET as `const char SYMBOL[]`, with a zero
# after it, and its size without that as `const int SYMBOL_SIZE`.
function(snowstack_embed target symbol file)
  set(source "${CMAKE_CURRENT_BINARY_DIR}/${symbol}.c")
  file(SHA1 "${file}" sum)
  if(NOT EXISTS "${source}" OR NOT sum STREQUAL "${${symbol}_EMBEDDED}") # a large file takes a while
    file(READ "${file}" bytes HEX)
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${bytes}")
    file(WRITE "${source}" "const char ${symbol}[] = {${bytes}0};\n"
                           "const int ${symbol}_SIZE = sizeof ${symbol} - 1;\n")
    set(${symbol}_EMBEDDED ${sum} CACHE INTERNAL "")
  endif()
  target_sources(${target} PRIVATE "${source}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
endfunction()
