/* Short messages that show over any screen for a few seconds. Start from (Toasts){0}. */
#pragma once

#include "base/text.h"
#include "view/canvas.h"

enum { TOASTS_MAX = 3, TOAST_TEXT_MAX = 256 };

typedef struct Toast {
    char text[TOAST_TEXT_MAX];
    bool warning;
    double age; /* seconds on screen */
} Toast;

typedef struct Toasts {
    Toast list[TOASTS_MAX]; /* oldest first */
    int count;
} Toasts;

/* Brief news, which takes the place of the last news: "Saved to slot 2". */
void toast(Toasts *toasts, const char *format, ...) PRINTF_LIKE(2, 3);

/* Stays longer, and goes to standard error too. */
void toast_warning(Toasts *toasts, const char *format, ...) PRINTF_LIKE(2, 3);

void toasts_age(Toasts *toasts, double seconds);

/* `lowered` keeps them clear of a bar along the top of the window. */
void toasts_draw(const Toasts *toasts, Canvas *canvas, bool lowered);
