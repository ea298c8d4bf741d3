/* Drawing the balls: the snow turns, while the face and the scarf stay upright. */
#include "view/balls/animation.h"

#include "sim/stack.h"
#include "view/cheer.h"

#include <assert.h>

static const double ARC_SPAN = TURN * 0.36;
static const double BLINK_PERIOD = 3.4, BLINK_TIME = 0.12; /* seconds */
static const double THRILLED = 0.55;                       /* of a rush */
static const Colour DIVE = RGB_INIT(0xffc447);
enum { SLEEP_STEPS = 3, BODY_ANGLES = 48 };

/* A ball on the screen, in pixels. */
typedef struct Figure {
    const Frame *frame;
    const BallAnimation *animation;
    const Ball *ball;
    Vec centre, up, right;
    Vec radii; /* along `right` and `up` */
    double angle;
    double face;  /* the scale of the face's sprites, which grows more slowly than the ball */
    double cheer; /* see cheer_of() */
    bool straining, has_letter;
} Figure;

/* A point of the figure, in radii from its centre. */
static Vec figure_at(const Figure *figure, double right, double up) {
    return vec_step(vec_step(figure->centre, figure->right, right * figure->radii.x), figure->up,
                    up * figure->radii.y);
}

static void wear(const Figure *figure, const char *name, Vec at, Vec tile, double opacity) {
    Canvas *canvas = figure->frame->canvas;
    SpritePose pose = sprite_anchored(canvas, name, at, tile, figure->angle);
    pose.tint = colour_fade(COLOUR_WHITE, opacity);
    sprite_draw_posed(canvas, name, pose);
}

static const Cached *body_picture(const Figure *figure) {
    Canvas *canvas = figure->frame->canvas;
    double line = greater(1, stepped(figure->frame->viewport.scale * 0.045, 0.25));
    Vec radii = {stepped(figure->radii.x, 0.5), stepped(figure->radii.y, 0.5)};
    int turn = radii.x == radii.y ? 0 : nearest_int(figure->angle / TURN * BODY_ANGLES);
    int asleep = nearest_int(figure->animation->asleep * SLEEP_STEPS);
    Hash key =
        CACHE_KEY("ball", (int)(2 * radii.x), (int)(2 * radii.y), (int)(4 * line), turn, asleep);
    const Cached *found = cache_find(&canvas->cache, key);
    if (found) return found;

    Pen *pen = &canvas->pen;
    double radius = greater(radii.x, radii.y), dull = (double)asleep / SLEEP_STEPS;
    int reach = (int)(radius + line) + 1;
    Vec right = heading(turn * TURN / BODY_ANGLES + TURN / 4);
    Image image = image_new(-reach, -reach, 2 * reach, 2 * reach);
    pen_ellipse(pen, vec(0, 0), vec_scale(right, radii.x - line / 2), radii.y - line / 2);
    pen_fill(pen, &image, paint_over(colour_mix(BALL_SHADE, rgb(0xa2b2e2), dull)));
    pen_ellipse(pen, vec(-0.13 * radius, -0.16 * radius), vec_scale(right, radii.x * 0.94),
                radii.y * 0.94);
    pen_fill(pen, &image,
             (Paint){colour_mix(COLOUR_WHITE, rgb(0xe6edfd), dull),
                     colour_mix(rgb(0xeef3ff), rgb(0xc6d3f4), dull), -radius * 0.4, radius,
                     BLEND_ATOP});
    image_glow(&image, vec(-0.35 * radius, -0.45 * radius), radius * 0.8, rgba(0xffffff, 0.8),
               BLEND_ATOP);
    pen_ellipse(pen, vec(0, 0), vec_scale(right, radii.x + line / 2), radii.y + line / 2);
    pen_fill(pen, &image, paint_flat(BALL_OUTLINE, BLEND_UNDER));
    return canvas_keep(canvas, key, &image);
}

/* The flecks of a ball that spins too fast for them to be seen. */
static void draw_whirl(const Figure *figure, double opacity) {
    enum { SMEARS = 3, POINTS = 6 };
    const BallAnimation *animation = figure->animation;
    double sweep = animation->heading * (0.7 + 0.8 * animation->rush);
    for (int smear = 0; smear < SMEARS; smear++) {
        Vec points[POINTS];
        for (int i = 0; i < POINTS; i++) {
            Vec spoke = heading(animation->roll + smear * TURN / SMEARS - sweep * i / (POINTS - 1));
            points[i] = figure_at(figure, spoke.x * 0.78, -spoke.y * 0.78);
        }
        canvas_stroke(figure->frame->canvas, points, POINTS, figure->face * 0.055,
                      colour_fade(BALL_FLECK, 0.75 * opacity));
    }
}

