#include "play/stepper.h"

#include "base/vec.h"
#include "level/tuning.h"

static const double LONGEST_BACKLOG = 0.25;

static double tick_length(double speed) { return 1 / (TICKS_PER_SECOND * speed); }

void stepper_reset(Stepper *stepper, double now) { stepper->time = now; }

bool stepper_next(Stepper *stepper, double now, double speed) {
    double due = greater(stepper->time + tick_length(speed), now - LONGEST_BACKLOG);
    if (due > now) return false;
    stepper->time = due;
    return true;
}

double stepper_blend(const Stepper *stepper, double now, double speed) {
    return clamp((now - stepper->time) / tick_length(speed), 0, 1);
}
