/* The fixed step: says when a tick is due. Ticks lie on a grid in time that starts at the last
 * stepper_reset(), whatever the frames do.
 *
 *     while (stepper_next(&stepper, ui->now, speed)) tick(input_take_buttons(&ui->input));
 *
 * Reset it in each update while the world stands still, and the grid starts at the very moment of
 * the press that sets it going. */
#pragma once

#include <stdbool.h>

typedef struct Stepper {
    double time; /* at which the last tick fell due */
} Stepper;

void stepper_reset(Stepper *stepper, double now);

/* Whether another tick is due at `speed` times real time. A backlog of more than a quarter of a
 * second is dropped, so a machine that cannot keep up slows the game down and never spirals. */
bool stepper_next(Stepper *stepper, double now, double speed);

/* How far to draw from the tick before last to the last, from 0 to 1. */
double stepper_blend(const Stepper *stepper, double now, double speed);
