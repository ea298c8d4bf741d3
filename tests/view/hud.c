/* Each part of the HUD is in its corner, and shows its own number. Places are in pixels. */
#include "fixture.h"

#include "view/hud.h"

#include <stdlib.h>

enum { WIDTH = 1280, HEIGHT = 720 };

static const Box RIGHT_HALF = {{WIDTH / 2.0, 0}, {WIDTH, HEIGHT}};

static void draw(Fixture *fixture, Hud hud) {
    hud.level = fixture->level;
    hud.world = fixture->world;
    pixels_clear(&fixture->offscreen);
    hud_draw(fixture->offscreen.canvas, &hud);
}

static Patch redraw(Fixture *fixture, Hud hud) {
    uint32_t *before = pixels_copy(&fixture->offscreen);
    draw(fixture, hud);
    Patch changes = pixels_changes(&fixture->offscreen, before);
    free(before);
    assert_true(changes.box.high.y <= HUD_HEIGHT);
    return changes;
}

static Patch sprite(Fixture *fixture, Hud hud, const char *name) {
    Hidden hidden = pixels_hide_sprite(fixture->offscreen.canvas, name);
    draw(fixture, hud);
    pixels_restore_sprite(fixture->offscreen.canvas, hidden);
    return redraw(fixture, hud);
}

TEST(a_few_balls_and_presents_have_an_icon_each_at_the_left) {
    Fixture fixture = fixture_open("balls = 4\n[map]\nS.$.$.G\nXXXXXXX", WIDTH, HEIGHT);
    Hud hud = {0};
    Patch three = sprite(&fixture, hud, "ball/icon"),
          wanted = sprite(&fixture, hud, "present-outline");
    assert_between(three.box.low.x, 10, 60);
    assert_between(wanted.box.low.x, three.box.high.x, 300);
    assert_absent(sprite(&fixture, hud, "present"));
    assert_absent(pixels_find(&fixture.offscreen, COLOUR_WHITE, RIGHT_HALF));

    fixture.world->balls_left = 1;
    fixture.world->presents = 1;
    Patch one = sprite(&fixture, hud, "ball/icon"), left = sprite(&fixture, hud, "present-outline");
    assert_near(three.count, 3 * one.count, 0.1 * one.count);
    assert_near(one.box.low.x, three.box.low.x, 0);
    assert_near(wanted.count, 2 * left.count, 0.1 * left.count);
    Box found = sprite(&fixture, hud, "present").box;
    assert_between(box_centre(found).x, wanted.box.low.x, left.box.low.x);
    fixture_close(&fixture);
}

TEST(many_are_counted_beside_one_icon) {
    Fixture fixture = fixture_open("balls = 20\n[map]\nS.$$$$$.G\nXXXXXXXXX", WIDTH, HEIGHT);
    Hud hud = {0};
    Box ball = sprite(&fixture, hud, "ball/icon").box,
        present = sprite(&fixture, hud, "present").box;
    assert_between(ball.high.x - ball.low.x, 10, 40);
    assert_absent(sprite(&fixture, hud, "present-outline"));
    fixture.world->balls_left--;
    assert_between(box_centre(redraw(&fixture, hud).box).x, ball.high.x, present.low.x);
    fixture.world->presents++;
    assert_between(box_centre(redraw(&fixture, hud).box).x, present.high.x, present.high.x + 25);
    fixture_close(&fixture);
}

TEST(the_clock_is_at_the_right_between_its_mark_and_its_difference) {
    Fixture fixture = fixture_open("S.G\nXXX", WIDTH, HEIGHT);
    const Offscreen *offscreen = &fixture.offscreen;
    draw(&fixture, (Hud){0});
    Hud hud = {.time = "0:12.408"};
    Box clock = redraw(&fixture, hud).box;
    assert_true(clock.low.x > WIDTH - 250 && clock.high.x > WIDTH - 50);
    hud.time = "0:12.401";
    assert_between(redraw(&fixture, hud).box.low.x, clock.high.x - 45, clock.high.x);
    assert_absent(sprite(&fixture, hud, "assist"));
    assert_absent(pixels_find(offscreen, COLOUR_AHEAD, RIGHT_HALF));

    Gap gap = {.place = "Door", .age = 10 * TICKS_PER_SECOND};
    hud.gaps = &gap;
    hud.gap_count = 1;
    hud.assisted = true;
    for (gap.ticks = -30; gap.ticks <= 30; gap.ticks += 60) {
        Box mark = sprite(&fixture, hud, "assist").box;
        Box after_mark = {{mark.high.x, 0}, RIGHT_HALF.high};
        bool ahead = gap.ticks < 0;
        Patch delta = pixels_find(offscreen, ahead ? COLOUR_AHEAD : COLOUR_BEHIND, after_mark);
        Patch time = pixels_find(offscreen, COLOUR_WHITE, after_mark);
        assert_between(mark.low.x, WIDTH - 350, WIDTH - 150);
        assert_true(time.count > 200 && delta.count > 40 && delta.box.low.x > time.box.high.x);
        assert_absent(pixels_find(offscreen, ahead ? COLOUR_BEHIND : COLOUR_AHEAD, after_mark));
    }
    fixture_close(&fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_few_balls_and_presents_have_an_icon_each_at_the_left),
        cmocka_unit_test(many_are_counted_beside_one_icon),
        cmocka_unit_test(the_clock_is_at_the_right_between_its_mark_and_its_difference),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
