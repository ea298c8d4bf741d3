add_executable(hashes hashes.c ../support/chaos.c)
target_include_directories(hashes PRIVATE ..)
target_link_libraries(hashes PRIVATE replay)

snowstack_script_test(release test_release.py)
add_test(NAME mutation_patterns
         COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/mutate.py" --check)
