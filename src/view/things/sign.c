/* A sign speaks in a bubble while a ball is near. A {button} in its text is drawn as a keycap. */
#include "view/things/things.h"

#include "base/mem.h"
#include "base/span.h"
#include "sim/stack.h"
#include "view/lines.h"

#include <string.h>

static const double EARSHOT = 3;                                               /* tiles */
static const double LOWEST_BUBBLE = 2, HEAD_MARGIN = 0.8, FAR_FROM_BUBBLE = 8; /* tiles */
static const double TEXT_SIZE = 20, WRAP = 400; /* layout units, as are the next */
static const double LINE = 30, PADDING = 14, KEY_PADDING = 8, SPACE = 6.5, TOP_MARGIN = 76;
static const Colour PAPER = RGB_INIT(0xfffaf0);
static const double RAGGED = 50; /* by how much a line may be longer than the mean */
enum { LONGEST_ACTION = 32, MOST_NARROW_LINES = 8 };

/* A stretch of text up to a space or an {action}, or one {action}. */
typedef struct Word {
    char text[MAX_LINE_BYTES + LONGEST_ACTION];
    bool key;
    double x, width;
} Word;

typedef struct Speech {
    TextLine lines[MAX_LINES];
    double widths[MAX_LINES];
    int count;
    Vec size;
} Speech;

static const char *default_binding(const char *action) {
    static const char *const KEYS[][2] = {
        {"left", "←"},           {"right", "→"},   {"jump", "Space"}, {"down", "↓"},
        {"freeze", "X"},         {"tuck", "C"},    {"look", "Tab"},   {"restart", "R"},
        {"rewind", "Backspace"}, {"pause", "Esc"},
    };
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        if (span_is(span_of(action), KEYS[i][0])) return KEYS[i][1];
    return NULL;
}

/* The player's name for the {action} at `text`, with its bytes in `*length`; NULL for none. */
static const char *key_at(const SceneContent *content, const char *text, size_t *length) {
    size_t inside = text[0] == '{' ? strcspn(text + 1, "{} \n") : 0;
    if (inside == 0 || inside >= LONGEST_ACTION || text[inside + 1] != '}') return NULL;
    char action[LONGEST_ACTION] = {0};
    memcpy(action, text + 1, inside);
    *length = inside + 2;
    return content->binding_name ? content->binding_name(content->binding_context, action)
                                 : default_binding(action);
}

static TextStyle style_of(const Word *word, double unit) {
    return (TextStyle){(word->key ? TEXT_SIZE * 0.85 : TEXT_SIZE) * unit,
                       word->key ? PAPER : COLOUR_INK, ALIGN_CENTRE, .bold = true, .middle = true};
}

/* Takes the word after `word` from the front of `rest`. False at the end of the line. */
static bool next_word(const Frame *frame, TextLine *rest, Word *word) {
    double unit = canvas_scale(frame->canvas);
    size_t spaces = strspn(rest->text, " "), length = 0;
    if (spaces >= rest->length) return false;
    const char *text = rest->text + spaces, *key = key_at(frame->content, text, &length);
    if (!key) length = SDL_min(1 + strcspn(text + 1, " {"), rest->length - spaces);
    *rest = (TextLine){text + length, rest->length - spaces - length};

    snprintf(word->text, sizeof word->text, "%.*s", key ? -1 : (int)length, key ? key : text);
    word->key = key != NULL;
    if (word->width > 0) word->x += word->width + (spaces > 0 ? SPACE : 1) * unit;
    word->width = text_measure(frame->canvas, word->text, style_of(word, unit)).x +
                  word->key * 2 * KEY_PADDING * unit;
    return true;
}

static double width_of(const void *frame, const char *text, size_t length) {
    Word word = {0};
    for (TextLine rest = {text, length}; next_word(frame, &rest, &word);) continue;
    return word.x + word.width;
}

static size_t key_length(const void *frame, const char *text) {
    size_t length = 0;
    return key_at(((const Frame *)frame)->content, text, &length) ? length : 0;
}

static Speech lay_out_within(const Frame *frame, const char *text, double room) {
    Speech speech = {0};
    speech.count = lines_break((Ruler){width_of, key_length, frame}, text, room, speech.lines);
    for (int i = 0; i < speech.count; i++) {
        speech.widths[i] = width_of(frame, speech.lines[i].text, speech.lines[i].length);
        speech.size.x = greater(speech.size.x, speech.widths[i]);
    }
    speech.size.y = speech.count * LINE * canvas_scale(frame->canvas);
    return speech;
}

static Speech lay_out(const Frame *frame, const char *text) {
    double unit = canvas_scale(frame->canvas), total = 0;
    Speech speech = lay_out_within(frame, text, WRAP * unit);
    if (speech.count == 1) return speech;
    if (speech.count > MOST_NARROW_LINES)
        return lay_out_within(frame, text, canvas_size(frame->canvas).x - 5 * PADDING * unit);
    /* Once more, narrower, so that the lines come out about equally long. */
    for (int i = 0; i < speech.count; i++) total += speech.widths[i];
    return lay_out_within(frame, text, lesser(total / speech.count + RAGGED * unit, WRAP * unit));
}

