/* A sign speaks in a bubble while a ball is near. A {button} in its text is drawn as a keycap. */
#include "view/things/things.h"

#include "base/mem.h"
#include "base/span.h"
#include "sim/stack.h"

#include <string.h>

static const double EARSHOT = 3;                                               /* tiles */
static const double LOWEST_BUBBLE = 2, HEAD_MARGIN = 0.8, FAR_FROM_BUBBLE = 8; /* tiles */
static const double TEXT_SIZE = 20, WRAP = 400; /* layout units, as are the next */
static const double LINE = 30, PADDING = 14, KEY_PADDING = 8, SPACE = 6.5, TOP_MARGIN = 76;
static const Colour PAPER = RGB_INIT(0xfffaf0);
enum { MAX_WORDS = 120, WORD_SIZE = 96 };

typedef struct Word {
    char text[WORD_SIZE];
    bool key;
    int line;
    double x, width;
} Word;

typedef struct Speech {
    Word words[MAX_WORDS];
    int count;
    double line_widths[MAX_WORDS];
    Vec size;
} Speech;

static const char *default_binding(const char *action) {
    static const char *const KEYS[][2] = {
        {"left", "←"},    {"right", "→"},          {"jump", "Space"},
        {"down", "↓"},    {"freeze", "X"},         {"look", "Tab"},
        {"restart", "R"}, {"rewind", "Backspace"}, {"pause", "Esc"},
    };
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        if (span_is(span_of(action), KEYS[i][0])) return KEYS[i][1];
    return NULL;
}

/* Takes a word, or a known {action}, from the front of `text`. Returns the bytes taken. */
static size_t read_word(const SceneContent *content, const char *text, Word *word) {
    size_t inside = text[0] == '{' ? strcspn(text + 1, "{} ") : 0;
    if (inside > 0 && text[inside + 1] == '}') {
        SDL_strlcpy(word->text, text + 1, SDL_min(inside + 1, WORD_SIZE));
        const char *name = content->binding_name
                               ? content->binding_name(content->binding_context, word->text)
                               : default_binding(word->text);
        word->key = name != NULL;
        if (name) {
            SDL_utf8strlcpy(word->text, name, WORD_SIZE);
            return inside + 2;
        }
    }
    size_t length = 1 + strcspn(text + 1, " {");
    return SDL_max(SDL_utf8strlcpy(word->text, text, SDL_min(length + 1, WORD_SIZE)), 1);
}

static TextStyle style_of(const Word *word, double unit) {
    return (TextStyle){(word->key ? TEXT_SIZE * 0.85 : TEXT_SIZE) * unit,
                       word->key ? PAPER : COLOUR_INK, ALIGN_CENTRE, .bold = true, .middle = true};
}

static void lay_out(const Frame *frame, const char *text, double unit, double wrap,
                    Speech *speech) {
    *speech = (Speech){0};
    double x = 0;
    int line = 0;
    for (text += strspn(text, " "); *text && speech->count < MAX_WORDS;) {
        Word *word = &speech->words[speech->count++];
        bool joined = speech->count > 1 && text[-1] != ' ';
        text += read_word(frame->content, text, word);
        word->width = text_measure(frame->canvas, word->text, style_of(word, unit)).x +
                      word->key * 2 * KEY_PADDING * unit;
        if (x > 0 && x + word->width > wrap * (joined ? 1.1 : 1)) {
            x = 0;
            line++;
        }
        word->x = x;
        word->line = line;
        speech->line_widths[line] = x + word->width;
        speech->size = vec(greater(speech->size.x, x + word->width), (line + 1) * LINE * unit);
        x += word->width + (*text == ' ' ? SPACE : 1) * unit;
        text += strspn(text, " ");
    }
}

static void draw_words(Canvas *canvas, const Speech *speech, Vec top, double unit, double opacity) {
    for (const Word *word = speech->words; word < speech->words + speech->count; word++) {
        Vec at = {top.x + stepped(word->x + (word->width - speech->line_widths[word->line]) / 2, 1),
                  top.y + stepped((word->line + 0.5) * LINE * unit, 1)};
        if (word->key)
            canvas_panel(canvas, rect_around(at, word->width, (LINE - 4) * unit), 7 * unit,
                         rgba(0x3d4a94, opacity));
        TextStyle style = style_of(word, unit);
        style.colour = colour_fade(style.colour, opacity);
        text_draw(canvas, word->text, at, style);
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
    Speech speech;
    lay_out(frame, sign->text, unit, WRAP * unit, &speech);
    if (speech.count == 0) return;
    /* Once more, narrower, so that the lines come out about equally long. */
    int lines = speech.words[speech.count - 1].line + 1;
    double total = 0;
    for (int i = 0; i < lines; i++) total += speech.line_widths[i];
    if (lines > 1)
        lay_out(frame, sign->text, unit, lesser(total / lines + 50 * unit, WRAP * unit), &speech);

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
    draw_words(frame->canvas, &speech,
               vec(bubble.x + bubble.w / 2, bubble.y + stepped(0.6 * PADDING * unit, 1)), unit, on);
}

/* It speaks to an active ball or its snowman, and only where no other sign is nearer. */
static bool is_on(const Frame *frame, int thing) {
    const Level *level = frame->level;
    const World *world = frame->world;
    if (frame->whole || frame->content->look || world->finished ||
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

const ThingLook SIGN_LOOK = {.draw = {[LAYER_BACK] = draw, [LAYER_LABELS] = draw_bubble},
                             .is_on = is_on};
