add_compile_definitions(_XOPEN_SOURCE=700)

set(names settings bests history medals splits pack snowpack install imports)
if(UNIX)
  list(APPEND names posix)
endif()

# These link no SDL, as store/ must not need it.
foreach(name IN LISTS names)
  snowstack_test(store_${name} SOURCES test_${name}.c fixture.c ../support/files.c USES store)
endforeach()
