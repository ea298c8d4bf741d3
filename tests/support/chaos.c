#include "support/chaos.h"

#include "base/mem.h"
#include "level/read.h"

#include <assert.h>
#include <string.h>

enum { WIDTH = 32, HEIGHT = 16 };

void chaos_buttons(uint64_t seed, Buttons *buttons, int ticks) {
    static const Buttons ways[] = {BUTTON_RIGHT, BUTTON_RIGHT, BUTTON_RIGHT,
                                   BUTTON_LEFT,  BUTTON_LEFT,  0};
    Rng rng = {seed};
    for (int tick = 0; tick < ticks;) {
        Buttons held = ways[rng_int(&rng, 0, COUNT_OF(ways) - 1)];
        if (rng_int(&rng, 0, 2) == 0) held |= BUTTON_JUMP;
        if (rng_int(&rng, 0, 7) == 0) held |= BUTTON_DOWN;
        if (rng_int(&rng, 0, 11) == 0) held |= BUTTON_FREEZE;
        for (int left = rng_int(&rng, 1, 70); left > 0 && tick < ticks; left--)
            buttons[tick++] = held;
    }
}

typedef char Map[HEIGHT][WIDTH + 1];

static void scatter(Map map, Rng *rng, const char *marks, int widest, int tallest) {
    for (; *marks; marks++) {
        int width = rng_int(rng, 1, widest), height = rng_int(rng, 1, tallest);
        int left = rng_int(rng, 0, WIDTH - width), top = rng_int(rng, 2, HEIGHT - 1 - height);
        for (int y = top; y < top + height; y++) memset(&map[y][left], *marks, (size_t)width);
    }
}

static bool is_clear(Map map, int x, int y, int reach) {
    for (int row = y - 2 * reach; row <= y; row++)
        for (int column = x - reach; column <= x + reach; column++)
            if (map[row][column] != '.') return false;
    return true;
}

/* Each mark goes into an empty cell with `reach` of empty cells beside it, and twice that above. */
static void place(Map map, Rng *rng, const char *marks, int reach) {
    while (*marks) {
        int x = rng_int(rng, reach, WIDTH - 1 - reach), y = rng_int(rng, 2 * reach, HEIGHT - 2);
        if (is_clear(map, x, y, reach)) map[y][x] = *marks++;
    }
}

Level *chaos_level(uint64_t seed) {
    Rng rng = {seed};
    Map map = {{0}};
    for (int y = 0; y < HEIGHT; y++) memset(map[y], y == HEIGHT - 1 ? '#' : '.', WIDTH);
    scatter(map, &rng, "##XX=~wv", 5, 3);
    scatter(map, &rng, "--#X=iA", 4, 1);
    place(map, &rng, "2334", 1);
    place(map, &rng, "///\\\\\\^*aCG$ee11iSSrrpqqmn", 0);

    Text text = {0};
    text_add(&text, "[level]\nsnowman = 4\n[map]\n");
    for (int y = 0; y < HEIGHT; y++) text_add_format(&text, "%s\n", map[y]);
    text_add(&text, "[legend]\nw = wind dir=up force=80\nv = wind dir=left force=70\nA = door\n"
                    "a = plate weight=1 opens=A\ni = brittle weight=2\ne = crawler\nr = beam\n"
                    "p = planet radius=1.5 surface=snow\nq = planet radius=0.5\n"
                    "m = lift to=n speed=3\nn = point\n");
    Diagnostics diagnostics = {0};
    Level *level = level_read_string("chaos", text_string(&text), &diagnostics);
    if (!level) diagnostics_print(&diagnostics, stderr);
    assert(level);
    diagnostics_free(&diagnostics);
    text_free(&text);
    return level;
}