static void draw_words(const Frame *frame, const Speech *speech, Vec top, double opacity) {
    double unit = canvas_scale(frame->canvas);
    for (int line = 0; line < speech->count; line++) {
        Word word = {0};
        for (TextLine rest = speech->lines[line]; next_word(frame, &rest, &word);) {
            Vec at = {top.x + stepped(word.x + (word.width - speech->widths[line]) / 2, 1),
                      top.y + stepped((line + 0.5) * LINE * unit, 1)};
            if (word.key)
                canvas_panel(frame->canvas, rect_around(at, word.width, (LINE - 4) * unit),
                             7 * unit, rgba(0x3d4a94, opacity));
            TextStyle style = style_of(&word, unit);
            style.colour = colour_fade(style.colour, opacity);
            text_draw(frame->canvas, word.text, at, style);
        }
    }
}

/* How far above a sign its bubble floats: clear of a jumping ball, and of any snowman nearby. It
 * goes by a snowman's height rather than its place, so the words hold still while it jumps. */
static double headroom(const Frame *frame, const Thing *sign) {
    const World *world = frame->world;
    double room = LOWEST_BUBBLE;
    for (int head = 0; head < world->ball_count; head++) {
        Stack beneath = stack_look_up(world, head, STACK_BOTTOM);
        const Ball *foot = &world->balls[beneath.end];
        double height = 2 * world->balls[head].body.radius;
        for (int i = 0; i < beneath.depth; i++)
            height += 2 * world->balls[beneath.balls[i]].body.radius;
        double distance =
            vec_distance(moment_ball_position(frame->content->moment, foot), sign->from);
        double nearness = smooth(clamp((FAR_FROM_BUBBLE - distance) / EARSHOT, 0, 1));
        room = greater(room, mix(LOWEST_BUBBLE, height + HEAD_MARGIN, nearness));
    }
    return room;
}

static void draw_bubble(const Frame *frame, int thing) {
    double on = smooth(frame->on[thing]), unit = canvas_scale(frame->canvas);
    if (on <= 0) return;
    const Thing *sign = &frame->level->things[thing];
    Speech speech = lay_out(frame, sign->text);
    if (speech.size.x == 0) return;

    /* It is never off the screen. */
    Vec tip = frame_at(frame, vec(sign->from.x, sign->from.y + headroom(frame, sign) + 0.25 * on)),
        screen = canvas_size(frame->canvas);
    Rect bubble = {.w = stepped(speech.size.x + 2.4 * PADDING * unit, 2),
                   .h = stepped(speech.size.y + 1.3 * PADDING * unit, 2)};
    double above = tip.y - 10 * unit - bubble.h;
    bubble.x = nearest_int(
        clamp(tip.x - bubble.w / 2, PADDING * unit, screen.x - PADDING * unit - bubble.w));
    bubble.y = nearest_int(greater(above, TOP_MARGIN * unit));
    double base = bubble.y + bubble.h,
           x = clamp(tip.x, bubble.x + 26 * unit, bubble.x + bubble.w - 26 * unit);
    canvas_panel(frame->canvas, (Rect){bubble.x, bubble.y + 3 * unit, bubble.w, bubble.h},
                 16 * unit, colour_fade(COLOUR_INK, 0.25 * on));
    canvas_panel(frame->canvas, bubble, 16 * unit, colour_fade(PAPER, on));
    canvas_polygon(frame->canvas,
                   (Vec[]){{x - 10 * unit, base}, {x + 10 * unit, base}, {x, base + 11 * unit}}, 3,
                   colour_fade(PAPER, on));
    draw_words(frame, &speech,
               vec(bubble.x + bubble.w / 2, bubble.y + stepped(0.6 * PADDING * unit, 1)), on);
}

/* It speaks to an active ball or its snowman, and only where no other sign is nearer. */
static bool is_on(const Frame *frame, int thing) {
    const Level *level = frame->level;
    const World *world = frame->world;
    if (frame->content->whole || frame->content->look || world->finished ||
        !frame_shows(frame, level->things[thing].from, 1))
        return false;
    for (const Ball *ball = world->balls; ball < world->balls + world->ball_count; ball++) {
        double distance = vec_distance(ball->body.position, level->things[thing].from);
        bool nearest = distance < EARSHOT + ball->body.radius &&
                       stack_active_head(world, (int)(ball - world->balls)) != NO_BALL;
        for (int i = level->thing_count - level->sign_count; nearest && i < level->thing_count; i++)
            nearest = vec_distance(ball->body.position, level->things[i].from) +
                          (i < thing ? -1e-9 : 0) >=
                      distance;
        if (nearest) return true;
    }
    return false;
}

static void draw(const Frame *frame, int thing) {
    const Thing *sign = &frame->level->things[thing];
    frame_sprite(frame, "sign", thing_foot(sign));
}

const ThingArt SIGN_ART = {.draw = {[LAYER_BACK] = draw, [LAYER_LABELS] = draw_bubble},
                           .is_on = is_on};
