# Of the downloads, only Windows' runs C tests: those that need no window, under Wine.
if(NOT SNOWSTACK_DOWNLOAD)
  set(suites *)
elseif(WIN32)
  set(suites base sim replay store edit ports)
  set(CMAKE_CROSSCOMPILING_EMULATOR wine)
else()
  return()
endif()

pkg_check_modules(cmocka IMPORTED_TARGET GLOBAL cmocka)
if(NOT cmocka_FOUND)
  message(STATUS "cmocka is not installed: the tests are left out")
  return()
endif()
find_package(Python3 REQUIRED COMPONENTS Interpreter)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/bin")

# Tests that open the game find its data as the game does: beside the executable.
file(MAKE_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
foreach(folder assets fonts levels)
  file(CREATE_LINK "${PROJECT_BINARY_DIR}/${folder}" "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${folder}"
       SYMBOLIC)
endforeach()

# A test may look at a module's private headers too.
include_directories("${PROJECT_SOURCE_DIR}/src")

if(WIN32)
  add_library(test_disk STATIC support/disk_windows.c)
  target_link_options(test_disk INTERFACE LINKER:--wrap=write,--undefined=__wrap_write)
else()
  add_library(test_disk STATIC support/disk_posix.c)
endif()
target_include_directories(test_disk PRIVATE .)
target_link_libraries(test_disk PRIVATE base PkgConfig::cmocka)

# snowstack_test(NAME SOURCES file... USES target...) adds a cmocka program. It runs in the
# checkout's top folder, so it can read levels/, assets/ and docs/.
function(snowstack_test name)
  cmake_parse_arguments(ARG "" "" "SOURCES;USES" ${ARGN})
  add_executable(test_${name} ${ARG_SOURCES})
  target_include_directories(test_${name} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
  target_link_libraries(test_${name} PRIVATE ${ARG_USES} test_disk PkgConfig::cmocka)
  add_test(NAME ${name} COMMAND test_${name} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
  set_tests_properties(${name} PROPERTIES TIMEOUT 300)
endfunction()

# snowstack_script_test(NAME FILE) adds a Python unittest file that drives the real program, whose
# path is in $SNOWSTACK. It can import from tests/support. Exit status 77 means skipped.
function(snowstack_script_test name file)
  if(CMAKE_CROSSCOMPILING)
    return()
  endif()
  add_test(NAME ${name} COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/${file}"
           WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
  set_tests_properties(${name} PROPERTIES TIMEOUT 300 SKIP_RETURN_CODE 77 ENVIRONMENT
    "SNOWSTACK=${PROJECT_BINARY_DIR}/snowstack;PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/support")
endfunction()

list(TRANSFORM suites APPEND /CMakeLists.txt)
file(GLOB suites CONFIGURE_DEPENDS ${suites})
foreach(suite IN LISTS suites)
  get_filename_component(folder "${suite}" DIRECTORY)
  add_subdirectory("${folder}")
endforeach()
