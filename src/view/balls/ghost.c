/* The balls of another attempt: glassy outlines that cannot be taken for something to stand on. */
#include "view/balls/animation.h"

static const Colour GHOST = RGB_INIT(0xc9f3ff);

static const double CROUCH = 0.16; /* how much wider and lower than round a tucked one is */

static void draw_round(const Frame *frame, Vec centre, double radius, double opacity) {
    double scale = frame->viewport.scale;
    canvas_disc(frame->canvas, centre, radius * scale, colour_fade(GHOST, 0.3 * opacity));
    canvas_ring(frame->canvas, centre, (radius + 0.03) * scale, 0.03 * scale,
                colour_fade(COLOUR_INK, 0.3 * opacity));
    canvas_ring(frame->canvas, centre, radius * scale, 0.05 * scale,
                colour_fade(GHOST, 0.85 * opacity));
}

static void draw_tucked(const Frame *frame, const Ball *ball, Vec position, double opacity) {
    Vec trail[TRAIL_KNOTS];
    trail_lay(trail, ball, position);
    trail_draw(frame, trail, ball->body.radius, ball_rush(ball) / 2,
               colour_fade(GHOST, 0.6 * opacity));
    Vec along = ball_rush(ball) > 0 ? ball_course(ball) : vec_right(ball->body.ground.normal);
    frame_sprite_posed(frame, "ball/ghost-tucked", position,
                       vec_scale(vec(1 + CROUCH, 1 - CROUCH), 2 * ball->body.radius),
                       angle_of(vec_right(along)), colour_fade(GHOST, opacity));
}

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
        bool tucked = ball->tucked && !world->finished;
        if (tucked)
            draw_tucked(frame, ball, position, opacity);
        else
            draw_round(frame, centre, radius, opacity);
        if (!ball->active) continue;

        Vec up = ball->body.up;
        double side = buttons_direction(world->held), face = 0.56 + 1.1 * radius;
        frame_sprite_posed(
            frame, tucked ? "ball/eyes-tucked" : "ball/eyes",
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
