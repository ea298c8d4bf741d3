#include "app/screen.h"

#include "app/app.h"
#include "app/wipe.h"

#include <assert.h>
#include <stdlib.h>

static ScreenStack *begin_change(App *app, Transition transition) {
    ScreenStack *stack = &app->screens;
    if (!stack->changing) stack->keep = stack->count;
    stack->changing = true;
    stack->transition = transition;
    return stack;
}

void screen_push(App *app, Screen *screen, Transition transition) {
    ScreenStack *stack = begin_change(app, transition);
    assert(stack->keep + stack->incoming_count < SCREEN_STACK_MAX);
    stack->incoming[stack->incoming_count++] = screen;
}

void screen_pop(App *app, Transition transition) {
    ScreenStack *stack = begin_change(app, transition);
    if (stack->incoming_count > 0) {
        Screen *unseen = stack->incoming[--stack->incoming_count];
        unseen->kind->close(unseen, app);
    } else {
        assert(stack->keep > 0);
        stack->keep--;
    }
}

void screen_replace(App *app, Screen *screen, Transition transition) {
    screen_pop(app, transition);
    screen_push(app, screen, transition);
}

static void pop_down_to(App *app, int count, Transition transition) {
    ScreenStack *stack = begin_change(app, transition);
    while (stack->keep + stack->incoming_count > count) screen_pop(app, transition);
}

void screen_change_level(App *app, Screen *screen, Transition transition) {
    int place = 0;
    while (place < app->screens.count && !app->screens.open[place]->kind->playing) place++;
    pop_down_to(app, place, transition);
    screen_push(app, screen, transition);
}

void screen_free(Screen *screen, App *app) {
    (void)app;
    free(screen);
}

Screen *screen_top(const App *app) {
    return app->screens.count > 0 ? app->screens.open[app->screens.count - 1] : NULL;
}

void screens_cut(App *app) {
    wipe_free(app->screens.wipe);
    app->screens.wipe = NULL;
}

void screens_draw(App *app) {
    ScreenStack *stack = &app->screens;
    if (stack->count == 0) return;
    int lowest = stack->count - 1;
    while (lowest > 0 && stack->open[lowest]->kind->see_through) lowest--;
    for (int i = lowest; i < stack->count; i++) {
        app->prompts = (PromptBar){.covered = i < stack->count - 1};
        stack->open[i]->kind->draw(stack->open[i], app);
    }
    if (stack->wipe && !wipe_draw(stack->wipe, app->canvas, app->frame_span)) screens_cut(app);
    stack->shown = true;
}

/* A frame that has been shown cannot be read back, so the old screens are drawn once more. */
void screens_wipe(App *app, Transition transition) {
    ScreenStack *stack = &app->screens;
    if (transition == TRANSITION_CUT || !display_visible(&app->display)) {
        screens_cut(app);
    } else if (stack->shown) {
        app->frame_span = 0;
        canvas_begin(app->canvas);
        screens_draw(app);
        screens_cut(app);
        stack->wipe = wipe_new(app->canvas, transition);
    }
    stack->shown = false;
}

void screens_settle(App *app) {
    ScreenStack *stack = &app->screens;
    while (stack->changing) {
        screens_wipe(app, stack->transition);
        while (stack->count > stack->keep) {
            Screen *leaving = stack->open[--stack->count];
            leaving->kind->close(leaving, app);
        }
        for (int i = 0; i < stack->incoming_count; i++)
            stack->open[stack->count++] = stack->incoming[i];
        stack->incoming_count = 0;
        stack->changing = false;

        app->prompts = (PromptBar){0};
        input_flush(&app->input);
        Screen *top = screen_top(app);
        if (!top) app->quit = true;
        if (top && top->kind->enter) top->kind->enter(top, app);
    }
}

void screens_close(App *app) {
    pop_down_to(app, 0, TRANSITION_CUT);
    screens_settle(app);
}
