# `./run bench` runs every program named bench_*.
add_executable(bench_tick tick.c)
target_link_libraries(bench_tick PRIVATE sim chipmunk)

add_executable(bench_solve solve.c)
target_link_libraries(bench_solve PRIVATE solve)
add_executable(bench_history history.c)
target_link_libraries(bench_history PRIVATE replay)


add_executable(bench_frame frame.c)
target_link_libraries(bench_frame PRIVATE view)
