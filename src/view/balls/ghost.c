/* The balls of another attempt: glassy outlines that cannot be taken for something to stand on. */
#include "view/balls/animation.h"

#include <assert.h>

static const double CROUCH = 0.16; /* how much wider and lower than round a tucked one is */

/* Of a name, in layout units. */
static const double NAME_SIZE = 14, NAME_HEIGHT = 20, NAME_PADDING = 7, WIDEST_NAME = 130;

static void draw_round(const Frame *frame, Vec centre, double radius, Colour colour,
                       double opacity) {
    double scale = frame->viewport.scale;
    canvas_disc(frame->canvas, centre, radius * scale, colour_fade(colour, 0.3 * opacity));
    canvas_ring(frame->canvas, centre, (radius + 0.03) * scale, 0.03 * scale,
                colour_fade(COLOUR_INK, 0.3 * opacity));
    canvas_ring(frame->canvas, centre, radius * scale, 0.05 * scale,
                colour_fade(colour, 0.85 * opacity));
}

static void draw_tucked(const Frame *frame, const Ball *ball, Vec position, Colour colour,
                        double opacity) {
    Vec trail[TRAIL_KNOTS];
    trail_lay(trail, ball, position);
    trail_draw(frame, trail, ball->body.radius, ball_rush(ball) / 2,
               colour_fade(colour, 0.6 * opacity));
    Vec along = ball_rush(ball) > 0 ? ball_course(ball) : vec_right(ball->body.ground.normal);
    frame_sprite_posed(frame, "ball/ghost-tucked", position,
                       vec_scale(vec(1 + CROUCH, 1 - CROUCH), 2 * ball->body.radius),
                       angle_of(vec_right(along)), colour_fade(colour, opacity));
}

static void draw_ghost(const Ghost *ghost, const Frame *frame) {
    const World *world = ghost->moment.after;
    way_draw(frame, ghost);
    for (const Ball *ball = world->balls; ball < world->balls + world->ball_count; ball++) {
        Vec position = moment_ball_position(ghost->moment, ball);
        const Ball *twin = world_ball(frame->world, ball->id);
        bool hidden = twin && !ball->active && vec_distance(twin->body.position, position) < 0.05;
        if (hidden || !frame_shows(frame, position, 3)) continue;

        Vec centre = frame_at(frame, position);
        double radius = ball->body.radius, opacity = ball->active ? 1 : 0.5;
        bool tucked = ball->tucked && !world->finished;
        if (tucked)
            draw_tucked(frame, ball, position, ghost->colour, opacity);
        else
            draw_round(frame, centre, radius, ghost->colour, opacity);
        if (!ball->active) continue;

        Vec up = ball->body.up;
        double side = buttons_direction(world->held), face = 0.56 + 1.1 * radius;
        frame_sprite_posed(
            frame, tucked ? "ball/eyes-tucked" : "ball/eyes",
            vec_step(vec_step(position, up, 0.2 * radius), vec_right(up), 0.2 * radius * side),
            vec(side < 0 ? -face : face, face), angle_of(up), rgba(0xffffff, 0.55));
    }
}

void ghosts_draw(const Frame *frame) {
    for (int i = 0; i < frame->content->ghost_count; i++)
        draw_ghost(&frame->content->ghosts[i], frame);
}

/* The point over its first active ball in view. False where it has none. */
static bool find_head(const Frame *frame, const Ghost *ghost, Vec *head) {
    const World *world = ghost->moment.after;
    for (const Ball *ball = world->balls; ball < world->balls + world->ball_count; ball++) {
        if (!ball->active) continue;
        Vec position = moment_ball_position(ghost->moment, ball);
        *head = frame_at(frame, vec(position.x, position.y + ball->body.radius + 0.4));
        if (frame_shows(frame, position, 3)) return true;
    }
    return false;
}

/* Moves it up, or down, past each that is in its way. */
static Rect make_room(Rect plate, const Rect *taken, int count, bool upwards) {
    for (int i = 0; i < count; i++) {
        if (!rect_overlaps(plate, taken[i])) continue;
        plate.y = taken[i].y + (upwards ? -1 : 1) * (plate.h + 1);
        i = -1; /* it may have come on to one that it had passed */
    }
    return plate;
}

void ghost_names_draw(const Frame *frame) {
    Canvas *canvas = frame->canvas;
    const SceneContent *content = frame->content;
    double unit = canvas_scale(canvas);
    Rect taken[SCENE_MAX_GHOSTS];
    int count = 0;
    assert(content->ghost_count <= SCENE_MAX_GHOSTS);
    for (int i = 0; i < content->ghost_count; i++) {
        const Ghost *ghost = &content->ghosts[i];
        Vec head;
        if (!ghost->label || !find_head(frame, ghost, &head)) continue;
        TextStyle style = {NAME_SIZE * unit, ghost->colour,
                           ALIGN_CENTRE,     .limit = WIDEST_NAME * unit,
                           .bold = true,     .middle = true};
        double width = text_measure(canvas, ghost->label, style).x + 2 * NAME_PADDING * unit;
        Rect wanted = rect_around(head, width, NAME_HEIGHT * unit);
        Rect plate = make_room(wanted, taken, count, true);
        if (plate.y < 0) plate = make_room(wanted, taken, count, false);
        taken[count++] = plate;
        canvas_panel(canvas, plate, plate.h / 2,
                     colour_fade(COLOUR_INK, content->options.high_contrast ? 1 : 0.85));
        text_draw(canvas, ghost->label, rect_centre(plate), style);
    }
}