static void draw_flecks(const Figure *figure) {
    double blur =
        figure->ball->touch[SIDE_GROUND] >= 0 ? 0 : lesser(5 * figure->animation->rush, 1);
    if (blur > 0) draw_whirl(figure, blur);
    int count = 3 + 3 * figure->ball->size;
    for (int i = 0; i < count; i++) {
        Vec spoke = heading(figure->animation->roll - figure->angle + i * TURN * 0.382);
        double out = mix(0.56, 0.8, scatter(i, 0, 70));
        canvas_disc(figure->frame->canvas, figure_at(figure, spoke.x * out, -spoke.y * out),
                    figure->face * mix(0.022, 0.042, scatter(i, 0, 71)),
                    colour_fade(BALL_FLECK, 0.5 * (1 - blur)));
    }
}

static void draw_scarf_end(const Figure *figure) {
    const BallAnimation *animation = figure->animation;
    Canvas *canvas = figure->frame->canvas;
    double scale = figure->frame->viewport.scale * (1 - animation->asleep);
    Vec knots[SCARF_KNOTS], sides[SCARF_KNOTS];
    Vec neck = figure_at(figure, SCARF_ROOT.x * animation->facing, SCARF_ROOT.y);
    for (int i = 0; i < SCARF_KNOTS; i++) {
        Vec out = vec_sub(animation->scarf[i], animation->scarf[0]);
        knots[i] = vec_step(neck, vec(out.x, -out.y), scale);
    }
    for (int i = 0; i < SCARF_KNOTS; i++) {
        Vec along = vec_sub(knots[SDL_min(i + 1, SCARF_KNOTS - 1)], knots[SDL_max(i - 1, 0)]);
        sides[i] =
            vec_scale(vec_right(vec_unit(along, figure->right)), figure->face * (0.07 + 0.006 * i));
    }
    for (int i = 0; i < SCARF_KNOTS; i++) pen_to(&canvas->pen, vec_add(knots[i], sides[i]));
    for (int i = SCARF_KNOTS - 1; i >= 0; i--) pen_to(&canvas->pen, vec_sub(knots[i], sides[i]));
    pen_close_rounded(&canvas->pen, 0.4);
    Outfit outfit = outfit_complete(figure->frame->content->options.outfit);
    canvas_fill_pen(canvas, paint_over(colour_mix(outfit.wool, COLOUR_INK, 0.1)));
    int stripe = SCARF_KNOTS - 2;
    canvas_line(canvas, vec_step(knots[stripe], sides[stripe], 0.75),
                vec_step(knots[stripe], sides[stripe], -0.75), figure->face * 0.055,
                outfit.stripes);
}

static const char *waking_eyes(const Figure *figure) {
    const BallAnimation *animation = figure->animation;
    if (figure->frame->world->finished) return "ball/eyes-happy";
    if (animation->dismay > 0) return "ball/eyes-dismayed";
    if (figure->ball->melt_ticks > 0) return "ball/eyes-strained";
    if (!figure->ball->active) return "ball/eyes-closed";
    if (figure->ball->tucked)
        return animation->rush > THRILLED ? "ball/eyes-thrilled" : "ball/eyes-tucked";
    double since_blink = fmod(figure->frame->seconds + 1 + animation->id * 0.7, BLINK_PERIOD);
    return since_blink < BLINK_TIME ? "ball/eyes-closed" : "ball/eyes";
}

static Wearer wearer_of(const Figure *figure) {
    return (Wearer){figure->centre,
                    figure->radii,
                    figure->angle,
                    figure->face,
                    stepped(figure->animation->facing, 0.5),
                    1 - figure->animation->asleep};
}

static void draw_sweat(const Figure *figure) {
    double drip = fraction(figure->frame->seconds * 1.3);
    wear(figure, "ball/sweat", figure_at(figure, 0.74 + 0.14 * drip, 0.5 - 0.4 * drip),
         vec(figure->face, figure->face), 3 * (1 - drip));
}

static void draw_waking_face(const Figure *figure) {
    const BallAnimation *animation = figure->animation;
    double facing = stepped(animation->facing, 0.5), side = facing < 0 ? -1 : 1;
    double across = (0.2 + 0.1 * animation->crouch) * animation->facing,
           up = 0.16 * animation->gaze;
    Outfit outfit = figure->frame->content->options.outfit;
    Wearer wearer = wearer_of(figure);
    outfit_draw_scarf(figure->frame->canvas, outfit, wearer);
    wear(figure, waking_eyes(figure), figure_at(figure, across, 0.3 + up),
         vec(side * figure->face, figure->face), 1);
    wear(figure, "ball/carrot",
         figure_at(figure, across * 1.3, -0.12 + 0.02 * figure->ball->size + up),
         vec(side * figure->face * greater(fabs(facing), 0.4), figure->face),
         1 - animation->asleep);
    outfit_draw_hat(figure->frame->canvas, outfit, wearer);
    if (animation->dismay > 0) draw_sweat(figure);
}

