/* Levels at the limits of the format, for the picture's tests and its benchmark. Each is a level's
 * text, for the caller to free(). */
#pragma once

static const char *const THEMES[] = {"morning", "noon", "dusk", "lamplight", "night", "dawn"};

/* Floors of snow, rock and ice in turn, `thickness` rows of every 16. The ball starts on the one
 * that begins at row `start`. */
char *map_of_floors(int width, int height, int thickness, int start);

/* As many balls as a level may hold, all in one view. The first `active` of them are active. */
char *map_of_a_crowd(int active);

/* Nine machines in one view, with sleeping balls that fall on them. */
char *map_of_machines(void);

/* A hill 22 high, which on ice gives a tucked ball 45 tiles a second, then a ramp and a drift.
 * `surface` is a mark of the map. */
char *map_of_a_ski_jump(char surface);
