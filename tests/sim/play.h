/* A level in a string, and a world to play it in. There is one at a time: start() ends the last. */
#pragma once

#include "sim/machine.h"
#include "sim/sim.h"
#include "sim/stack.h"
#include "support/test.h"

enum { NONE = 0, L = BUTTON_LEFT, R = BUTTON_RIGHT, J = BUTTON_JUMP, D = BUTTON_DOWN };
enum { F = BUTTON_FREEZE, T = BUTTON_TUCK, SECOND = TICKS_PER_SECOND };

typedef struct Play {
    Level *level;
    Sim *sim;
    World *world;
    int seen[EVENT_KIND_COUNT]; /* how often each event has come */
} Play;

extern Play play;

/* `format` is the level's text, as for printf. A level with no pole gets one out of reach. */
void start(const char *format, ...) __attribute__((format(printf, 1, 2)));
void start_level(Level *level);
int stop(void **state);

void hold(int ticks, Buttons buttons);

/* Holds the buttons until the event comes, and returns the ticks that took. Fails after 20 s. */
int hold_until(EventKind kind, Buttons buttons);

/* Holds Left or Right, with `extra`, until the ball has passed x. */
void roll_to(int id, double x, Buttons extra);

/* Holds the buttons, and returns how high the ball's underside gets. */
double highest_of(int id, int ticks, Buttons buttons);

/* Presses Freeze and waits for the next ball. */
void next_ball(void);

/* These fail the test where there is no such ball. */
const Ball *ball(int id);
int index_of(int id);
double x_of(int id);
double underside(int id);
Stack stack_of(int id, StackKind kind);

/* The id of the ball beneath, or 0. */
int beneath(int id);

/* The first thing of that kind. */
const ThingState *thing(ThingKind kind);
const Body *crawler(void);

/* The index of the first thing of that mark. */
int marked(char mark);

/* The machine of that mark, and the first of its parts. */
const Machine *machine(char mark);
const MachinePart *part(char mark);

bool all_is_at_rest(void);

/* Waits for that, and returns the ticks that took. Fails after 60 s. */
int settle(void);

/* Puts a ball in the air, as though it had flown there. */
void launch(int id, Vec position, Vec velocity);

#define RUN_TESTS(tests) cmocka_run_group_tests(tests, NULL, stop)
