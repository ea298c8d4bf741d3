add_library(view_monitor STATIC monitor.c)
target_link_libraries(view_monitor PUBLIC view replay)

add_library(view_testing STATIC fixture.c maps.c pixels.c)
target_include_directories(view_testing PRIVATE "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(view_testing PUBLIC view replay PkgConfig::cmocka)

foreach(subject balls camera canvas collage costs gpu hud life lookahead machines overlay rooms scene terrain text
        things tuck)
  snowstack_test(view_${subject} SOURCES ${subject}.c USES view_testing)
endforeach()
snowstack_test(view_mesa SOURCES mesa.c USES view_testing view_monitor)
# Mesa's driver leaks, and is unloaded before any suppression could name it.
set_tests_properties(view_mesa PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
target_link_libraries(test_view_text PRIVATE PkgConfig::harfbuzz PkgConfig::fribidi)
snowstack_script_test(view_render render.py)

# These two stand between the picture and what it calls: to count work, and to lower a limit.
target_link_options(test_view_costs PRIVATE LINKER:--wrap=scenery_paint,--wrap=sim_tick)
target_link_options(test_view_gpu PRIVATE
                    LINKER:--wrap=SDL_GetRendererInfo,--wrap=SDL_CreateTexture)
