#include "app/pacer.h"

#include "base/vec.h"

/* With vsync, frames may come a little early, so that it is the display that sets the pace. */
static const double VSYNC_HEADROOM = 0.9;

/* Kept in hand before a refresh: a wait ends only to the nearest millisecond, and often later. */
static const double MARGIN = 0.003;

/* The next frame may take this many times as long to draw as the slowest of late. */
static const double DRAWING_SPARE = 1.25;

/* The share of a slow frame's time that is still remembered one frame later. */
static const double DRAWING_MEMORY = 0.99;

/* A refresh may come this much after it is expected, since displays give their rates in whole
 * numbers. Any more, and it is only that the game was slow to wake. */
static const double REFRESH_DRIFT = 1.03;

/* Or this share of a refresh before. */
static const double REFRESH_EARLY = 0.25;

/* One late frame is a hiccup. A second within so many seconds adds a step to Pacer.unseen, which
 * then loses a step a minute. */
static const double HICCUP_SECONDS = 1, UNSEEN_STEP = 0.001, UNSEEN_FADE = UNSEEN_STEP / 60;

static void learn(Pacer *pacer, FrameTimes frame, FrameRate rate) {
    double refreshes = floor((frame.shown - pacer->refreshed) / rate.refresh + REFRESH_EARLY);
    bool late = refreshes > round(rate.period / rate.refresh);
    bool drawn_in_time = frame.drawn < pacer->refreshed + rate.period - pacer->unseen;
    if (late && drawn_in_time) {
        if (frame.shown - pacer->last_late < HICCUP_SECONDS) pacer->unseen += UNSEEN_STEP;
        pacer->last_late = frame.shown;
    }
    pacer->unseen = clamp(pacer->unseen - UNSEEN_FADE * rate.period, 0, rate.period);
    pacer->drawing =
        clamp(frame.drawn - frame.started, pacer->drawing * DRAWING_MEMORY, rate.period);
    double expected = pacer->refreshed + greater(refreshes, 1) * rate.refresh * REFRESH_DRIFT;
    pacer->refreshed = lesser(frame.shown, expected);
}

double pacer_next(Pacer *pacer, FrameTimes frame, FrameRate rate) {
    /* Deadlines keep to a grid, unless a whole frame has been missed. */
    double last = frame.started - pacer->deadline < rate.period ? pacer->deadline : frame.started;
    if (rate.refresh > 0) {
        learn(pacer, frame, rate);
        double needed = pacer->drawing * DRAWING_SPARE + pacer->unseen + MARGIN;
        pacer->deadline =
            greater(last + rate.period * VSYNC_HEADROOM, pacer->refreshed + rate.period - needed);
    } else {
        pacer->deadline = last + rate.period;
    }
    return pacer->deadline;
}
