snowstack_module(app
  SOURCES
    app.c catalogue.c display.c loop.c screen.c stepper.c wipe.c
    input/action.c input/bindings.c input/control.c input/input.c input/pads.c
    save/progress.c save/save_file.c save/saves.c save/settings.c
    ui/menu.c ui/menu_draw.c ui/prompts.c ui/sheet.c ui/style.c ui/toasts.c
    screens/credits.c screens/diorama.c screens/ending.c screens/launch.c screens/pause.c
    screens/speedrun_menu.c screens/standing.c screens/title.c screens/user_levels.c
    screens/map/map.c screens/map/map_card.c screens/map/map_draw.c
    screens/options/address.c screens/options/bindings_pages.c screens/options/options.c
    screens/options/settings_pages.c
    play/attempt.c play/faults.c play/faults_screen.c play/file_watch.c play/last_replay.c
    play/notices.c play/play.c play/practice.c play/race.c play/records.c play/reel.c
    play/results.c play/rewinder.c play/seek_bar.c play/session.c play/show.c play/watch.c
    run/course.c run/livesplit.c run/lss.c run/run_timer.c run/speedrun.c run/splits.c
    run/splits_panel.c
  USES base level sim replay view audio PkgConfig::sdl
  PRIVATE_USES PkgConfig::sdl_net)
