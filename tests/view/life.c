/* Landmarks, wildlife, tracks, the letter and the cheering: all that is only seen. */
#include "fixture.h"

#include "base/text.h"
#include "level/kinds.h"
#include "view/sprite.h"

#include <stdlib.h>

#define SKY "..........................\n"
#define SNOW "##########################\n"
#define NO_GROWTH "[rules]\nsize1.growth-distance = 1000\n"

static const double FRAME = 1.0 / 60;

/* All in view. `row` stands on snow, in the cells of height 2. */
static Fixture open_meadow(const char *header, const char *row, const char *legend) {
    char *text = string_format("[level]\n%s\n[map]\n" SKY SKY SKY SKY SKY SKY SKY SKY
                               "%s\n" SNOW SNOW "[legend]\n%s\n" NO_GROWTH,
                               header, row, legend);
    Fixture fixture = fixture_open(text, 1280, 720);
    free(text);
    fixture_draw(&fixture);
    return fixture;
}

static void live(Fixture *fixture, Buttons buttons, double seconds) {
    for (int frame = 0; frame * FRAME < seconds; frame++) {
        for (int tick = 0; tick < 2; tick++)
            scene_tick(fixture->scene, sim_tick(fixture->sim, fixture->world, buttons));
        scene_advance(fixture->scene, &fixture->content, FRAME);
    }
    fixture_draw(fixture);
}

static void turn_back_to(Fixture *fixture, const World *earlier) {
    world_copy(fixture->world, earlier);
    fixture_draw(fixture);
}

TEST(a_landmark_stands_in_its_cell_and_leaves_the_hash_alone) {
    Fixture with = open_meadow("", ".S..........w...........G.", "w = landmark name=well");
    Fixture without = open_meadow("", ".S......................G.", "");
    assert_int_equal(with.level->hash, without.level->hash);
    assert_stands(fixture_sprite(&with, "landmarks/well"), 12.5, 2);
    with.content.options.high_contrast = true;
    fixture_draw(&with);
    assert_absent(fixture_sprite(&with, "landmarks/well"));
    fixture_close(&with);
    fixture_close(&without);
}

TEST(every_landmark_has_a_picture) {
    Offscreen offscreen = pixels_open(64, 64);
    for (int i = 0; i < LANDMARK_COUNT; i++)
        if (!sprite_exists(offscreen.canvas, sprite_name("landmarks/%s", LANDMARKS[i]).chars))
            fail_msg("%s", LANDMARKS[i]);
    offscreen_close(&offscreen);
}

TEST(night_does_not_dim_a_lamp) {
    Fixture fixture =
        open_meadow("theme = night", ".S..........w...........G.", "w = landmark name=north-pole");
    assert_true(fixture_find(&fixture, rgb(0xffe08f), (Box){{8, 2}, {17, 9}}).count > 2000);
    fixture_close(&fixture);
}

TEST(a_track_lies_where_the_ball_rolled_and_a_rewind_takes_it_up) {
    Fixture fixture = open_meadow("", "....S...................G.", "");
    World *earlier = world_new();
    live(&fixture, BUTTON_RIGHT, 1);
    world_copy(earlier, fixture.world);
    live(&fixture, BUTTON_RIGHT, 1);
    assert_spans(fixture_sprite(&fixture, "groove"), 4.7, 1.9,
                 fixture.world->balls[0].body.position.x, 2);
    turn_back_to(&fixture, earlier);
    assert_spans(fixture_sprite(&fixture, "groove"), 4.7, 1.9, earlier->balls[0].body.position.x,
                 2);
    free(earlier);
    fixture_close(&fixture);
}

/* Rolls across the meadow until a sprite shows that only something startled has. */
static void assert_startles(const char *sprite) {
    Fixture fixture = open_meadow("theme = morning", "S........................G", "");
    World *calm = world_new();
    world_copy(calm, fixture.world);
    assert_absent(fixture_sprite(&fixture, sprite));
    while (fixture_sprite(&fixture, sprite).count == 0) {
        if (fixture.world->finished) fail_msg("no %s", sprite);
        live(&fixture, BUTTON_RIGHT, 0.37);
    }
    fixture.content.options.high_contrast = true;
    fixture_draw(&fixture);
    assert_absent(fixture_sprite(&fixture, sprite));
    fixture.content.options.high_contrast = false;
    turn_back_to(&fixture, calm);
    assert_absent(fixture_sprite(&fixture, sprite));
    free(calm);
    fixture_close(&fixture);
}