static const char *sleeping_eyes(const Figure *figure) {
    if (figure->cheer > 0) return "ball/eyes-happy";
    if (figure->straining || figure->ball->melt_ticks > 0) return "ball/eyes-strained";
    if (figure->animation->dismay > 0) return "ball/eyes-dismayed";
    return figure->animation->stir > 0.2 ? "ball/eyes-peeking" : "ball/eyes-closed";
}

/* Now and then, from one that lies alone. */
static void draw_snore(const Figure *figure) {
    double risen = 2.5 * fraction(figure->frame->seconds * 0.22 + 0.37 * figure->animation->id);
    if (risen > 1 || figure->cheer > 0 || figure->animation->stir > 0 ||
        figure->ball->touch[SIDE_CEILING] >= 0 || figure->frame->content->whole ||
        figure->frame->theme->high_contrast)
        return;
    double scale = figure->frame->viewport.scale;
    Vec at = vec_step(figure_at(figure, 0.75, 0.85), vec(0.3 + 0.1 * sin(7 * risen), -0.6),
                      risen * scale);
    wear(figure, "ball/snore", at, vec(scale, scale), 0.8 * sin(risen * TURN / 2));
}

/* A coal button for each unit of its weight. */
static void draw_sleeping_face(const Figure *figure) {
    int size = figure->ball->size;
    Vec tile = {figure->face, figure->face};
    wear(figure, sleeping_eyes(figure), figure_at(figure, 0, 0.14 + 0.04 * size), tile, 1);
    for (int i = 0; i < size; i++)
        canvas_disc(figure->frame->canvas,
                    figure_at(figure, 0, -0.36 + (i - (size - 1) / 2.0) * 0.4 / (size / 2.5 + 0.7)),
                    figure->frame->viewport.scale * (0.045 + 0.008 * size), rgb(0x46508f));
    if (figure->straining) draw_sweat(figure);
    draw_snore(figure);
}

/* No arc shows for less, such as all that a ball gathers in a scene of the story. */
static const double LEAST_GROWTH = 0.002;

static void draw_growth(const Figure *figure) {
    Canvas *canvas = figure->frame->canvas;
    double scale = figure->frame->viewport.scale, progress = figure->ball->progress;
    /* Under a rider, the arc moves round to the side. */
    bool ridden = figure->ball->touch[SIDE_CEILING] >= 0;
    double span = ridden ? ARC_SPAN * 0.65 : ARC_SPAN,
           from = figure->angle - span / 2 - ridden * TURN / 4.5;
    double radius = (figure->animation->radius.value + 0.2) * scale;
    double opacity = figure->animation->arc, urgency = smooth((progress - 0.75) * 5);
    double width = scale * (0.065 + 0.025 * urgency);
    canvas_arc(canvas, figure->centre, radius, from, from + span, width + scale * 0.045,
               colour_fade(COLOUR_INK, 0.42 * opacity));
    canvas_arc(canvas, figure->centre, radius, from, from + span * progress, width,
               colour_fade(colour_mix(COLOUR_GOLD, rgb(0xff9f45), urgency), opacity));
}

static void draw_shadow(const Figure *figure) {
    const Body *body = &figure->ball->body;
    if (!body->ground.solid || body->orbiting || body->ground.thing != NO_THING) return;
    Vec foot = vec_step(figure->animation->position, body->ground.normal, -body->radius);
    Vec along = vec_scale(vec_right(body->ground.normal), body->radius * 0.8);
    /* Not over an edge, where it would lie on nothing. */
    for (int side = -1; side <= 1; side += 2) {
        Vec beneath = vec_step(vec_step(foot, along, side), body->ground.normal, -0.1);
        if (level_cell_at(figure->frame->level, beneath).shape == SHAPE_AIR) return;
    }
    frame_sprite_posed(figure->frame, "ball/shadow", foot, vec(2 * body->radius, 1),
                       angle_of(body->ground.normal), COLOUR_WHITE);
}

/* How far its centre has sunk, in tiles, as it and the balls beneath it squash or grow. */
static double sinking(const BallAnimations *animations, const World *world, int index) {
    if (!ball_grounded(&world->balls[index])) return 0;
    Stack beneath = stack_look_up(world, index, STACK_BOTTOM);
    double sunk = 0;
    for (int i = -1; i < beneath.depth; i++) {
        int ball = i < 0 ? index : beneath.balls[i];
        const BallAnimation *animation = &animations->list[ball];
        double lost = world->balls[ball].body.radius -
                      animation->radius.value * (1 - animation_squash(animation));
        sunk += i < 0 ? lost : 2 * lost;
    }
    return sunk;
}

