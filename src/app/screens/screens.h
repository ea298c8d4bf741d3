/* The menu screens. Each of these returns a new one, for screen_push() or screen_replace(). */
#pragma once

#include "app/screen.h"

Screen *title_screen(App *app);

/* Opens at Progress.current, and follows it whenever it comes to the top again. */
Screen *map_screen(void);

/* These three lie over the screen that opens them. */
Screen *user_levels_screen(void);
Screen *speedrun_menu_screen(void);
Screen *options_screen(void);

/* Follows the campaign's last level, and gives way to the credits. */
Screen *ending_screen(App *app);
Screen *credits_screen(void);
