/* A ball is drawn at its place and size, with the face of its state; so is a ghost. */
#include "fixture.h"

#include "base/mem.h"

#include <stdlib.h>

static const char ACTIVE[] = "[legend]\nb = ball active size=2";
static const Box AIR = {{3.5, 1}, {12.5, 8}};

/* How many dark spots lie beneath the ball's centre, on its upright middle line. */
static int buttons_of(const Fixture *yard, const Body *body) {
    enum { STEPS = 100 };
    int count = 0;
    bool dark = false;
    for (int step = 0; step < STEPS; step++) {
        double y = body->position.y + body->radius * (0.05 - 0.88 * step / STEPS);
        bool was_dark = dark;
        dark = fixture_colour(yard, body->position.x, y).g < 130;
        count += dark && !was_dark;
    }
    return count;
}

TEST(a_sleeping_ball_is_as_large_as_it_collides_and_has_a_button_for_each_size) {
    Fixture empty = fixture_yard("", "");
    for (int size = 1; size <= SIZE_COUNT; size++) {
        Fixture yard = fixture_yard((char[]){'.', '.', (char)('0' + size), 0}, "");
        const Body *body = &ball_in_middle(&yard)->body;
        Box box = fixture_difference(&yard, &empty).box;
        assert_near(box.low.x, 7.5 - body->radius, 0.1);
        assert_near(box.high.x, 7.5 + body->radius, 0.1);
        assert_near(box.high.y, 1 + 2 * body->radius, 0.1);
        assert_true(fixture_colour(&yard, 7.5, 1 + 1.75 * body->radius).g > 200);
        assert_int_equal(buttons_of(&yard, body), size);
        assert_centred(fixture_sprite(&yard, "ball/eyes-closed"), 7.5, 1 + 1.25 * body->radius);
        assert_absent(fixture_find(&yard, COLOUR_SCARF, AIR));
        fixture_close(&yard);
    }
    fixture_close(&empty);
}

static double carrot_x(Fixture *yard) {
    return box_centre(fixture_sprite(yard, "ball/carrot").box).x -
           yard->world->balls[0].body.position.x;
}

TEST(an_active_ball_has_a_scarf_and_a_face_that_turns_its_way) {
    Fixture yard = fixture_yard("", "");
    fixture_play(&yard, BUTTON_RIGHT, 100);
    fixture_draw_settled(&yard);
    Vec at = yard.world->balls[0].body.position;
    assert_centred(fixture_sprite(&yard, "ball/eyes"), at.x, at.y);
    assert_centred(fixture_sprite(&yard, "ball/scarf"), at.x, at.y - 0.2);
    assert_centred(fixture_sprite(&yard, "ball/shadow"), at.x, 1);
    assert_absent(fixture_sprite(&yard, "ball/eyes-closed"));
    assert_between(carrot_x(&yard), 0.1, 0.6);
    assert_true(fixture_find(&yard, COLOUR_SCARF, AIR).box.low.x < at.x - 0.6);

    fixture_play(&yard, BUTTON_LEFT | BUTTON_JUMP, 30);
    fixture_draw_settled(&yard);
    at = yard.world->balls[0].body.position;
    assert_centred(fixture_sprite(&yard, "ball/eyes"), at.x, at.y);
    assert_absent(fixture_sprite(&yard, "ball/shadow"));
    assert_between(carrot_x(&yard), -0.6, -0.1);
    assert_true(fixture_find(&yard, COLOUR_SCARF, AIR).box.high.x > at.x + 0.6);
    fixture_close(&yard);
}

TEST(a_ball_winces_in_fire_and_smiles_at_the_finish) {
    Fixture yard = fixture_yard("..b", ACTIVE);
    assert_absent(fixture_sprite(&yard, "ball/eyes-strained"));
    assert_absent(fixture_sprite(&yard, "ball/eyes-happy"));
    ball_in_middle(&yard)->melt_ticks = 1;
    fixture_draw(&yard);
    assert_centred(fixture_sprite(&yard, "ball/eyes-strained"), 7.6, 1.8);
    fixture_close(&yard);

    yard = fixture_yard("", "");
    fixture_play(&yard, BUTTON_RIGHT, 400);
    fixture_draw_settled(&yard);
    assert_centred(fixture_sprite(&yard, "ball/eyes-happy"), yard.world->balls[0].body.position.x,
                   1.5);
    assert_absent(fixture_sprite(&yard, "ball/eyes"));
    fixture_close(&yard);
}

