/* The camera, following balls that are moved by hand, and balls that the simulation drops. */
#include "fixture.h"

#include "base/mem.h"
#include "base/rng.h"
#include "base/text.h"
#include "view/camera.h"

#include <stdlib.h>

static const Vec SCREEN = {1280, 720};
static const double FRAME = 1.0 / 60, RUN_SPEED = 8;

typedef struct Rig {
    Level level;
    World *world;
    Camera camera;
    Vec screen;
    bool look;
} Rig;

static void put_ball(Rig *rig, int index, Vec at, Vec velocity, bool grounded) {
    Ball *ball = &rig->world->balls[index];
    *ball = (Ball){.body = {.position = at, .velocity = velocity}, .id = index + 1, .active = true};
    ball->touch[SIDE_GROUND] = grounded ? TOUCH_TERRAIN : TOUCH_NOTHING;
    rig->world->ball_count = SDL_max(rig->world->ball_count, index + 1);
}

static Viewport film(Rig *rig, double seconds) {
    SceneContent content = {.moment = {rig->world, rig->world, 1}, .look = rig->look};
    camera_move(&rig->camera, &rig->level, &content, rig->screen, seconds);
    return camera_viewport(&rig->camera, &rig->level, vec(0, 0));
}

static Viewport settle(Rig *rig) {
    for (int frame = 0; frame < 300; frame++) film(rig, FRAME);
    return film(rig, FRAME);
}

static Rig rig_new(int width, int height, Vec ball) {
    Rig rig = {.level = {.width = width, .height = height}, .world = world_new(), .screen = SCREEN};
    rig.level.cells = mem_alloc((size_t)width * (size_t)height, sizeof(Cell));
    put_ball(&rig, 0, ball, vec(0, 0), true);
    film(&rig, 0);
    return rig;
}

static void rig_free(Rig *rig) {
    free(rig->world);
    free(rig->level.cells);
}

TEST(steady_motion_is_followed_in_even_steps_at_any_frame_rate) {
    static const double RATES[] = {30, 60, 144, 240, 0}; /* the last is uneven */
    Rng rng = {1};
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        Rig rig = rig_new(400, 40, vec(30, 20));
        double time = 0, lead = 0;
        while (time < 8) {
            double seconds = RATES[i] > 0 ? 1 / RATES[i] : rng_real(&rng, 0.002, 0.04);
            double was = rig.camera.centre.x;
            time += seconds;
            put_ball(&rig, 0, vec(30 + RUN_SPEED * time, 20), vec(RUN_SPEED, 0), true);
            film(&rig, seconds);
            lead = rig.camera.centre.x - (30 + RUN_SPEED * time);
            if (time > 5) assert_near((rig.camera.centre.x - was) / seconds, RUN_SPEED, 0.01);
        }
        assert_near(lead, 2, 0.01);
        rig_free(&rig);
    }
}

TEST(it_holds_still_through_a_small_jump) {
    Rig rig = rig_new(100, 40, vec(50, 20));
    double height = rig.camera.centre.y;
    for (int frame = 0; frame <= 40; frame++) {
        put_ball(&rig, 0, vec(50, 20 + 2.4 * sin(frame / 40.0 * 3.14)), vec(0, 0), false);
        film(&rig, FRAME);
        assert_near(rig.camera.centre.y, height, 1e-9);
    }
    rig_free(&rig);
}

TEST(it_stays_in_the_map_and_keeps_a_wild_ball_in_view) {
    static const Vec SCREENS[] = {
        {1280, 720}, {1024, 768}, {3840, 2160}, {2560, 1080}, {600, 1000}};
    Rng rng = {2};
    for (int i = 0; i < COUNT_OF(SCREENS); i++) {
        Vec at = {40, 30}, velocity = {0, 0};
        Rig rig = rig_new(80, 60, at);
        rig.screen = SCREENS[i];
        for (int frame = 0; frame < 3000; frame++) {
            if (frame % 60 == 0) velocity = vec(rng_real(&rng, -60, 60), rng_real(&rng, -60, 60));
            at = vec_step(at, velocity, FRAME);
            at = vec(clamp(at.x, 0.5, 79.5), clamp(at.y, 0.5, 58));
            put_ball(&rig, 0, at, velocity, false);
            Viewport viewport = film(&rig, FRAME);
            assert_true(shows(viewport, at));
            Box inside = box_grow(viewport.visible, -1 / viewport.scale);
            assert_true(inside.low.x >= 0 && inside.low.y >= 0 && inside.high.x <= 80 &&
                        inside.high.y <= 60);
        }
        rig_free(&rig);
    }
}

TEST(it_glides_to_a_new_ball) {
    Rig rig = rig_new(200, 40, vec(120, 20));
    put_ball(&rig, 1, vec(60, 20), vec(0, 0), true);
    rig.world->balls[0].active = false;
    for (int frame = 0; frame < 60; frame++) {
        double was = rig.camera.centre.x;
        film(&rig, FRAME);
        assert_between(was - rig.camera.centre.x, 0, frame == 0 ? 1 : 4);
    }
    assert_near(rig.camera.centre.x, 60, 0.5);
    rig_free(&rig);
}

