#include "view/backdrop.h"

#include "view/backdrop/layers.h"

static const double MENU_PAN = 0.05; /* screen heights a second */

void backdrop_draw_layers(const Backdrop *backdrop) {
    /* No pixel is drawn that a nearer range would cover from side to side. */
    int bottoms[RANGE_COUNT + 1] = {[RANGE_COUNT] = backdrop->height};
    for (int i = RANGE_COUNT - 1; i >= 0; i--)
        bottoms[i] = SDL_min(bottoms[i + 1], range_foot(backdrop, i));
    sky_draw(backdrop, bottoms[0]);
    for (int i = 0; i < RANGE_COUNT; i++) range_draw(backdrop, i, bottoms[i + 1]);
    weather_draw(backdrop, false);
}

void backdrop_draw(Canvas *canvas, const char *theme, double seconds) {
    Backdrop backdrop = {canvas,
                         theme_find(canvas, theme, false),
                         {seconds * MENU_PAN, 0},
                         .seconds = seconds,
                         .height = canvas->height};
    backdrop_draw_layers(&backdrop);
    weather_draw(&backdrop, true);
}
