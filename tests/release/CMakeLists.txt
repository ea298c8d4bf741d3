add_executable(hashes hashes.c ../support/chaos.c)
target_include_directories(hashes PRIVATE ..)
target_link_libraries(hashes PRIVATE replay)

snowstack_script_test(release test_release.py)
snowstack_test(official SOURCES official.c USES store)
add_test(NAME mutation_patterns
         COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/mutate.py" --check)

# For test_release.py, which preloads it.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_library(bent_maths MODULE bent_maths.c)
  target_compile_definitions(bent_maths PRIVATE _GNU_SOURCE)
  target_compile_options(bent_maths PRIVATE -fno-builtin -fno-sanitize=all)
  target_link_libraries(bent_maths PRIVATE ${CMAKE_DL_LIBS})
endif()