TEST(it_draws_back_for_parted_balls_and_returns) {
    Rig rig = rig_new(200, 60, vec(70, 20));
    double usual = settle(&rig).scale;
    for (int frame = 0; frame < 500; frame++) {
        Vec other = {70 + frame * RUN_SPEED * FRAME, 20 + frame * 0.02};
        put_ball(&rig, 1, other, vec(RUN_SPEED, 0), true);
        Viewport viewport = film(&rig, FRAME);
        assert_true(shows(viewport, vec(70, 20)) && shows(viewport, other));
    }
    rig.world->balls[1].active = false;
    assert_near(settle(&rig).scale, usual, 0);
    rig_free(&rig);
}

TEST(look_shows_the_whole_level_and_comes_back) {
    Rig rig = rig_new(90, 30, vec(10, 5));
    Viewport usual = settle(&rig);
    assert_near(usual.visible.high.y - usual.visible.low.y, 15, 0.01);
    rig.look = true;
    Box seen = settle(&rig).visible;
    assert_true(seen.low.x <= 0 && seen.low.y <= 0 && seen.high.x >= 90 && seen.high.y >= 30);
    rig.look = false;
    assert_near(vec_distance(settle(&rig).origin, usual.origin), 0, 0);
    rig_free(&rig);
}

/* A shelf from x = 0 to 10 with `marks` on it, `drop` tiles above a floor at y = 12. */
static Fixture cliff(int drop, const char *marks) {
    Text map = {0};
    text_add(&map, "[legend]\nb = ball active\n[map]\nG\nX\n");
    for (int row = 0; row < 12; row++) text_add(&map, ".\n");
    text_add(&map, marks);
    for (int row = 0; row < drop; row++) text_add(&map, "XXXXXXXXXX\n");
    for (int row = 0; row < 12; row++) text_add(&map, "XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX\n");
    Fixture fixture = fixture_open(map.chars, 320, 180);
    text_free(&map);
    return fixture;
}

/* Plays a frame, and returns the height of the picture's foot. It is 15 tiles tall. */
static double follow(Fixture *fixture, Buttons buttons) {
    fixture_play(fixture, buttons, 2);
    scene_advance(fixture->scene, &fixture->content, FRAME);
    return scene_to_world(fixture->scene, vec(0, 180)).y;
}

TEST(it_leads_a_fall_and_does_not_swing_past_the_landing) {
    static const char *const FALLERS[] = {"......b\n", "......b\n.\n......2\n"};
    static const int DROPS[] = {2, 5, 9, 20, 60};
    for (int i = 0; i < COUNT_OF(FALLERS) * COUNT_OF(DROPS); i++) {
        Fixture fixture = cliff(DROPS[i / 2], FALLERS[i % 2]);
        const Body *foot = &fixture.world->balls[fixture.world->ball_count - 1].body;
        for (int frame = 0; frame < 120; frame++) follow(&fixture, 0);
        double bottom = 0, lowest = INFINITY;
        for (int frame = 0; frame < 600 && foot->position.y > 12.1 + foot->radius; frame++) {
            bottom = follow(&fixture, BUTTON_RIGHT);
            /* What it will reach in a quarter of a second is in view, down to the floor. */
            assert_true(bottom < greater(foot->position.y + foot->velocity.y / 4, 12));
        }
        assert_between(12 - bottom, 2.5, 7);

        for (int frame = 0; frame < 120; frame++)
            lowest = lesser(lowest, bottom = follow(&fixture, 0));
        assert_near(lowest, bottom, 0.3);
        fixture_close(&fixture);
    }
}

TEST(it_holds_still_through_a_jump_over_a_pit) {
    Fixture fixture =
        fixture_open("G\nX\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.S\nXXXXX...XXXXXXXXXXXXXXXXXXXXXXXXXX\n"
                     ".\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\nX",
                     320, 180);
    double bottom = follow(&fixture, 0);
    for (int frame = 0; frame < 100; frame++)
        assert_near(follow(&fixture, frame >= 24 ? BUTTON_RIGHT | BUTTON_JUMP : BUTTON_RIGHT),
                    bottom, 0);
    assert_true(fixture.world->balls[0].body.position.x > 10);
    fixture_close(&fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steady_motion_is_followed_in_even_steps_at_any_frame_rate),
        cmocka_unit_test(it_holds_still_through_a_small_jump),
        cmocka_unit_test(it_stays_in_the_map_and_keeps_a_wild_ball_in_view),
        cmocka_unit_test(it_glides_to_a_new_ball),
        cmocka_unit_test(it_draws_back_for_parted_balls_and_returns),
        cmocka_unit_test(look_shows_the_whole_level_and_comes_back),
        cmocka_unit_test(it_leads_a_fall_and_does_not_swing_past_the_landing),
        cmocka_unit_test(it_holds_still_through_a_jump_over_a_pit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
