#include "play/inspector.h"

#include "replay/file.h"
#include "sim/stack.h"
#include "ui/style.h"
#include "view/hud.h"
#include "view/text.h"

/* In layout units. */
static const double LEFT = 22, WIDTH = 300, PADDING = 14, ROW = 22, TEXT_SIZE = 15, RULE = 10;
static const double NUMBER_WIDTH = 34, GUTTER = 16, COLUMN = 84;
enum { BALL_ROWS = 7 };
enum { LONGEST_LINE = 160 }; /* in bytes; far more than fits */

/* Both of the world's counts include the tick that has just been played. */
int inspector_coyote_ticks(const Ball *ball) { return ball->grace_ticks - (ball->grace_ticks > 0); }
int inspector_buffer_ticks(const Ball *ball) {
    return ball->buffer_ticks - (ball->buffer_ticks > 0);
}

typedef struct Panel {
    Canvas *canvas;
    double unit;
    Rect row; /* the next to be drawn */
} Panel;

static TextStyle lettering(const Panel *panel, Colour colour, Align align) {
    return (TextStyle){TEXT_SIZE * panel->unit, colour, align, .bold = true, .middle = true};
}

/* `inset` is from the right edge, in pixels. Returns its width. */
static double draw_figure(const Panel *panel, const char *text, double inset, Colour colour) {
    TextStyle style = lettering(panel, colour, ALIGN_RIGHT);
    style.tabular = true;
    Rect row = panel->row;
    return text_draw(panel->canvas, text, vec(row.x + row.w - inset, rect_centre(row).y), style).x;
}

/* Ends the row. */
static void draw_label(Panel *panel, const char *text, double indent, double taken, Colour colour) {
    TextStyle style = lettering(panel, colour, ALIGN_LEFT);
    style.limit = floor(panel->row.w - indent - taken);
    text_draw(panel->canvas, text, vec(panel->row.x + indent, rect_centre(panel->row).y), style);
    panel->row.y += panel->row.h;
}

static void draw_value(Panel *panel, const char *label, const char *value, bool notable) {
    draw_figure(panel, value, 0, notable ? COLOUR_AHEAD : COLOUR_WHITE);
    draw_label(panel, label, 0, 0, COLOUR_MIST);
}

/* With all three decimals, so that the point stands still. */
static NumberText thousandths(double value) {
    long long count = llround(fabs(value) * 1000);
    NumberText text;
    snprintf(text.chars, sizeof text.chars, "%s%lld.%03lld", value < 0 && count ? "−" : "",
             count / 1000, count % 1000);
    return text;
}

static void draw_vector(Panel *panel, const char *label, Vec vector) {
    draw_figure(panel, thousandths(vector.x).chars, COLUMN * panel->unit, COLOUR_WHITE);
    draw_value(panel, label, thousandths(vector.y).chars, false);
}

static void draw_ticks(Panel *panel, const char *label, int ticks) {
    char text[32];
    snprintf(text, sizeof text, "%d tick%s", ticks, plural(ticks));
    draw_value(panel, label, ticks > 0 ? text : "–", ticks > 0);
}

static const char *footing(const World *world, int index) {
    static const char *const SURFACES[] = {
        [SURFACE_ROCK] = "rock", [SURFACE_SNOW] = "snow", [SURFACE_ICE] = "ice"};
    const Ball *ball = &world->balls[index];
    if (ball->touch[SIDE_GROUND] >= 0) return "a ball";
    if (ball->body.ground.solid) return SURFACES[ball->body.ground.surface];
    return ball->floating ? "water" : ball_grounded(ball) ? "the ground" : "nothing";
}

static void draw_ball(Panel *panel, const World *world, int index) {
    const Ball *ball = &world->balls[index];
    char size[32];
    snprintf(size, sizeof size, "Growth of size %d", ball->size);
    draw_vector(panel, "Position", ball->body.position);
    draw_vector(panel, "Velocity", ball->body.velocity);
    draw_value(panel, ball->tucked ? "Speed, tucked" : "Speed",
               thousandths(vec_length(ball->body.velocity)).chars, false);
    draw_value(panel, size, thousandths(ball->progress).chars, false);
    draw_value(panel, "Stands on", footing(world, index), false);
    if (stack_supported(world, index))
        draw_value(panel, "Coyote time", "can jump", true);
    else
        draw_ticks(panel, "Coyote time", inspector_coyote_ticks(ball));
    draw_ticks(panel, "Jump buffer", inspector_buffer_ticks(ball));
}

