# Makes the target `chipmunk`: the system's library, or one built from SNOWSTACK_CHIPMUNK_SOURCE.
set(SNOWSTACK_CHIPMUNK_SOURCE "" CACHE PATH
    "Chipmunk 7.0.3's source folder, to build it so that it computes as replays need")

if(NOT SNOWSTACK_CHIPMUNK_SOURCE)
  find_path(CHIPMUNK_INCLUDE_DIR chipmunk/chipmunk.h REQUIRED)
  find_library(CHIPMUNK_LIBRARY chipmunk REQUIRED)
  add_library(chipmunk UNKNOWN IMPORTED GLOBAL)
  set_target_properties(chipmunk PROPERTIES IMPORTED_LOCATION "${CHIPMUNK_LIBRARY}"
                        INTERFACE_INCLUDE_DIRECTORIES "${CHIPMUNK_INCLUDE_DIR}")
  return()
endif()

if(NOT EXISTS "${SNOWSTACK_CHIPMUNK_SOURCE}/src/cpSpace.c")
  message(FATAL_ERROR "${SNOWSTACK_CHIPMUNK_SOURCE} is not Chipmunk's source: no src/cpSpace.c")
endif()
file(GLOB chipmunk_sources "${SNOWSTACK_CHIPMUNK_SOURCE}/src/*.c")
list(FILTER chipmunk_sources EXCLUDE REGEX "cpHastySpace") # threaded, unused, and not portable
add_library(chipmunk STATIC ${chipmunk_sources})
set_target_properties(chipmunk PROPERTIES C_EXTENSIONS ON)
target_include_directories(chipmunk SYSTEM PUBLIC "${SNOWSTACK_CHIPMUNK_SOURCE}/include")
target_compile_definitions(chipmunk PRIVATE NDEBUG)
# Its own build turns -ffast-math on, which changes results.
target_compile_options(chipmunk PRIVATE -w -fno-fast-math -ffp-contract=off)
target_link_libraries(chipmunk PRIVATE m)
