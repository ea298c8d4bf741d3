/* The tables of the machines in docs/rules.md are measured here, and must be there as measured. */
#include "play.h"

#include "base/mem.h"
#include "base/os.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_PAGE = 1 << 20 };

static const char SKY[] = ".\n.\n.\n.\n.\n.\n.\n.\n";
static const char ROCK[] = "XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX";
static const char AIR[] = "................................................................";

/* Frees the rows. */
static void assert_in_the_manual(Text *rows) {
    Text page = {0};
    assert_int_equal(os_read_file("docs/rules.md", LONGEST_PAGE, &page), 0);
    bool found = strstr(text_string(&page), text_string(rows));
    if (!found) print_error("docs/rules.md lacks these rows:\n%s", text_string(rows));
    text_free(&page);
    text_free(rows);
    assert_true(found);
}

/* Above the top of the seesaw's row, both. */
static double throw_height(int dropped, double drop, int thrown) {
    start("%s.%d\n.ssssss.X.a\n%s\n[legend]\ns = seesaw\na = ball size=%d active\n", SKY, thrown,
          ROCK, dropped);
    settle();
    launch(2, vec(6.5, 2 + drop + ball(2)->body.radius), vec(0, 0));
    return greater(highest_of(1, 2 * SECOND, NONE) - 2, 0);
}

TEST(a_seesaw_throws_as_high_as_its_table_says) {
    Text rows = {0};
    for (int drop = 2; drop <= 8; drop += 2) {
        text_add_format(&rows, "| %d |", drop);
        for (int size = 1; size <= SIZE_COUNT; size++)
            text_add_format(&rows, " %.1f (%.1f) |", throw_height(size, drop, 1),
                            throw_height(size, drop, 2));
        text_add(&rows, "\n");
    }
    assert_in_the_manual(&rows);
}

/* `stack` is the balls from the top down, on the middle plank. */
static double sag(int length, const char *stack) {
    Text balls = {0};
    text_add(&balls, ".\n");
    for (; *stack; stack++) text_add_format(&balls, "%.*s%c\n", 2 + length / 2, AIR, *stack);
    start("%s%sSX%.*sXX\nXX\n.\n.\n.\nXX\n[legend]\nb = bridge\n", SKY, text_string(&balls), length,
          "bbbbbbbbbbbbbbbbbbbbbbbb");
    text_free(&balls);
    settle();
    const Machine *bridge = machine('b');
    return 6 - (part('b')[length / 2].position.y + bridge->radius);
}

TEST(a_bridge_sags_as_far_as_its_table_says) {
    static const int LENGTHS[] = {5, 9, 15, 23};
    static const char *const LOADS[] = {"", "1", "2", "4", "123", "1234"};
    Text rows = {0};
    for (int i = 0; i < COUNT_OF(LENGTHS); i++) {
        text_add_format(&rows, "| %d |", LENGTHS[i]);
        for (int k = 0; k < COUNT_OF(LOADS); k++)
            text_add_format(&rows, " %.1f |", sag(LENGTHS[i], LOADS[k]));
        text_add(&rows, "\n");
    }
    assert_in_the_manual(&rows);
}

enum { SWING_X = 20 }; /* the cell of its point, and of the middle of its seat */

static void start_swing(int rows) {
    Text ropes = {0};
    for (int i = 2; i < rows; i++) text_add(&ropes, ".\n");
    start("%.*sn\n%s%.*sa\n%.*swww\n.\n.\n%s\n[legend]\nw = swing from=n\nn = point\n"
          "a = ball active\n",
          SWING_X, AIR, text_string(&ropes), SWING_X, AIR, SWING_X - 1, AIR, ROCK);
    text_free(&ropes);
}

static void lean_with_it(void) { hold(1, part('w')->velocity.x < 0 ? L : R); }

/* To where it comes down to the level of the seat at rest, from the middle of that. */
static double leap(const World *from) {
    world_copy(play.world, from);
    while (!ball_grounded(ball(1)) || play.world->tick == from->tick) {
        hold(1, R | J);
        if (underside(1) < 4 && ball(1)->body.velocity.y < 0) break;
    }
    return x_of(1) - (SWING_X + 0.5);
}

