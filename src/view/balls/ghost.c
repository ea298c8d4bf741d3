/* The balls of another attempt: glassy outlines that cannot be taken for something to stand on. */
#include "view/balls/actor.h"

static const Colour GHOST = RGB_INIT(0xc9f3ff);

void ghost_draw(const Ghost *ghost, const Stage *stage) {
    const World *world = ghost->moment.after;
    double scale = stage->lens.scale;
    const char *label = ghost->label;
    for (const Ball *ball = world->balls; ball < world->balls + world->ball_count; ball++) {
        Vec position = moment_ball_position(ghost->moment, ball);
        const Ball *twin = world_ball(stage->world, ball->id);
        bool hidden = twin && !ball->active && vec_distance(twin->body.position, position) < 0.05;
        if (hidden || !stage_shows(stage, position, 3)) continue;

        Vec centre = stage_at(stage, position);
        double radius = ball->body.radius, opacity = ball->active ? 1 : 0.5;
        canvas_disc(stage->canvas, centre, radius * scale, colour_fade(GHOST, 0.3 * opacity));
        canvas_ring(stage->canvas, centre, (radius + 0.03) * scale, 0.03 * scale,
                    colour_fade(COLOUR_INK, 0.3 * opacity));
        canvas_ring(stage->canvas, centre, radius * scale, 0.05 * scale,
                    colour_fade(GHOST, 0.85 * opacity));
        if (!ball->active) continue;

        Vec up = ball->body.up;
        double side = buttons_direction(world->held), face = 0.56 + 1.1 * radius;
        stage_sprite_posed(
            stage, "ball/eyes",
            vec_step(vec_step(position, up, 0.2 * radius), vec_right(up), 0.2 * radius * side),
            vec(side < 0 ? -face : face, face), angle_of(up), rgba(0xffffff, 0.55));
        if (label)
            text_draw(stage->canvas, label, vec(centre.x, centre.y - (radius + 0.4) * scale),
                      (TextStyle){15 * canvas_scale(stage->canvas), GHOST, ALIGN_CENTRE,
                                  .limit = 6 * scale, .bold = true, .middle = true,
                                  .shadow = true});
        label = NULL;
    }
}