TEST(a_ball_sweats_when_one_more_would_burst_it) {
    static const char *const STACKS[] = {"..1\n..1", "..2\n\n..1"};
    for (int heavy = 0; heavy < 2; heavy++) {
        Fixture yard = fixture_yard(STACKS[heavy], "[rules]\nweight-limit-factor = 2");
        fixture_play(&yard, 0, TICKS_PER_SECOND);
        fixture_draw_settled(&yard);
        Patch sweat = fixture_sprite(&yard, "ball/sweat");
        if (heavy)
            assert_centred(sweat, 7.8, 1.5);
        else
            assert_absent(sweat);
        fixture_close(&yard);
    }
}

TEST(an_arc_over_a_growing_ball_fills_from_the_left_and_turns_orange) {
    Fixture yard = fixture_yard("..b", ACTIVE);
    Box above = {{3.5, 2}, {12.5, 8}};
    assert_absent(fixture_find(&yard, COLOUR_GOLD, above));
    ball_in_middle(&yard)->progress = 0.5;
    fixture_draw_settled(&yard);
    assert_spans(fixture_find(&yard, COLOUR_GOLD, above), 6.75, 2, 7.5, 2.5);
    ball_in_middle(&yard)->progress = 0.98;
    fixture_draw_settled(&yard);
    assert_absent(fixture_find(&yard, COLOUR_GOLD, above));
    assert_spans(fixture_find(&yard, rgb(0xff9f45), above), 6.75, 2, 8.25, 2.5);
    fixture_close(&yard);
}

TEST(a_ball_is_drawn_between_its_two_ticks) {
    Fixture yard = fixture_yard("", "");
    World *before = world_new();
    yard.world->balls[0].body.position = vec(4, 4);
    world_copy(before, yard.world);
    yard.world->balls[0].body.position = vec(6.5, 4);
    yard.content.moment = (Moment){before, yard.world, 0.5};
    fixture_draw_settled(&yard);
    assert_centred(fixture_sprite(&yard, "ball/eyes"), 5.25, 4);
    Vec back = scene_to_world(yard.scene, scene_to_screen(yard.scene, vec(5, 4)));
    assert_near(vec_distance(back, vec(5, 4)), 0, 1e-9);
    free(before);
    fixture_close(&yard);
}

TEST(a_ghost_is_see_through_at_its_own_place_under_its_label) {
    Fixture yard = fixture_yard("", "");
    World *other = world_new();
    world_copy(other, yard.world);
    other->balls[0].body.position = vec(8, 4);
    Ghost ghost = {.moment = {other, other, 1}, .colour = COLOUR_GHOST};
    yard.content.ghosts = &ghost;
    yard.content.ghost_count = 1;
    Colour behind = fixture_colour(&yard, 8, 3.8);
    assert_spans(fixture_redraw(&yard), 7.6, 3.6, 8.4, 4.4);
    assert_between(fixture_colour(&yard, 8, 3.8).g, behind.g + 15, 190);
    assert_absent(fixture_find(&yard, COLOUR_SCARF, AIR));
    ghost.label = "Best";
    assert_centred(fixture_redraw(&yard), 8, 4.8);
    free(other);
    fixture_close(&yard);
}

