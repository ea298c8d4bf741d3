add_library(sim_play STATIC play.c ../support/chaos.c)
target_include_directories(sim_play PRIVATE ..)
target_link_libraries(sim_play PUBLIC sim PkgConfig::cmocka)

foreach(name moving tucking carrying jumping growing stacking hazards machines planets shapes table mends properties
             seesaws bridges swings crates machine_tables wiring)
  snowstack_test(sim_${name} SOURCES ${name}.c USES sim_play)
endforeach()
snowstack_test(sim_both_rules SOURCES both_rules.c USES replay)
snowstack_script_test(hills test_hills.py)