/* Of several active balls, the oldest. */
static void draw_world(Panel *panel, const World *world) {
    int index = 0;
    while (index < world->ball_count && !world->balls[index].active) index++;
    char ball[32], tick[32];
    snprintf(tick, sizeof tick, "tick %u", (unsigned)world->tick);
    draw_figure(panel, tick, 0, COLOUR_GOLD);
    if (index == world->ball_count) {
        draw_label(panel, "No ball in play", 0, 0, COLOUR_GOLD);
        panel->row.y += BALL_ROWS * panel->row.h;
        return;
    }
    snprintf(ball, sizeof ball, "Ball %d", (int)world->balls[index].id);
    draw_label(panel, ball, 0, 0, COLOUR_GOLD);
    draw_ball(panel, world, index);
}

static void draw_line(Panel *panel, ListedLine line, bool current, int tick) {
    double unit = panel->unit, taken = 0,
           indent = line.text.line ? (NUMBER_WIDTH + GUTTER) * unit : 0;
    Rect row = panel->row;
    char figure[32];
    if (current) {
        Rect light = {row.x - 6 * unit, row.y, row.w + 12 * unit, row.h};
        canvas_panel(panel->canvas, light, 7 * unit, rgba(0xffffff, 0.18));
        snprintf(figure, sizeof figure, "%d of %d", tick - line.start, line.end - line.start);
        if (line.text.line) draw_figure(panel, figure, 0, COLOUR_GOLD);
        taken = line.text.line ? COLUMN * unit : 0;
    }
    snprintf(figure, sizeof figure, "%d", line.text.line);
    if (line.text.line) {
        Rect gutter = {row.x + (NUMBER_WIDTH + GUTTER / 2) * unit, row.y, greater(unit, 1), row.h};
        draw_figure(panel, figure, row.w - NUMBER_WIDTH * unit, colour_fade(COLOUR_MIST, 0.7));
        canvas_fill(panel->canvas, gutter, rgba(0xffffff, 0.25));
    }

    Text text = {0};
    int length = clamp_int(line.text.length, 0, LONGEST_LINE);
    text_add_visible(&text, line.text.start, (size_t)length);
    Colour colour = line_has_breakpoint(line.text) ? COLOUR_BEHIND
                    : line.end > line.start        ? COLOUR_WHITE
                                                   : colour_fade(COLOUR_MIST, 0.75);
    draw_label(panel, text_string(&text), indent, taken, colour);
    text_free(&text);
}

void inspector_draw(Canvas *canvas, const World *world, const char *heading,
                    const Excerpt *excerpt) {
    double unit = canvas_scale(canvas);
    double height = (2 + BALL_ROWS + excerpt->count) * ROW + RULE + PADDING;
    Rect whole = {LEFT * unit, (HUD_HEIGHT + 4) * unit, WIDTH * unit, height * unit};
    canvas_panel(canvas, whole, PADDING * unit, colour_fade(COLOUR_INK, 0.9));
    Panel panel = {canvas,
                   unit,
                   {whole.x + PADDING * unit, whole.y + PADDING / 2 * unit,
                    whole.w - 2 * PADDING * unit, ROW * unit}};
    draw_world(&panel, world);
    canvas_fill(canvas,
                (Rect){panel.row.x, panel.row.y + RULE / 2 * unit, panel.row.w, greater(unit, 1)},
                rgba(0xffffff, 0.18));
    panel.row.y += RULE * unit;
    draw_label(&panel, heading, 0, 0, COLOUR_GOLD);
    for (int i = 0; i < excerpt->count; i++)
        draw_line(&panel, excerpt->lines[i], i == excerpt->current, (int)world->tick);
}

void inspector_draw_inputs(Canvas *canvas, const World *world, const char *heading,
                           const Replay *inputs) {
    Text texts[EXCERPT_LINES] = {0};
    Excerpt excerpt = {.count = clamp_int((int)inputs->hold_count, 0, EXCERPT_LINES)};
    excerpt.current = excerpt.count - 1;
    for (int i = 0; i < excerpt.count; i++) {
        const Hold *hold = &inputs->holds[inputs->hold_count - (size_t)(excerpt.count - i)];
        int start = hold > inputs->holds ? hold[-1].end : 0;
        replay_format_input(hold->end - start, hold->buttons, &texts[i]);
        excerpt.lines[i] =
            (ListedLine){{texts[i].chars, (int)texts[i].length, 0}, start, hold->end};
    }
    inspector_draw(canvas, world, heading, &excerpt);
    for (int i = 0; i < excerpt.count; i++) text_free(&texts[i]);
}
