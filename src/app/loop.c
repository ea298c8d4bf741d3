#include "app/loop.h"

#include "base/os.h"

/* After a stall, a fresh press must not seem to have been held all through it. */
static const double LONGEST_BACKDATING = 0.05;

static void take_event(App *app, SDL_Event *event, double time) {
    app_event(app, event, time);
    if (event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT) SDL_free(event->drop.file);
}

/* SDL stamps an event when it is fetched, not when it happened. So the time between frames is spent
 * waiting for events, which gives each its true time; and those that came while a frame was being
 * drawn are dated from that frame, so that the very next tick has them. */
static void take_events_until(App *app, double deadline, double origin) {
    SDL_Event event;
    double drawn = greater(app->now, os_seconds() - origin - LONGEST_BACKDATING);
    while (!app->quit && SDL_PollEvent(&event)) take_event(app, &event, drawn);
    while (!app->quit) {
        int milliseconds = (int)((deadline - (os_seconds() - origin)) * 1000 + 0.5);
        if (milliseconds <= 0) break;
        if (SDL_WaitEventTimeout(&event, milliseconds))
            take_event(app, &event, os_seconds() - origin);
    }
}

void loop_run(App *app) {
    double origin = os_seconds(), deadline = 0;
    while (!app->quit) {
        double now = os_seconds() - origin;
        app_advance(app, now);
        app_draw(app);
        pads_start(&app->input.pads);

        /* Deadlines keep to a grid, unless a whole frame has been missed. */
        double period = display_frame_period(&app->display, &app->settings);
        deadline = (now - deadline < period ? deadline : now) + period;
        take_events_until(app, deadline, origin);
    }
}
