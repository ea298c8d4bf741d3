#include "maps.h"

#include "base/text.h"
#include "level/level.h"

char *map_of_floors(int width, int height, int thickness, int start) {
    Text map = {0};
    for (int y = height - 1; y >= 0; y--) {
        for (int x = 0; x < width; x++) {
            const char *marks = y % 16 < thickness ? "#X=" : "...";
            if (y == start + thickness && x == start + 2) marks = "SSS";
            if (y == start + thickness && x == width - 1) marks = "GGG";
            text_add_char(&map, marks[x / 9 % 3]);
        }
        text_add_char(&map, '\n');
    }
    return map.chars;
}

char *map_of_a_crowd(int active) {
    enum { COLUMNS = 32, WIDTH = 2 * COLUMNS };
    Text map = {0};
    text_add(&map, "[legend]\nb = ball active\n[map]\nG\nX\n");
    for (int first = 0; first < LEVEL_MAX_BALLS; first += COLUMNS) {
        text_add(&map, ".\n.\n");
        for (int ball = first; ball < first + COLUMNS; ball++)
            text_add(&map, ball < active ? ".b" : ".1");
        text_add_char(&map, '\n');
        for (int x = 0; x < WIDTH; x++) text_add_char(&map, 'X');
        text_add_char(&map, '\n');
    }
    return map.chars;
}