static void add_swing(Text *rows, int height) {
    enum { WORKING_TICKS = 30 * SECOND, LEAP_EVERY = 4 };
    start_swing(height);
    for (int tick = 0; tick < WORKING_TICKS || part('w')->velocity.x >= 0; tick++) lean_with_it();
    while (part('w')->velocity.x < 0) lean_with_it();

    World *moment = world_new();
    double farthest = 0;
    int ticks = 0;
    for (; part('w')->velocity.x >= 0; ticks++) {
        world_copy(moment, play.world);
        if (ticks % LEAP_EVERY == 0) farthest = greater(farthest, leap(moment));
        world_copy(play.world, moment);
        lean_with_it();
    }
    free(moment);
    text_add_format(rows, "| %d | %.1f | %.1f | %.1f | %.0f |\n", height, 2.0 * ticks / SECOND,
                    part('w')->position.x - (SWING_X + 0.5), underside(1) - 4, floor(farthest));
}

TEST(a_swing_reaches_as_far_as_its_table_says) {
    static const int HEIGHTS[] = {3, 5, 8, 12};
    Text rows = {0};
    for (int i = 0; i < COUNT_OF(HEIGHTS); i++) add_swing(&rows, HEIGHTS[i]);
    assert_in_the_manual(&rows);
}

/* Once it is under way; 0 for a crate that stays. */
static double pushing_speed(int size, int weight) {
    start("%s..a.kk\n%s\n[legend]\nk = crate weight=%d\na = ball size=%d active\n", SKY, ROCK,
          weight, size);
    hold(4 * SECOND, R);
    double from = part('k')->position.x;
    hold(SECOND, R);
    return part('k')->position.x - from;
}

TEST(balls_push_the_crates_that_the_table_says) {
    static const int WEIGHTS[] = {1, 2, 3, 4, 5, 6, 7, 8, 9};
    Text rows = {0};
    for (int size = 1; size <= SIZE_COUNT; size++) {
        text_add_format(&rows, "| %d |", size);
        for (int i = 0; i < COUNT_OF(WEIGHTS); i++) {
            double speed = pushing_speed(size, WEIGHTS[i]);
            if (speed < 0.01)
                text_add(&rows, " no |");
            else
                text_add_format(&rows, " %.1f |", speed);
        }
        text_add(&rows, "\n");
    }
    assert_in_the_manual(&rows);
}

/* The balls of that weight in all are set on the crate once it floats. */
static bool carries_dry(int width, int weight, int load) {
    static const char *const STACKS[] = {"1",  "2",  "3",   "4",   "14",
                                         "24", "34", "134", "234", "1234"};
    Text balls = {0};
    for (const char *size = STACKS[load - 1]; *size; size++)
        text_add_format(&balls, "%.*s%c\n", 14, AIR, *size);
    start("%s%sSX..%.*s%.*sXXX\nXX~~~~~~~~~~X\nXX~~~~~~~~~~X\nXX~~~~~~~~~~X\nXX~~~~~~~~~~X\n%s\n"
          "[legend]\nk = crate weight=%d\n",
          SKY, text_string(&balls), width, "kkkk", 9 - width, AIR, ROCK, weight);
    text_free(&balls);
    settle();
    int count = (int)strlen(STACKS[load - 1]);
    Vec deck = {part('k')->position.x, machine('k')->bounds.high.y};
    Vec shift = vec_sub(deck, vec(x_of(count), underside(count)));
    for (int id = 1; id <= count; id++)
        launch(id, vec_add(ball(id)->body.position, shift), vec(0, 0));
    play.seen[EVENT_SPLASH] = 0;
    hold(4 * SECOND, NONE);
    return play.seen[EVENT_SPLASH] == 0 && underside(count) > 5;
}

TEST(a_floating_crate_carries_what_the_table_says) {
    enum { HEAVIEST_LOAD = 10 };
    static const int WEIGHTS[] = {1, 2, 4, 6};
    Text rows = {0};
    for (int width = 1; width <= 4; width++) {
        text_add_format(&rows, "| %d × 1 |", width);
        for (int i = 0; i < COUNT_OF(WEIGHTS); i++) {
            int load = 0;
            while (load < HEAVIEST_LOAD && carries_dry(width, WEIGHTS[i], load + 1)) load++;
            text_add_format(&rows, " %d |", load);
        }
        text_add(&rows, "\n");
    }
    assert_in_the_manual(&rows);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seesaw_throws_as_high_as_its_table_says),
        cmocka_unit_test(a_bridge_sags_as_far_as_its_table_says),
        cmocka_unit_test(a_swing_reaches_as_far_as_its_table_says),
        cmocka_unit_test(balls_push_the_crates_that_the_table_says),
        cmocka_unit_test(a_floating_crate_carries_what_the_table_says),
    };
    return RUN_TESTS(tests);
}
