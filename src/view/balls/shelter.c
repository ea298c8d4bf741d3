/* What a source does for a new ball: it shelters one from harm, and waits to give the next. */
#include "view/balls/animation.h"

#include "sim/thing.h"

static const Colour SHELTER = RGB_INIT(0xfff0c2);

/* Only once it has kept something off, so that an ordinary start shows nothing. */
void shelter_draw(const Frame *frame, const Ball *ball, Vec centre) {
    if (!ball->spared) return;
    double scale = frame->viewport.scale, left = (double)ball->shelter_ticks / SHELTER_TICKS;
    double radius = (ball->body.radius + 0.1 + 0.14 * left) * scale, opacity = lesser(2 * left, 1);
    canvas_disc(frame->canvas, centre, radius, colour_fade(SHELTER, 0.16 * opacity));
    canvas_ring(frame->canvas, centre, radius, 0.05 * scale, colour_fade(SHELTER, 0.85 * opacity));
    canvas_arc(frame->canvas, centre, radius - 0.12 * scale, -1.1, -0.45, 0.05 * scale,
               rgba(0xffffff, opacity));
}

static void draw_awaited(const Frame *frame, Vec cell) {
    double radius = tuning_size(&frame->level->tuning, 1)->radius;
    double breath = 0.8 + 0.2 * sin(frame->seconds * 3);
    frame_sprite_posed(frame, "ball/awaited", vec(cell.x, floor(cell.y) + radius),
                       vec(2 * radius, 2 * radius), 0, rgba(0xffffff, breath));
}

void awaited_balls_draw(const Frame *frame) {
    const World *world = frame->world;
    const Level *level = frame->level;
    if (world->wait == WAIT_NONE) return;
    if (world->checkpoint != NO_THING)
        draw_awaited(frame, level->things[world->checkpoint].from);
    else if (world->practice)
        draw_awaited(frame, box_centre(level_cell_box(world->practice_x, world->practice_y)));
    else
        for (int i = 0; i < level->thing_count; i++)
            if (thing_rules(level, i)->gives_balls) draw_awaited(frame, level->things[i].from);
}
