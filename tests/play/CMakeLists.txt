add_compile_definitions(_XOPEN_SOURCE=700)

# The screens look for their pictures beside the program.
file(MAKE_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/assets" "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/assets" SYMBOLIC)

foreach(name attempt records run_timer play_screen)
  snowstack_test(${name} SOURCES test_${name}.c fixture.c USES app)
endforeach()
snowstack_test(livesplit SOURCES test_livesplit.c USES app)
snowstack_script_test(play_window test_window.py)
snowstack_script_test(lss test_lss.py)

# Built only when asked for, as it needs npm and the network. Without it, the test `lss` is skipped.
set(npm_folder "${PROJECT_BINARY_DIR}/livesplit-core")
configure_file(livesplit-core/package.json "${npm_folder}/package.json" COPYONLY)
add_custom_target(livesplit-core
  COMMAND npm install --no-package-lock --no-audit --no-fund --ignore-scripts
  WORKING_DIRECTORY "${npm_folder}")
