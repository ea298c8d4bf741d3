snowstack_module(cli
  SOURCES
    check.c
    command.c
    commands.c
    course.c
    edit.c
    ghosts.c
    help.c
    lsp.c
    new.c
    pack.c
    play.c
    ranking.c
    ranking_print.c
    render.c
    render_picture.c
    render_video.c
    solve.c
    solve_improve.c
    solve_one.c
    solve_table.c
    solving.c
    speedrun.c
    splits.c
    submission.c
    title.c
    trace.c
    verdicts.c
    verify.c
    watch.c
    window.c
  USES
    app
    edit
    lsp
    replay
    solve
    video
    view
)
target_compile_definitions(cli PRIVATE SNOWSTACK_VERSION="${PROJECT_VERSION}")

add_executable(snowstack main.c)
target_link_libraries(snowstack PRIVATE cli)

# The game looks for its data beside the executable, so no path to the checkout is compiled in.
foreach(folder assets levels)
  if(NOT PROJECT_BINARY_DIR STREQUAL PROJECT_SOURCE_DIR)
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${PROJECT_BINARY_DIR}/${folder}" SYMBOLIC)
  endif()
endforeach()
