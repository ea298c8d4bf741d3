/* What a frame costs, counted in memory, in cells painted and in ticks tried. */
#include "fixture.h"
#include "maps.h"

#include "view/terrain/chunk.h"

#include <stdlib.h>

static const double FRAME = 1.0 / 60;

static double ornamented_cells;
static int ticks_run;

void real_scenery(const Chunk *) __asm__("__real_scenery_paint");
void counted_scenery(const Chunk *) __asm__("__wrap_scenery_paint");
const Events *real_tick(Sim *, World *, Buttons) __asm__("__real_sim_tick");
const Events *counted_tick(Sim *, World *, Buttons) __asm__("__wrap_sim_tick");

void counted_scenery(const Chunk *chunk) {
    for (int y = chunk->bottom; y <= chunk->top; y++)
        for (int x = chunk->left; x <= chunk->right; x++)
            ornamented_cells += chunk_solid(chunk, x, y);
    real_scenery(chunk);
}

const Events *counted_tick(Sim *sim, World *world, Buttons buttons) {
    ticks_run++;
    return real_tick(sim, world, buttons);
}

static Fixture open_and_free(char *text, int width, int height) {
    Fixture fixture = fixture_open(text, width, height);
    fixture.offscreen.canvas->single_frame = false;
    free(text);
    return fixture;
}

static void run_frame(Fixture *fixture, double seconds) {
    ornamented_cells = 0;
    ticks_run = 0;
    canvas_begin(fixture->offscreen.canvas);
    scene_advance(fixture->scene, &fixture->content, seconds);
    scene_draw(fixture->scene, &fixture->content);
}

/* The last frame lacks nothing that a picture with all the time in the world would have. */
static void assert_complete(Fixture *fixture) {
    fixture->content.unhurried = true;
    assert_absent(fixture_redraw(fixture));
}

TEST(the_size_of_a_map_costs_nothing) {
    size_t cached[2];
    for (int large = 0; large < 2; large++) {
        Fixture fixture = open_and_free(
            map_of_floors(large ? LEVEL_MAX_WIDTH : 60, large ? LEVEL_MAX_HEIGHT : 64, 3, 0), 640,
            360);
        fixture_draw(&fixture);
        cached[large] = fixture.offscreen.canvas->cache.bytes;
        fixture_close(&fixture);
    }
    assert_int_equal(cached[0], cached[1]);
}

TEST(look_paints_a_little_in_each_frame_and_is_complete_within_a_second) {
    Fixture fixture = open_and_free(map_of_floors(400, 200, 12, 96), 1280, 720);
    run_frame(&fixture, FRAME);
    fixture.content.look = true;
    Colour wall = theme_find(fixture.offscreen.canvas, fixture.level->theme, false)->land.cave;
    double total = 0;
    for (int frame = 0; frame < 60; frame++) {
        run_frame(&fixture, FRAME);
        assert_between(ornamented_cells, 0, 1000);
        total += ornamented_cells;
        /* Even a draft has its far wall, so no sky flashes through a cave. A chunk is two samples
         * wide or more, and an ornament on the wall is one. */
        bool unlike = false;
        for (int x = 0; x < 1280; x += 64) {
            Vec at = scene_to_world(fixture.scene, vec(x, 360));
            bool before = unlike;
            unlike = fabs(at.x - 98.5) > 3 &&
                     colour_distance(fixture_colour(&fixture, at.x + 0.1, 109.5), wall) > 30;
            assert_false(before && unlike);
        }
    }
    assert_true(total > 10000);
    assert_complete(&fixture);
    fixture_close(&fixture);
}

TEST(tuck_paints_a_little_in_each_frame_and_seldom_shows_a_draft) {
    Fixture fixture = open_and_free(map_of_a_ski_jump('X'), 1280, 720);
    run_frame(&fixture, FRAME);
    int drafts = 0;
    for (int frame = 0; frame < 180; frame++) {
        fixture_play(&fixture, BUTTON_RIGHT | BUTTON_TUCK, 2);
        fixture.content.unhurried = false;
        run_frame(&fixture, FRAME);
        assert_between(ornamented_cells, 0, 500);
        fixture.content.unhurried = true;
        drafts += fixture_redraw(&fixture).count > 0;
    }
    assert_true(fixture.world->balls[0].body.position.x > 50);
    assert_in_range(drafts, 0, 8);
    fixture_close(&fixture);
}

TEST(the_jumps_of_a_crowd_are_tried_a_few_ticks_at_a_time) {
    Fixture fixture = open_and_free(map_of_a_crowd(LEVEL_MAX_BALLS), 640, 360);
    fixture_play(&fixture, 0, 2);
    fixture.content.overlay = true;
    int total = 0;
    for (int frame = 0; frame < 40; frame++) {
        run_frame(&fixture, 0);
        assert_between(ticks_run, 1, 10);
        total += ticks_run;
    }
    assert_true(total > 100);
    assert_complete(&fixture);
    fixture_close(&fixture);
}

TEST(one_ball_has_its_jumps_at_once_and_none_is_tried_unseen) {
    Fixture fixture = fixture_open(NULL, 640, 360);
    run_frame(&fixture, FRAME);
    assert_int_equal(ticks_run, 0);
    fixture.content.overlay = true;
    run_frame(&fixture, FRAME);
    assert_complete(&fixture);
    fixture_close(&fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_size_of_a_map_costs_nothing),
        cmocka_unit_test(look_paints_a_little_in_each_frame_and_is_complete_within_a_second),
        cmocka_unit_test(tuck_paints_a_little_in_each_frame_and_seldom_shows_a_draft),
        cmocka_unit_test(the_jumps_of_a_crowd_are_tried_a_few_ticks_at_a_time),
        cmocka_unit_test(one_ball_has_its_jumps_at_once_and_none_is_tried_unseen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
