/* A lift: a painted deck on a turning cog, along a dotted track that shows where it goes. One
 * that plates run has their colour and emblem. */
#include "view/things/things.h"

#include "sim/thing.h"
#include "view/things/wiring.h"

static const double TRACK_PITCH = 0.4; /* tiles between dots */

static Box whereabouts(const Frame *frame, int thing) {
    const Thing *lift = &frame->level->things[thing];
    return lift_sweep(lift, lift->bounds);
}

static void draw_track(const Frame *frame, Vec from, Vec to) {
    double scale = frame->viewport.scale;
    int dots = (int)(vec_distance(from, to) / TRACK_PITCH) + 1;
    for (int i = 0; i <= dots; i++) {
        Vec at = vec_lerp(from, to, (double)i / dots);
        if (!frame_shows(frame, at, 0.5)) continue;
        bool end = i == 0 || i == dots;
        canvas_ring(frame->canvas, frame_at(frame, at), (end ? 0.15 : 0.045) * scale, 0.06 * scale,
                    rgba(0xffe9b8, 0.7));
    }
}

static Vec offset_now(const Frame *frame, int thing) {
    return thing_offset(frame->level, frame->world, thing, moment_tick(frame->content->moment));
}

static void draw(const Frame *frame, int thing) {
    const Thing *lift = &frame->level->things[thing];
    Vec offset = offset_now(frame, thing);
    bool wired = lift->plates.working > 0;
    Colour paint = wired ? circuit_emblem(lift->circuit).colour : rgb(0x2e9c86);
    Capsule deck = thing_capsule(lift);
    Vec middle = vec_lerp(deck.a, deck.b, 0.5), hub = {middle.x, middle.y - 0.2};
    draw_track(frame, hub, vec_add(hub, vec_sub(lift->to, lift->from)));
    frame_sprite_posed(frame, "cog", vec_add(hub, offset), vec(1, 1),
                       fmod(vec_length(offset) * 2.5, TURN / 8), COLOUR_WHITE);

    double scale = frame->viewport.scale;
    Vec centre = frame_at(frame, vec_add(middle, offset));
    centre = vec(nearest_int(centre.x), nearest_int(centre.y));
    Rect rect = rect_around(centre, (deck.b.x - deck.a.x + 2 * deck.radius) * scale,
                            2 * deck.radius * scale);
    canvas_panel(frame->canvas, rect, scale, COLOUR_INK);
    rect = rect_grow(rect, -stepped(0.04 * scale, 1));
    canvas_panel(frame->canvas, rect, scale, paint);
    canvas_panel(frame->canvas,
                 (Rect){rect.x + 0.1 * scale, rect.y, rect.w - 0.2 * scale, 0.08 * scale}, scale,
                 wired ? rgba(0xffffff, 0.6) : rgb(0x8fe6c8));
    int studs = 2 * (int)(lift->bounds.high.x - lift->bounds.low.x);
    for (int i = 0; i < studs; i++)
        canvas_disc(frame->canvas,
                    vec(centre.x + (i - (studs - 1) / 2.0) * scale / 2, centre.y + 0.03 * scale),
                    0.055 * scale, wired ? COLOUR_INK : COLOUR_GOLD);
}

static void draw_tag(const Frame *frame, int thing) {
    const Thing *lift = &frame->level->things[thing];
    if (lift->plates.working == 0) return;
    Emblem emblem = circuit_emblem(lift->circuit);
    Tag tag = {.colour = emblem.colour};
    tag_add(&tag, TAG_TEXT, emblem.text, emblem.colour);
    wiring_add_gauges(frame, thing, &tag);
    tag_draw(frame, &tag,
             vec_add(vec_add(thing_foot(lift), vec(0, -0.15)), offset_now(frame, thing)));
}

const ThingArt LIFT_ART = {.draw = {[LAYER_BACK] = draw, [LAYER_LABELS] = draw_tag},
                           .whereabouts = whereabouts};
