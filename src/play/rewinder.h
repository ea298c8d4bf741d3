/* How far a held Rewind button has gone: faster the longer it is held, and the same at any frame
 * rate. */
#pragma once

#include "play/stepper.h"

typedef struct Rewinder {
    Stepper stepper;
    int steps;   /* of real time, since the press */
    double owed; /* the part of a tick that is not yet taken back */
} Rewinder;

void rewinder_start(Rewinder *rewinder, double now);

/* The ticks to take back since the last call. */
int rewinder_due(Rewinder *rewinder, double now);

/* In times real time. */
double rewinder_speed(const Rewinder *rewinder);
