/* The balls of another attempt: glassy outlines that cannot be taken for something to stand on. */
#include "view/balls/animation.h"

static const Colour GHOST = RGB_INIT(0xc9f3ff);

void ghost_draw(const Ghost *ghost, const Frame *frame) {
    const World *world = ghost->moment.after;
    double scale = frame->viewport.scale;
    const char *label = ghost->label;
    for (const Ball *ball = world->balls; ball < world->balls + world->ball_count; ball++) {
        Vec position = moment_ball_position(ghost->moment, ball);
        const Ball *twin = world_ball(frame->world, ball->id);
        bool hidden = twin && !ball->active && vec_distance(twin->body.position, position) < 0.05;
        if (hidden || !frame_shows(frame, position, 3)) continue;

        Vec centre = frame_at(frame, position);
        double radius = ball->body.radius, opacity = ball->active ? 1 : 0.5;
        canvas_disc(frame->canvas, centre, radius * scale, colour_fade(GHOST, 0.3 * opacity));
        canvas_ring(frame->canvas, centre, (radius + 0.03) * scale, 0.03 * scale,
                    colour_fade(COLOUR_INK, 0.3 * opacity));
        canvas_ring(frame->canvas, centre, radius * scale, 0.05 * scale,
                    colour_fade(GHOST, 0.85 * opacity));
        if (!ball->active) continue;

        Vec up = ball->body.up;
        double side = buttons_direction(world->held), face = 0.56 + 1.1 * radius;
        frame_sprite_posed(
            frame, "ball/eyes",
            vec_step(vec_step(position, up, 0.2 * radius), vec_right(up), 0.2 * radius * side),
            vec(side < 0 ? -face : face, face), angle_of(up), rgba(0xffffff, 0.55));
        if (label)
            text_draw(frame->canvas, label, vec(centre.x, centre.y - (radius + 0.4) * scale),
                      (TextStyle){15 * canvas_scale(frame->canvas), GHOST, ALIGN_CENTRE,
                                  .limit = 6 * scale, .bold = true, .middle = true,
                                  .shadow = true});
        label = NULL;
    }
}
