#include "view/backdrop.h"

#include "view/backdrop/layers.h"

static const double MENU_PAN = 0.05; /* screen heights a second */

void backdrop_draw_vista(const Vista *vista) {
    /* No pixel is drawn that a nearer range would cover from side to side. */
    int bottoms[RANGE_COUNT + 1] = {[RANGE_COUNT] = vista->canvas->height};
    for (int i = RANGE_COUNT - 1; i >= 0; i--)
        bottoms[i] = SDL_min(bottoms[i + 1], range_foot(vista, i));
    sky_draw(vista, bottoms[0]);
    for (int i = 0; i < RANGE_COUNT; i++) range_draw(vista, i, bottoms[i + 1]);
    weather_draw(vista, false);
}

void backdrop_draw(Canvas *canvas, const char *theme, double seconds) {
    Vista vista = {
        canvas, theme_find(canvas, theme, false), {seconds * MENU_PAN, 0}, .seconds = seconds};
    backdrop_draw_vista(&vista);
    weather_draw(&vista, true);
}