static Figure figure_of(const Frame *frame, const BallAnimations *animations, int index) {
    const BallAnimation *animation = &animations->list[index];
    const Ball *ball = &frame->world->balls[index];
    Figure figure = {frame, animation, ball, .angle = angle_of(animation->up) + animation->lean};
    figure.up = heading(figure.angle);
    figure.right = heading(figure.angle + TURN / 4);
    figure.cheer = cheer_of(frame, index);
    figure.straining = ball->touch[SIDE_CEILING] >= 0 &&
                       stack_too_heavy(frame->world, &frame->level->tuning, index, 1);
    double scale = frame->viewport.scale, radius = greater(animation->radius.value, 0.05);
    double tremble = figure.straining ? 0.035 + 0.012 * sin(frame->seconds * 40) : 0;
    double squash = animation_squash(animation) + tremble;
    figure.radii = vec_scale(vec(1 + squash, 1 - squash), radius * scale);
    figure.face = scale * lesser(0.56 + 1.1 * radius, 2.5 * radius);

    /* A moving ball keeps pace with the camera, so it is rounded with it, not with the land. */
    Vec place = vec_add(animation->position, animation->overhang);
    Vec centre = frame_at(frame, vec(place.x, place.y + animation->bob));
    if (fabs(ball->body.velocity.x) > 2) centre.x += frame->viewport.slack.x;
    if (animation->rush > 0) centre.y += frame->viewport.slack.y;
    centre = vec_step(centre, figure.up,
                      (cheer_hop(frame, index) - sinking(animations, frame->world, index)) * scale);
    figure.centre = vec(nearest_int(centre.x), nearest_int(centre.y));
    return figure;
}

/* The air that a diving ball pushes before it. */
static void draw_bow_wave(const Figure *figure) {
    const BallAnimation *animation = figure->animation;
    double scale = figure->frame->viewport.scale, angle = angle_of(ball_course(figure->ball));
    for (int i = 0; i < 2; i++) {
        double half = 0.95 - 0.45 * i;
        canvas_arc(figure->frame->canvas, figure->centre,
                   (animation->radius.value + 0.25 + 0.16 * i) * scale, angle - half, angle + half,
                   (0.08 - 0.02 * i) * scale, colour_fade(DIVE, animation->dive * (0.9 - 0.3 * i)));
    }
}

static void draw_arms(const Figure *figure) {
    double wave = stepped(sin(11 * figure->frame->finished_for + figure->animation->id), 1);
    double size = 2 * figure->animation->radius.value * figure->frame->viewport.scale *
                  stepped(figure->cheer, 0.25);
    wear(figure, "ball/arms", figure->centre, vec(size, size * (1 + 0.2 * wave)), 1);
}

static void draw_figure(const Figure *figure) {
    const BallAnimation *animation = figure->animation;
    if (animation->dive > 0 && figure->ball->touch[SIDE_GROUND] < 0) draw_bow_wave(figure);
    draw_shadow(figure);
    if (animation->asleep < 1) draw_scarf_end(figure);
    if (figure->cheer > 0) draw_arms(figure);
    canvas_put(figure->frame->canvas, body_picture(figure), figure->centre, COLOUR_WHITE);
    draw_flecks(figure);
    if (figure->has_letter) outfit_draw_letter(figure->frame->canvas, wearer_of(figure));
    if (animation->asleep < 1)
        draw_waking_face(figure);
    else
        draw_sleeping_face(figure);
    if (animation->arc > 0 && figure->cheer == 0 && figure->ball->progress > LEAST_GROWTH)
        draw_growth(figure);
    shelter_draw(figure->frame, figure->ball, figure->centre);
}

void balls_draw(const BallAnimations *animations, const Letter *letter, const Frame *frame) {
    assert(animations->count == frame->world->ball_count &&
           "scene_advance() comes before scene_draw()");
    for (int i = 0; i < animations->count; i++) {
        const BallAnimation *animation = &animations->list[i];
        if (frame_shows(frame, animation->position, 3))
            trail_draw(frame, animation->trail, animation->radius.value, animation->rush,
                       colour_fade(colour_mix(COLOUR_WHITE, DIVE, animation->dive),
                                   1 - 0.5 * animation->asleep));
    }
    for (int active = 0; active <= 1; active++) {
        for (int i = 0; i < animations->count; i++) {
            if (frame->world->balls[i].active != active ||
                !frame_shows(frame, animations->list[i].position, 3))
                continue;
            Figure figure = figure_of(frame, animations, i);
            figure.has_letter = letter->bearer == figure.ball->id && letter->flight == 0 &&
                                !frame->content->no_letter;
            draw_figure(&figure);
        }
    }
}
