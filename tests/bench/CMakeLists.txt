# `./run bench` runs these.
add_executable(bench_tick tick.c machines.c)
target_link_libraries(bench_tick PRIVATE sim chipmunk)

add_executable(bench_solve solve.c)
target_link_libraries(bench_solve PRIVATE solve)
add_executable(bench_improve improve.c)
target_link_libraries(bench_improve PRIVATE solve)
add_executable(bench_history history.c)
target_link_libraries(bench_history PRIVATE replay)

add_executable(bench_frame frame.c ../view/maps.c)
target_link_libraries(bench_frame PRIVATE view_monitor)
add_executable(bench_campaign_frames campaign_frames.c)
target_link_libraries(bench_campaign_frames PRIVATE view_monitor)

# For side_by_side.py, which preloads it into both games.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_library(frame_probe MODULE frame_probe.c)
  target_compile_definitions(frame_probe PRIVATE _GNU_SOURCE)
  target_link_libraries(frame_probe PRIVATE ${CMAKE_DL_LIBS})

  # For responsiveness.py.
  add_library(vsync_probe MODULE vsync_probe.c)
  target_compile_definitions(vsync_probe PRIVATE _GNU_SOURCE)
  target_link_libraries(vsync_probe PRIVATE PkgConfig::sdl ${CMAKE_DL_LIBS})

  add_library(gl_probe SHARED gl_probe.c)
  target_link_options(gl_probe PRIVATE LINKER:--no-as-needed)
  target_link_libraries(gl_probe PRIVATE EGL ${CMAKE_DL_LIBS})
  add_executable(bench_opengl opengl.c)
  target_compile_definitions(bench_opengl PRIVATE GL_PROBE="$<TARGET_FILE:gl_probe>")
  target_link_libraries(bench_opengl PRIVATE view_monitor gl_probe)
endif()

add_executable(bench_restart restart.c)
target_link_libraries(bench_restart PRIVATE app)

add_executable(bench_ghosts ghosts.c ../view/maps.c)
target_link_libraries(bench_ghosts PRIVATE app)

add_executable(bench_editor editor.c)
target_link_libraries(bench_editor PRIVATE app)
