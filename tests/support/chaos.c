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

/* Frees the text. */
static Level *read_chaos(Text *text) {
    Diagnostics diagnostics = {0};
    Level *level = level_read_string("chaos", text_string(text), &diagnostics);
    if (!level) diagnostics_print(&diagnostics, stderr);
    assert(level);
    diagnostics_free(&diagnostics);
    text_free(text);
    return level;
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
    return read_chaos(&text);
}

void chaos_tuck_buttons(uint64_t seed, Buttons *buttons, int ticks) {
    chaos_buttons(seed, buttons, ticks);
    Rng rng = {~seed};
    for (int tick = 0; tick < ticks;) {
        Buttons held = rng_int(&rng, 0, 2) == 0 ? BUTTON_TUCK : 0;
        for (int left = rng_int(&rng, 1, 150); left > 0 && tick < ticks; left--)
            buttons[tick++] |= held;
    }
}

typedef struct Block {
    int left, top, width, height;
} Block;

static bool is_empty(Map map, Block block) {
    for (int y = block.top; y < block.top + block.height; y++)
        if (strspn(&map[y][block.left], ".") < (size_t)block.width) return false;
    return true;
}

/* An empty block, as low as the best of a few.  If the map has none, it is not empty. */
static Block find_block(Map map, Rng *rng, int width, int height) {
    enum { TRIES = 200, CHOICES = 2 };
    Block best = {0, 0, width, height};
    for (int tries = 0, found = 0; tries < TRIES && found < CHOICES; tries++) {
        Block block = {.left = rng_int(rng, 0, WIDTH - width), .width = width, .height = height};
        block.top = rng_int(rng, 0, HEIGHT - 1 - height);
        if (!is_empty(map, block)) continue;
        if (found++ == 0 || block.top > best.top) best = block;
    }
    return best;
}

static void fill(Map map, Block block, char mark) {
    for (int y = block.top; y < block.top + block.height; y++)
        memset(&map[y][block.left], mark, (size_t)block.width);
}

static void add_machine(Map map, Rng *rng, char mark, int width, int height) {
    Block block = find_block(map, rng, width, height);
    if (is_empty(map, block)) fill(map, block, mark);
}

/* Two marks, in the top and the bottom row of an empty block. The lower is `width` long. */
static void add_pair(Map map, Rng *rng, const char *marks, int width) {
    int height = rng_int(rng, 3, 5); /* apart, since arguments are worked out in any order */
    Block block = find_block(map, rng, rng_int(rng, 3, 4), height);
    if (!is_empty(map, block)) return;
    fill(map, block, ' ');
    map[block.top][block.left + rng_int(rng, 0, block.width - 1)] = marks[0];
    fill(map, (Block){block.left, block.top + block.height - 1, width, 1}, marks[1]);
}

Level *chaos_machine_level(uint64_t seed) {
    Rng rng = {seed};
    bool calm = seed % 2;
    Map map = {{0}};
    for (int y = 0; y < HEIGHT; y++) memset(map[y], y == HEIGHT - 1 ? 'X' : '.', WIDTH);
    memset(&map[HEIGHT - 1][rng_int(&rng, 0, WIDTH - 3)], '.', 3);
    scatter(map, &rng, calm ? "#X=~~d" : "#X=~~dwv", 5, 3);
    scatter(map, &rng, "--#iA", 4, 1);
    add_pair(map, &rng, "ot", rng_int(&rng, 1, 3));
    add_pair(map, &rng, "uu", 1);
    add_machine(map, &rng, 'b', rng_int(&rng, 3, 12), 1);
    for (const char *mark = "sz"; *mark; mark++)
        add_machine(map, &rng, *mark, rng_int(&rng, 3, 8), 1);
    for (const char *mark = "fhjk"; *mark; mark++) {
        int width = rng_int(&rng, 1, 3);
        add_machine(map, &rng, *mark, width, rng_int(&rng, 1, 2));
    }

    place(map, &rng, calm ? "//\\\\^*aaGe11SSrrp" : "//\\\\^*aaGe11SSrrpmn", 0);
    place(map, &rng, "234", 1);

    Text text = {0};
    text_add(&text, "[level]\nsnowman = 4\nballs = 30\n[map]\n");
    for (int y = 0; y < HEIGHT; y++) text_add_format(&text, "%s\n", map[y]);
    text_add(&text, "[legend]\nw = wind dir=up force=80\nv = wind dir=left force=70\nA = door\n"
                    "a = plate weight=1 opens=A\ni = brittle weight=2\ne = crawler\nr = beam\n"
                    "p = planet radius=0.5\nm = lift to=n speed=3\nn = point\nd = drift\nu = ramp\n"
                    "s = seesaw\nz = seesaw\nb = bridge\nt = swing from=o\no = point\n"
                    "f = crate weight=1\nh = crate weight=2\nj = crate weight=4\n");
    text_add_format(&text, "k = crate weight=%d\n", rng_int(&rng, 1, 20));
    return read_chaos(&text);
}
