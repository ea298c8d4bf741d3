#include "play/rewinder.h"

#include "base/vec.h"
#include "level/tuning.h"

/* It starts at real time, to mend one jump, and takes back ten minutes within ten seconds. */
static const double DOUBLING_SECONDS = 1, TOP_SPEED = 256;

void rewinder_start(Rewinder *rewinder, double now) {
    *rewinder = (Rewinder){0};
    stepper_reset(&rewinder->stepper, now);
}

double rewinder_speed(const Rewinder *rewinder) {
    return lesser(exp2(rewinder->steps / (DOUBLING_SECONDS * TICKS_PER_SECOND)), TOP_SPEED);
}

int rewinder_due(Rewinder *rewinder, double now) {
    int ticks = 0;
    for (; stepper_next(&rewinder->stepper, now, 1); rewinder->steps++) {
        rewinder->owed += rewinder_speed(rewinder);
        ticks += (int)rewinder->owed;
        rewinder->owed -= (int)rewinder->owed;
    }
    return ticks;
}