TEST(a_guide_marks_the_way_of_the_ball_that_the_player_is_on) {
    Fixture yard = fixture_yard("", "");
    World *none = world_new();
    const Waymark way[] = {
        {{5, 4}, 1, .tucked = true}, {{8, 4}, 1, .stays = 3}, {{11, 6}, 2, .stays = 0}};
    Ghost ghost = {{none, none, 1}, .colour = COLOUR_GHOST, .way = way, .way_count = 3};
    yard.content.ghosts = &ghost;
    yard.content.ghost_count = 1;
    assert_spans(fixture_redraw(&yard), 5, 3.1, 8.9, 4.9);
    assert_centred(fixture_find(&yard, COLOUR_GOLD, (Box){{4, 3}, {7, 7}}), 5, 4);
    yard.world->balls_used = 2;
    fixture_draw(&yard);
    assert_centred(fixture_find(&yard, COLOUR_GHOST, (Box){{4, 3}, {12, 7}}), 11, 6);
    free(none);
    fixture_close(&yard);
}

TEST(a_waking_ball_wears_its_outfit) {
    static const Colour GREEN = RGB_INIT(0x00c000);
    Fixture yard = fixture_yard("", "");
    yard.world->balls[0].body.position = vec(8, 4);
    yard.content.no_letter = true; /* its seal is red */
    yard.content.options.outfit = (Outfit){"crown", GREEN, COLOUR_WHITE};
    fixture_draw_settled(&yard);
    assert_stands(fixture_sprite(&yard, "hats/crown"), 8, 4.4);
    assert_true(fixture_find(&yard, GREEN, AIR).count > 0);
    assert_absent(fixture_find(&yard, COLOUR_SCARF, AIR));
    yard.world->balls[0].active = false;
    fixture_draw_settled(&yard);
    assert_absent(fixture_sprite(&yard, "hats/crown"));
    fixture_close(&yard);
}

TEST(ghosts_in_one_place_keep_all_of_their_names_readable) {
    static const Colour COLOURS[] = {RGB_INIT(0xff8000), RGB_INIT(0x00ff00), RGB_INIT(0xff00ff)};
    Fixture yard = fixture_yard("", "");
    World *other = world_new();
    world_copy(other, yard.world);
    other->balls[0].body.position = vec(8, 4);
    Ghost ghosts[3];
    yard.content.ghosts = ghosts;
    for (int i = 0; i < 3; i++) ghosts[i] = (Ghost){{other, other, 1}, .colour = COLOURS[i]};
    yard.content.ghost_count = 3;
    fixture_redraw(&yard);
    double below = 4.4;
    for (int i = 0; i < 3; i++) {
        ghosts[i].label = "Ann";
        Patch name = fixture_redraw(&yard);
        assert_true(name.box.low.y > below - 0.03);
        below = name.box.high.y;
    }
    free(other);
    fixture_close(&yard);
}

TEST(an_event_throws_its_powder_where_it_happened) {
    Fixture yard = fixture_yard("", ""), calm = fixture_yard("", "");
    Events *events = mem_alloc(1, sizeof *events);
    events->list[events->count++] = (Event){EVENT_BURST, {8, 4}, .size = 2, .thing = NO_THING};
    scene_tick(yard.scene, events);
    assert_centred(fixture_redraw(&yard), 8, 4);
    fixture_draw_settled(&yard);
    assert_absent(fixture_difference(&yard, &calm));
    free(events);
    fixture_close(&yard);
    fixture_close(&calm);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sleeping_ball_is_as_large_as_it_collides_and_has_a_button_for_each_size),
        cmocka_unit_test(an_active_ball_has_a_scarf_and_a_face_that_turns_its_way),
        cmocka_unit_test(a_ball_winces_in_fire_and_smiles_at_the_finish),
        cmocka_unit_test(a_ball_sweats_when_one_more_would_burst_it),
        cmocka_unit_test(an_arc_over_a_growing_ball_fills_from_the_left_and_turns_orange),
        cmocka_unit_test(a_ball_is_drawn_between_its_two_ticks),
        cmocka_unit_test(a_ghost_is_see_through_at_its_own_place_under_its_label),
        cmocka_unit_test(a_guide_marks_the_way_of_the_ball_that_the_player_is_on),
        cmocka_unit_test(a_waking_ball_wears_its_outfit),
        cmocka_unit_test(ghosts_in_one_place_keep_all_of_their_names_readable),
        cmocka_unit_test(an_event_throws_its_powder_where_it_happened),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
