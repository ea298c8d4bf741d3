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

char *map_of_a_ski_jump(char surface) {
    enum { WIDTH = 150, HEIGHT = 46, FLOOR = 5, HILL = 22, RAMP = 48, DRIFT = 100 };
    Text map = {0};
    text_add(&map, "[legend]\nu = ramp surface=ice\nd = drift force=8\n[map]\n");
    for (int y = HEIGHT - 1; y >= 0; y--) {
        for (int x = 0; x < WIDTH; x++) {
            int ground = clamp_int(FLOOR + HILL + 3 - x, FLOOR, FLOOR + HILL);
            char mark = '.';
            if (y < ground) mark = surface;
            if (y == ground && x >= 4 && x < 4 + HILL) mark = '\\';
            if (y == ground && x == 1) mark = 'S';
            if (y == ground && x == WIDTH - 2) mark = 'G';
            if ((x == RAMP && y == FLOOR) || (x == RAMP + 6 && y == FLOOR + 2)) mark = 'u';
            if (x >= DRIFT && x < DRIFT + 4 && y >= FLOOR && y < FLOOR + 4) mark = 'd';
            text_add_char(&map, mark);
        }
        text_add_char(&map, '\n');
    }
    return map.chars;
}

char *map_of_machines(void) {
    return string_copy("[legend]\nb = bridge\ns = seesaw\nc = crate\np = point\nq = point\n"
                       "w = swing from=p\nv = swing from=q\n[map]\n"
                       "....p..............q......\n.\n"
                       ".........2......3.........\n.\n"
                       "www....................vvv\n"
                       "......XbbbbbbbbbbbbX......\n"
                       ".3.....2..................\n.\n"
                       ".sssss.sssss...cc..ccc....\n"
                       "S............c.cc..ccc.c.G\n"
                       "XXXXXXXXXXXXXXXXXXXXXXXXXX\n");
}
