/* OpenGL, through Mesa, shows what the software path shows. */
#include "monitor.h"
#include "pixels.h"
#include "support/test.h"

#include "base/mem.h"
#include "base/os.h"

#include <stdlib.h>

/* The two round their blending differently. In a zoom, a row or column that falls exactly between
 * two of a stretched picture may be taken from either. Most pictures are not in a zoom. */
enum { WIDTH = 640, HEIGHT = 360, ROUNDING = 6, MOST_UNLIKE = 3 * WIDTH };
enum { PICTURES = 6 };

typedef struct Album {
    uint32_t pictures[PICTURES][WIDTH * HEIGHT];
} Album;

/* Spread over the replay, with the last in the cheering. Only those frames are rendered. */
static Album *take_pictures(const char *driver, const char *replay) {
    Album *album = mem_alloc(1, sizeof *album);
    Monitor monitor = monitor_open(driver, WIDTH, HEIGHT);
    Showing showing = showing_open(&monitor, replay);
    for (int picture = 0, frame = 0; picture < PICTURES; picture++) {
        for (; frame < (showing.frames - 1) * picture / (PICTURES - 1); frame++)
            showing_skip(&showing);
        showing_step(&showing);
        frame++;
        assert_int_equal(SDL_RenderReadPixels(monitor.renderer, NULL, SDL_PIXELFORMAT_RGB888,
                                              album->pictures[picture], WIDTH * sizeof(uint32_t)),
                         0);
    }
    showing_close(&showing);
    monitor_close(&monitor);
    return album;
}

static int count_unlike(const uint32_t *one, const uint32_t *other) {
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        count += colour_distance(rgb(one[i] & 0xffffff), rgb(other[i] & 0xffffff)) > ROUNDING;
    return count;
}

TEST(a_level_of_each_world_looks_the_same_from_start_to_cheering) {
    static const char *const REPLAYS[] = {
        "levels/1-first-snow/9-the-sledging-hill.author.replay",
        "levels/2-pine-ridge/4-no-hard-feelings.author.replay",
        "levels/3-frozen-lake/2-the-ferry.author.replay",
        "levels/4-toy-workshop/4-hot-coals.author.replay",
        "levels/5-aurora/2-make-way.author.replay",
        "levels/6-winter-fair/8-the-grand-contraption.author.replay",
    };
    int matching = 0;
    for (int i = 0; i < COUNT_OF(REPLAYS); i++) {
        Album *software = take_pictures("software", REPLAYS[i]);
        Album *opengl = take_pictures("opengl", REPLAYS[i]);
        for (int j = 0; j < PICTURES; j++) {
            int unlike = count_unlike(software->pictures[j], opengl->pictures[j]);
            matching += unlike == 0;
            if (unlike > MOST_UNLIKE) fail_msg("%s, picture %d: %d pixels", REPLAYS[i], j, unlike);
        }
        assert_true(count_unlike(opengl->pictures[0], opengl->pictures[PICTURES - 1]) >
                    10 * MOST_UNLIKE);
        free(software);
        free(opengl);
    }
    assert_true(3 * matching >= 2 * PICTURES * COUNT_OF(REPLAYS));
}

int main(void) {
    os_run_muted(sim_load_library);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_of_each_world_looks_the_same_from_start_to_cheering),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
