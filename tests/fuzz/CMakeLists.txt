# Each target is an ordinary test, which feeds it the samples and seeded damage to them. With
# SNOWSTACK_FUZZ and clang they are libFuzzer programs as well, which `./run fuzz SECONDS` runs.
foreach(reader level replay pack)
  snowstack_test(damaged_${reader} SOURCES damage.c exercise.c ${reader}.c USES store)
  if(SNOWSTACK_FUZZ)
    add_executable(fuzz_${reader} exercise.c ${reader}.c)
    target_link_libraries(fuzz_${reader} PRIVATE store)
    target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer)
  endif()
endforeach()
