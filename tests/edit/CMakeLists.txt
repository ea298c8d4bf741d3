add_compile_definitions(_XOPEN_SOURCE=700)

snowstack_test(edit_tools SOURCES test_tools.c USES edit)
snowstack_test(edit_work SOURCES test_work.c ../support/files.c USES edit)
if(NOT CMAKE_CROSSCOMPILING)
  snowstack_test(edit_at_random SOURCES test_at_random.c ../support/files.c USES edit view)
endif()
