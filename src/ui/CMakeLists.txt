snowstack_module(ui
  SOURCES input/control.c input/input.c input/pads.c
          display.c faults.c menu.c menu_draw.c press_guard.c prompts.c reports.c screen.c sheet.c
          style.c toasts.c ui.c window_state${WEB}.c wipe.c
  PUBLIC display.h faults.h host.h input/control.h input/input.h input/intention.h input/pads.h
         menu.h press_guard.h prompts.h reports.h screen.h sheet.h style.h toasts.h ui.h
  USES store view audio PkgConfig::sdl
  PRIVATE_USES PkgConfig::sdl_image)

# For window_state.c. Only their headers: it loads the libraries when it runs.
if(UNIX AND NOT APPLE AND NOT EMSCRIPTEN)
  pkg_check_modules(x11 REQUIRED x11 xscrnsaver)
  target_include_directories(ui SYSTEM PRIVATE ${x11_INCLUDE_DIRS})
  target_compile_definitions(ui PRIVATE SNOWSTACK_X11)
endif()
