/* The player's options, kept in settings.txt in the user's folder. */
#pragma once

#include "app/input/bindings.h"
#include "app/save/saves.h"

typedef enum GhostChoice { GHOST_OFF, GHOST_BEST, GHOST_HINT, GHOST_CHOICE_COUNT } GhostChoice;

enum { SETTINGS_ADDRESS_MAX = 128, SLOWEST_GAME_SPEED = 50 };

typedef struct Settings {
    int music_volume, effects_volume; /* per cent */
    bool fullscreen, vsync;
    int frame_cap; /* frames a second, or 0 for the display's own rate */

    bool shake, flashes, high_contrast, rumble;
    int game_speed; /* per cent, from 50 to 100 */
    bool unlimited_balls;

    int ghost; /* GhostChoice */
    bool timer, button_display;
    bool livesplit;
    char livesplit_address[SETTINGS_ADDRESS_MAX]; /* HOST:PORT */

    Bindings bindings;
} Settings;

/* What the file leaves out has its default. */
void settings_load(Settings *settings, Saves *saves);

/* Writes what differs from `before` over what the file holds now, so that a second copy of the game
 * keeps its own changes. */
bool settings_save(const Settings *settings, const Settings *before, Saves *saves);
