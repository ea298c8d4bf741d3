/* The way that a ghost takes with the ball that the player is on, so that it can be followed at any
 * pace: dots that ripple along it, and an outline where that ball stays behind. */
#include "view/balls/animation.h"

#include "base/number.h"

static const double DOT_RADIUS = 0.075, EDGE = 0.035; /* tiles */
static const double RIPPLE_DOTS = 14, RIPPLE_SECONDS = 1.1;

static void draw_dot(const Frame *frame, const Waymark *mark, size_t index, Colour colour) {
    double behind = fraction(frame->seconds / RIPPLE_SECONDS - (double)index / RIPPLE_DOTS);
    double scale = frame->viewport.scale;
    double radius = DOT_RADIUS * (1 + 0.8 * stepped(greater(1 - 3 * behind, 0), 0.25));
    Vec centre = frame_at(frame, mark->at);
    canvas_disc(frame->canvas, centre, (radius + EDGE) * scale, colour_fade(COLOUR_INK, 0.7));
    canvas_disc(frame->canvas, centre, radius * scale, mark->tucked ? COLOUR_GOLD : colour);
}

static void draw_stay(const Frame *frame, const Waymark *mark, Colour colour) {
    enum { DASHES = 8 };
    double scale = frame->viewport.scale;
    double radius = tuning_size(&frame->level->tuning, mark->stays)->radius;
    Vec centre = frame_at(frame, mark->at);
    canvas_disc(frame->canvas, centre, (radius + 2 * EDGE) * scale, colour_fade(COLOUR_INK, 0.45));
    for (int i = 0; i < DASHES; i++)
        canvas_arc(frame->canvas, centre, radius * scale, i * TURN / DASHES,
                   (i + 0.6) * TURN / DASHES, 2 * EDGE * scale, colour);
    frame_label(frame, number_text(mark->stays, 0).chars, mark->at, 0.3 + 0.5 * radius, colour);
}

void way_draw(const Frame *frame, const Ghost *ghost) {
    for (size_t i = 0; i < ghost->way_count; i++) {
        const Waymark *mark = &ghost->way[i];
        if (mark->balls_used != frame->world->balls_used || !frame_shows(frame, mark->at, 2))
            continue;
        if (mark->stays)
            draw_stay(frame, mark, ghost->colour);
        else
            draw_dot(frame, mark, i, ghost->colour);
    }
}
