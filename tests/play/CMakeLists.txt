add_compile_definitions(_XOPEN_SOURCE=700)

foreach(name attempt records run_timer)
  snowstack_test(${name} SOURCES test_${name}.c fixture.c USES app)
endforeach()
snowstack_test(livesplit SOURCES test_livesplit.c USES app)
