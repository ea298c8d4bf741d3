#include "ui/toasts.h"

#include "ui/style.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const double NEWS_SECONDS = 2, WARNING_SECONDS = 8, FADE_SECONDS = 0.25;

enum {
    TOP = 20,
    LOWER_TOP = 58,
    GAP = 8,
    PADDING_X = 22,
    PADDING_Y = 10,
    WIDEST = 640,
    BADGE = 36
};

static double lifetime(const Toast *message) {
    return message->warning ? WARNING_SECONDS : NEWS_SECONDS;
}

static void drop(Toasts *toasts, int index) {
    toasts->count--;
    memmove(&toasts->list[index], &toasts->list[index + 1],
            (size_t)(toasts->count - index) * sizeof(Toast));
}

/* Returns whether the same words were not showing already. */
static bool add(Toasts *toasts, const char *text, bool warning) {
    Toast message = {.warning = warning};
    SDL_utf8strlcpy(message.text, text, sizeof message.text);
    bool fresh = true;
    for (int i = toasts->count - 1; i >= 0; i--) {
        bool same = strcmp(toasts->list[i].text, message.text) == 0;
        fresh = fresh && !same;
        if (same || !toasts->list[i].warning) drop(toasts, i);
    }
    if (toasts->count == TOASTS_MAX) drop(toasts, 0);
    toasts->list[toasts->count++] = message;
    return fresh;
}

void toast(Toasts *toasts, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = string_visible_vformat(format, arguments);
    va_end(arguments);
    add(toasts, text, false);
    free(text);
}

void toast_warning(Toasts *toasts, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = string_visible_vformat(format, arguments);
    va_end(arguments);
    if (add(toasts, text, true)) fprintf(stderr, "snowstack: warning: %s\n", text);
    free(text);
}

void toasts_age(Toasts *toasts, double seconds) {
    for (int i = toasts->count - 1; i >= 0; i--) {
        toasts->list[i].age += seconds;
        if (toasts->list[i].age > lifetime(&toasts->list[i])) drop(toasts, i);
    }
}

/* Returns its height. */
static double draw_toast(const Toast *message, Canvas *canvas, double top) {
    double unit = canvas_scale(canvas);
    double opacity = (lifetime(message) - message->age) / FADE_SECONDS;
    TextStyle type = ui_type(canvas, TYPE_SMALL + 2, colour_fade(COLOUR_INK, opacity), ALIGN_LEFT);
    type.wrap = WIDEST * unit;
    Vec size = text_measure(canvas, message->text, type);
    double indent = (PADDING_X + (message->warning ? BADGE : 0)) * unit;
    Rect box = {0, top, indent + size.x + PADDING_X * unit, size.y + 2 * PADDING_Y * unit};
    box.x = (canvas_size(canvas).x - box.w) / 2;
    double middle = rect_centre(box).y;

    canvas_panel(canvas, rect_grow(box, 2 * unit), 22 * unit, colour_fade(COLOUR_INK, opacity / 2));
    canvas_panel(canvas, box, 20 * unit,
                 colour_fade(message->warning ? COLOUR_GOLD : COLOUR_WHITE, opacity));
    text_draw(canvas, message->text, vec(box.x + indent, middle), type);
    if (message->warning) {
        Vec badge = vec(box.x + indent / 2, middle);
        canvas_disc(canvas, badge, 13 * unit, type.colour);
        text_draw(canvas, "!", badge,
                  ui_type(canvas, TYPE_SMALL + 2, colour_fade(COLOUR_GOLD, opacity), ALIGN_CENTRE));
    }
    return box.h;
}

void toasts_draw(const Toasts *toasts, Canvas *canvas, bool lowered) {
    double top = (lowered ? LOWER_TOP : TOP) * canvas_scale(canvas);
    for (int i = 0; i < toasts->count; i++)
        top += draw_toast(&toasts->list[i], canvas, top) + GAP * canvas_scale(canvas);
}
