snowstack_module(ui
  SOURCES input/control.c input/input.c input/pads.c
          display.c faults.c menu.c menu_draw.c press_guard.c prompts.c reports.c screen.c sheet.c
          style.c toasts.c ui.c wipe.c
  PUBLIC display.h faults.h input/control.h input/input.h input/intention.h input/pads.h menu.h
         press_guard.h prompts.h reports.h screen.h sheet.h style.h toasts.h ui.h
  USES store view audio PkgConfig::sdl)
