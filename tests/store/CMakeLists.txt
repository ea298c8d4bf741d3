add_compile_definitions(_XOPEN_SOURCE=700)

# These link no SDL, as store/ must not need it.
foreach(name settings bests splits pack)
  snowstack_test(store_${name} SOURCES test_${name}.c fixture.c ../support/files.c USES store)
endforeach()
