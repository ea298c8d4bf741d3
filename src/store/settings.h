/* The player's options, kept in settings.txt in the user's folder. */
#pragma once

#include "replay/play_log.h"
#include "store/bindings.h"
#include "store/garments.h"
#include "store/saves.h"

typedef enum GhostChoice { GHOST_OFF, GHOST_BEST, GHOST_HINT, GHOST_CHOICE_COUNT } GhostChoice;

enum { SETTINGS_ADDRESS_MAX = 128, SLOWEST_GAME_SPEED = 50 };
enum { WINDOW_LEAST_WIDTH = 320, WINDOW_LEAST_HEIGHT = 180, WINDOW_LONGEST_SIDE = 16384 };

typedef struct Settings {
    int music_volume, effects_volume; /* per cent */
    bool fullscreen, vsync;
    int window_width, window_height; /* as last left, when neither fullscreen nor maximised */
    int frame_cap;                   /* frames a second, or 0 for the display's own rate */

    bool shake, flashes, high_contrast, rumble;
    int game_speed; /* per cent, from 50 to 100 */
    bool unlimited_balls;
    bool rewind_warning; /* it has yet to be given */
    bool open_all;       /* no level or garment is locked */

    int worn[SLOT_COUNT]; /* indexes into GARMENTS */

    int ghost; /* GhostChoice */
    bool timer, button_display;
    char player_name[PLAYER_NAME_SIZE]; /* for saved attempts; may be "" */
    bool livesplit;
    char livesplit_address[SETTINGS_ADDRESS_MAX]; /* HOST:PORT */

    Bindings bindings;
} Settings;

/* What the file leaves out has its default. */
void settings_load(Settings *settings, Saves *saves, ControlExists *control_exists);

/* Writes what differs from `before` into what the file holds now, so that its comments stay and a
 * second copy of the game keeps its own changes. False where the file must be left alone. */
bool settings_save(const Settings *settings, const Settings *before, Saves *saves,
                   ControlExists *control_exists);
