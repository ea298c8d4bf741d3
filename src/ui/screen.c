#include "ui/screen.h"

#include "ui/ui.h"
#include "ui/wipe.h"

#include <assert.h>
#include <stdlib.h>

static ScreenStack *begin_change(Ui *ui, Transition transition) {
    ScreenStack *stack = &ui->screens;
    if (!stack->changing) stack->keep = stack->count;
    stack->changing = true;
    stack->transition = transition;
    return stack;
}

void screen_push(Ui *ui, Screen *screen, Transition transition) {
    ScreenStack *stack = begin_change(ui, transition);
    assert(stack->keep + stack->incoming_count < SCREEN_STACK_MAX);
    stack->incoming[stack->incoming_count++] = screen;
}

void screen_pop(Ui *ui, Transition transition) {
    ScreenStack *stack = begin_change(ui, transition);
    if (stack->incoming_count > 0) {
        Screen *unseen = stack->incoming[--stack->incoming_count];
        unseen->kind->close(unseen, ui);
    } else {
        assert(stack->keep > 0);
        stack->keep--;
    }
}

void screen_replace(Ui *ui, Screen *screen, Transition transition) {
    screen_pop(ui, transition);
    screen_push(ui, screen, transition);
}

static void pop_down_to(Ui *ui, int count, Transition transition) {
    ScreenStack *stack = begin_change(ui, transition);
    while (stack->keep + stack->incoming_count > count) screen_pop(ui, transition);
}

static bool holds_level(const Screen *screen) {
    return screen->kind->playing || screen->kind->editing;
}

void screen_change_level(Ui *ui, Screen *screen, Transition transition) {
    int place = 0;
    while (place < ui->screens.count && !holds_level(ui->screens.open[place])) place++;
    if (place < ui->screens.count) pop_down_to(ui, place, transition);
    screen_push(ui, screen, transition);
}

void screen_free(Screen *screen, Ui *ui) {
    (void)ui;
    free(screen);
}

Screen *screen_top(const Ui *ui) {
    return ui->screens.count > 0 ? ui->screens.open[ui->screens.count - 1] : NULL;
}

void screens_cut(Ui *ui) {
    wipe_free(ui->screens.wipe);
    ui->screens.wipe = NULL;
}

static int lowest_in_view(const ScreenStack *stack) {
    int lowest = stack->count > 0 ? stack->count - 1 : 0;
    while (lowest > 0 && stack->open[lowest]->kind->see_through) lowest--;
    return lowest;
}

bool screens_show_editor(const Ui *ui) {
    return screen_top(ui) && ui->screens.open[lowest_in_view(&ui->screens)]->kind->editing;
}

static void animate_in_view(Ui *ui, double seconds) {
    canvas_measure(ui->canvas);
    for (int i = lowest_in_view(&ui->screens); i < ui->screens.count; i++) {
        Screen *screen = ui->screens.open[i];
        if (screen->kind->animate) screen->kind->animate(screen, ui, seconds);
    }
}

void screens_animate(Ui *ui, double seconds) {
    animate_in_view(ui, seconds);
    if (ui->screens.wipe && !wipe_advance(ui->screens.wipe, seconds)) screens_cut(ui);
    ui->screens.shown = ui->screens.count > 0;
}

void screens_draw(const Ui *ui) {
    const ScreenStack *stack = &ui->screens;
    for (int i = lowest_in_view(stack); i < stack->count; i++) {
        *ui->prompts = (PromptBar){.covered = i < stack->count - 1};
        stack->open[i]->kind->draw(stack->open[i], ui);
    }
    if (stack->wipe) wipe_draw(stack->wipe, ui->canvas);
}

/* A frame that has been shown cannot be read back, so the old screens are drawn once more. */
void screens_wipe(Ui *ui, Transition transition) {
    ScreenStack *stack = &ui->screens;
    if (transition == TRANSITION_CUT || !display_visible(&ui->display)) {
        screens_cut(ui);
    } else if (stack->shown) {
        animate_in_view(ui, 0);
        canvas_begin(ui->canvas);
        screens_draw(ui);
        screens_cut(ui);
        stack->wipe = wipe_new(ui->canvas, transition);
    }
    stack->shown = false;
}

void screens_settle(Ui *ui) {
    ScreenStack *stack = &ui->screens;
    while (stack->changing) {
        screens_wipe(ui, stack->transition);
        while (stack->count > stack->keep) {
            Screen *leaving = stack->open[--stack->count];
            leaving->kind->close(leaving, ui);
        }
        for (int i = 0; i < stack->incoming_count; i++)
            stack->open[stack->count++] = stack->incoming[i];
        stack->incoming_count = 0;
        stack->changing = false;

        *ui->prompts = (PromptBar){0};
        input_flush(&ui->input);
        Screen *top = screen_top(ui);
        if (!top) ui->quit = true;
        if (top && top->kind->enter) top->kind->enter(top, ui);
        animate_in_view(ui, 0);
    }
}

void screens_update(Ui *ui) {
    screens_settle(ui);
    for (int i = 0; i < ui->screens.count; i++) {
        Screen *screen = ui->screens.open[i];
        if (screen->kind->update) screen->kind->update(screen, ui);
    }
    screens_settle(ui);
}

void screens_close(Ui *ui) {
    pop_down_to(ui, 0, TRANSITION_CUT);
    screens_settle(ui);
}