TEST(a_passing_ball_scatters_birds_and_bares_trees_until_it_is_rewound) {
    assert_startles("life/robin-1");
    assert_startles("scenery/fir-bare");
}

TEST(the_letter_passes_to_the_next_ball) {
    Fixture fixture = open_meadow("balls = 2", "....S...................G.", "");
    live(&fixture, BUTTON_RIGHT, 1.5);
    Vec first = fixture.world->balls[0].body.position;
    assert_near(box_centre(fixture_sprite(&fixture, "letter").box).x, first.x, 0.8);
    live(&fixture, BUTTON_FREEZE, 0.1);
    live(&fixture, 0, 2);
    assert_near(box_centre(fixture_sprite(&fixture, "letter").box).x, 4.5, 0.8);
    fixture.content.no_letter = true;
    fixture_draw(&fixture);
    assert_absent(fixture_sprite(&fixture, "letter"));
    fixture_close(&fixture);
}

TEST(a_sleeper_stirs_only_while_a_friend_passes) {
    Fixture fixture = open_meadow("", "....S.......b...........G.", "b = ball size=2");
    live(&fixture, 0, 1);
    assert_absent(fixture_sprite(&fixture, "ball/eyes-peeking"));
    const Ball *balls = fixture.world->balls, *friend = balls[0].active ? balls : balls + 1;
    while (friend->body.position.x < 10.5) live(&fixture, BUTTON_RIGHT, 0.1);
    assert_near(box_centre(fixture_sprite(&fixture, "ball/eyes-peeking").box).x, 12.5, 0.8);
    live(&fixture, 0, 3);
    assert_absent(fixture_sprite(&fixture, "ball/eyes-peeking"));
    fixture_close(&fixture);
}

TEST(a_burst_dismays_the_ball_that_caused_it) {
    Fixture fixture =
        fixture_yard("B\n.\n.\nb", "[legend]\nB = ball size=3 active\nb = ball size=1\n");
    int balls = fixture.world->ball_count;
    assert_absent(fixture_sprite(&fixture, "ball/eyes-dismayed"));
    for (int i = 0; i < 30 && fixture.world->ball_count >= balls; i++) live(&fixture, 0, 0.1);
    live(&fixture, 0, 0.3);
    assert_near(box_centre(fixture_sprite(&fixture, "ball/eyes-dismayed").box).x, 5.5, 0.8);
    live(&fixture, 0, 2);
    assert_absent(fixture_sprite(&fixture, "ball/eyes-dismayed"));
    fixture_close(&fixture);
}

TEST(at_the_pole_all_who_stayed_behind_come_into_the_part_that_the_card_leaves) {
    Fixture fixture = open_meadow("balls = 2", ".S......................G.", "");
    Rect stage = {0, 0, 700, 720};
    fixture.content.stage = &stage;
    live(&fixture, BUTTON_LEFT, 0.5);
    live(&fixture, BUTTON_FREEZE, 0.1);
    while (!fixture.world->finished) live(&fixture, BUTTON_RIGHT, 0.5);
    live(&fixture, 0, 2);
    assert_int_equal(fixture.world->ball_count, 2);
    for (int i = 0; i < 2; i++)
        assert_true(rect_contains(
            stage, scene_to_screen(fixture.scene, fixture.world->balls[i].body.position)));
    Patch arms = fixture_sprite(&fixture, "ball/arms");
    assert_true(arms.count > 0 && arms.box.low.x < 1.5);
    fixture_close(&fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_landmark_stands_in_its_cell_and_leaves_the_hash_alone),
        cmocka_unit_test(every_landmark_has_a_picture),
        cmocka_unit_test(night_does_not_dim_a_lamp),
        cmocka_unit_test(a_track_lies_where_the_ball_rolled_and_a_rewind_takes_it_up),
        cmocka_unit_test(a_passing_ball_scatters_birds_and_bares_trees_until_it_is_rewound),
        cmocka_unit_test(the_letter_passes_to_the_next_ball),
        cmocka_unit_test(a_sleeper_stirs_only_while_a_friend_passes),
        cmocka_unit_test(at_the_pole_all_who_stayed_behind_come_into_the_part_that_the_card_leaves),
        cmocka_unit_test(a_burst_dismays_the_ball_that_caused_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
