snowstack_module(app
  SOURCES
    app.c catalogue.c display.c loop.c screen.c stepper.c wipe.c
    input/action.c input/bindings.c input/control.c input/input.c input/pads.c
    save/progress.c save/save_file.c save/saves.c save/settings.c
    ui/menu.c ui/menu_draw.c ui/prompts.c ui/sheet.c ui/style.c ui/toasts.c
    screens/launch.c screens/pause.c screens/speedrun_menu.c screens/user_levels.c
    screens/options/bindings_pages.c screens/options/options.c
    screens/options/settings_pages.c
  USES base level sim replay view audio PkgConfig::sdl
  PRIVATE_USES PkgConfig::sdl_net)
