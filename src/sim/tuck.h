/* Tuck: a ball that lets go of its grip and keeps its speed. What the other steps of a tick do
 * differently for one whose `tucked` is set, which under rules 1 none ever is. */
#pragma once

#include "sim/tick.h"

/* Its velocity for this tick, on the ground and in the air. */
void tuck_roll(const Sim *sim, int index);
void tuck_fly(const Sim *sim, int index);

/* The fastest that it may fall. */
static inline double fall_limit(const Tuning *tuning, const Ball *ball) {
    return ball->tucked ? greater(tuning->dive_speed, tuning->max_fall_speed)
                        : tuning->max_fall_speed;
}

/* Whether it goes straight on at a crest, instead of following the ground down. */
bool tuck_takes_off(const Tuning *tuning, const Ball *ball);

/* After it has rolled: `climbed` is how much higher it has come than its velocity would take it. */
void tuck_pay_for_height(const Tuning *tuning, Ball *ball, double climbed);

/* After it has flown, before it is put on any ground among these contacts. */
void tuck_end_dive(Ball *ball, const Contacts *contacts);
