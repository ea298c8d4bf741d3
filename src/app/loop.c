#include "app/loop.h"

#include "base/os.h"

/* After a stall, a fresh press must not seem to have been held all through it. */
static const double LONGEST_BACKDATING = 0.05;

Loop loop_start(App *app) { return (Loop){.app = app, .origin = os_seconds()}; }

static double now(const Loop *loop) { return os_seconds() - loop->origin; }

static void take_event(App *app, SDL_Event *event, double time) {
    app_event(app, event, time);
    if (event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT) SDL_free(event->drop.file);
}

void loop_take_events(Loop *loop, double seconds_ago) {
    const Ui *ui = &loop->app->ui;
    double time = greater(ui->now, now(loop) - seconds_ago);
    for (SDL_Event event; !ui->quit && SDL_PollEvent(&event);) take_event(loop->app, &event, time);
}

/* SDL stamps an event when it is fetched, not when it happened. Those that came while nobody was
 * looking are dated from the last look, so that the very next tick has them. */
static void take_waiting_events(Loop *loop) { loop_take_events(loop, LONGEST_BACKDATING); }

/* The time between frames is spent waiting for events, which gives each its true time. */
static void take_events_until(Loop *loop, double deadline) {
    take_waiting_events(loop);
    while (!loop->app->ui.quit) {
        SDL_Event event;
        int milliseconds = (int)((deadline - now(loop)) * 1000 + 0.5);
        if (milliseconds <= 0) break;
        if (SDL_WaitEventTimeout(&event, milliseconds)) take_event(loop->app, &event, now(loop));
    }
}

bool loop_frame(Loop *loop) {
    loop->frame.started = now(loop);
    take_waiting_events(loop);
    if (app_is_over(loop->app)) return false;
    app_advance(loop->app, now(loop));
    app_draw(loop->app);
    loop->frame.drawn = now(loop);
    app_show(loop->app);
    loop->frame.shown = now(loop);
    pads_start(&loop->app->ui.input.pads);
    return true;
}

void loop_run(App *app) {
    Loop loop = loop_start(app);
    Pacer pacer = {0};
    while (loop_frame(&loop)) {
        FrameRate rate = display_frame_rate(&app->ui.display, &app->ui.store.settings);
        take_events_until(&loop, pacer_next(&pacer, loop.frame, rate));
    }
}
