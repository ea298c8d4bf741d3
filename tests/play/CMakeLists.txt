add_compile_definitions(_XOPEN_SOURCE=700)

foreach(name attempt survey race run_timer)
  snowstack_test(${name} SOURCES test_${name}.c ../support/files.c USES play)
endforeach()
snowstack_script_test(play_window test_window.py)
add_executable(runner runner.c)
target_link_libraries(runner PRIVATE play)
snowstack_script_test(livesplit test_livesplit.py)
snowstack_script_test(lss test_lss.py)

# Built only when asked for, as it needs npm and the network. Without it, the test `lss` is skipped.
set(npm_folder "${PROJECT_BINARY_DIR}/livesplit-core")
configure_file(livesplit-core/package.json "${npm_folder}/package.json" COPYONLY)
add_custom_target(livesplit-core
  COMMAND npm install --no-package-lock --no-audit --no-fund --ignore-scripts
  WORKING_DIRECTORY "${npm_folder}")
