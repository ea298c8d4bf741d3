#include "screens/play/results.h"

#include "base/mem.h"
#include "screens/parts/tally.h"
#include "sim/stack.h"
#include "ui/style.h"
#include "view/hud.h"
#include "view/sprite.h"
#include "view/text.h"

#include <stdlib.h>

/* The pole's own celebration has the screen first, and for longer where anyone stayed behind. */
static const double WAIT_SECONDS = 0.55, CHEER_SECONDS = 2.3, SLIDE_SECONDS = 0.3,
                    COUNT_SECONDS = 0.45;

/* In layout units. */
enum { CARD_WIDTH = 420, CARD_HEIGHT = 640, CARD_GAP = 18, MARGIN = 24, TILE_GAP = 8 };
enum { MAIN_WIDTH = CARD_WIDTH - 2 * MARGIN, MENU_TOP = 330, MENU_ROWS = 6, HUD_ROOM = 64 };

/* Draws in the card's own layout units. */
typedef struct Card {
    Canvas *canvas;
    Vec corner;
    double unit;
} Card;

static Vec point(Card card, double x, double y) {
    return vec_step(card.corner, vec(x, y), card.unit);
}

static Rect area(Card card, double x, double y, double w, double h) {
    Vec at = point(card, x, y);
    return (Rect){at.x, at.y, w * card.unit, h * card.unit};
}

/* Returns its width in layout units. */
static double say(Card card, const char *text, double x, double y, TextStyle style) {
    style.size *= card.unit;
    style.limit *= card.unit;
    style.middle = true;
    return text_draw(card.canvas, text, point(card, x, y), style).x / card.unit;
}

static double ease_out(double t) { return 1 - pow(1 - clamp(t, 0, 1), 3); }

Results results_open(Session *session, Ui *ui) {
    const World *world = session_world(session);
    int sleepers = 0;
    for (int i = 0; i < world->ball_count; i++)
        sleepers += stack_left_behind(world, session->level, i);
    return (Results){
        .sleepers = sleepers,
        .score = {(int)world->tick, world->balls_used},
        .presents = world->presents,
        .assists = attempt_assists(session_attempt(session)),
        .bests = session_submit(session, ui),
        .medals = medals_of(&session->id, session->level),
        .shown_at = ui->now + (sleepers ? CHEER_SECONDS : WAIT_SECONDS),
        .guard = press_guard_until(ui->now + WAIT_SECONDS + COUNT_SECONDS),
    };
}

/* Of the card, which is negative until it starts to come in. */
static double age_of(const Results *results, const Ui *ui) { return ui->now - results->shown_at; }

static Medal medal_of(const Results *results) {
    return results->assists ? MEDAL_NONE : medal_for(results->medals, results->score.ticks);
}

static void draw_medal(Card card, Medal medal, Vec centre, double size) {
    sprite_draw(card.canvas, medal_sprite(medal),
                rect_around(centre, size * card.unit, size * card.unit), COLOUR_WHITE);
}

static void draw_verdict(Card card, const Results *results, double x, double y) {
    int best = results->bests.before[BEST_TIME].ticks;
    NumberText delta = hud_delta(results->score.ticks - best);
    TextStyle style = {17, COLOUR_MIST, .limit = MARGIN + MAIN_WIDTH - x, .bold = true};
    Text text = {0};
    if (results->assists == ASSIST_REWIND) {
        style.colour = COLOUR_AHEAD;
        text_add(&text, "Solved! Now without rewinding?");
    } else if (results->assists) {
        text_add(&text, "Assisted");
        for (int i = 0, named = 0; i < ASSIST_COUNT; i++)
            if (results->assists >> i & 1)
                text_add_format(&text, "%s %s", named++ ? "," : ":", ASSIST_NAMES[i]);
        for (char *c = text.chars; *c; c++)
            if (*c == '-') *c = ' ';
    } else if (results->bests.beaten[BEST_TIME]) {
        style.colour = COLOUR_AHEAD;
        text_add_format(&text, best ? "New best!  %s" : "First finish!", delta.chars);
    } else if (best) {
        text_add_format(&text, "%s against your best", delta.chars);
    }
    say(card, text_string(&text), x, y, style);
    text_free(&text);
}

/* "0.425 s to Gold", with its right edge at `x`. */
static void draw_next_medal(Card card, const Results *results, double x, double y) {
    Medal next = medal_after(results->medals, medal_of(results));
    if (results->assists || !next) return;
    int64_t gap = ticks_to_milliseconds(results->score.ticks - results->medals.ticks[next]);
    char *text =
        string_format("%s s to %s", number_text((double)gap / 1000, 3).chars, medal_name(next));
    say(card, text, x, y, (TextStyle){15, COLOUR_WHITE, ALIGN_RIGHT, .bold = true});
    free(text);
}

/* They fly out from the medal as it lands, and stay to twinkle round it. */
static void draw_sparkles(Card card, Vec centre, int count, double age) {
    static const double GOLDEN_ANGLE = 2.4;
    for (int i = 0; i < count; i++) {
        double angle = 0.9 + i * GOLDEN_ANGLE, reach = (44 + i % 3 * 4) * ease_out(age / 0.5);
        double size = (i % 2 ? 12 : 18) * card.unit;
        Vec at = vec_step(centre, vec(sin(angle), -cos(angle)), reach * card.unit);
        sprite_draw(card.canvas, "sparkle", rect_around(at, size, size),
                    colour_fade(COLOUR_GOLD, 0.65 + 0.35 * sin(3 * age + 2 * i)));
    }
}

/* The time counts up, and then the medal lands beside it. */
static void draw_time(Card card, const Results *results, double age) {
    double counted = ease_out(age / COUNT_SECONDS), x = MARGIN + 104;
    Vec centre = point(card, MARGIN + 44, 140);
    Medal medal = medal_of(results);
    double landed = medal ? ease_out((age - COUNT_SECONDS) / 0.25) : 0;
    canvas_disc(card.canvas, centre, 46 * card.unit, rgba(0xffffff, 0.07));
    if (landed > 0) {
        draw_sparkles(card, centre, 2 * (int)medal, age - COUNT_SECONDS);
        canvas_glow(card.canvas, centre, 72 * card.unit, rgba(0xffd76e, 0.12 * (int)medal));
        draw_medal(card, medal, centre, 78 + 44 * (1 - landed));
    } else if (results->assists) {
        double size = (78 + 44 * (1 - ease_out(age / COUNT_SECONDS))) * card.unit;
        sprite_draw(card.canvas, "ui/rosette", rect_around(centre, size, size), COLOUR_WHITE);
    } else if (!medal) {
        sprite_draw(card.canvas, "ball/icon", rect_around(centre, 68 * card.unit, 68 * card.unit),
                    COLOUR_WHITE);
    }
    say(card, ticks_text((int)(results->score.ticks * counted)).chars, x, 116,
        (TextStyle){46, COLOUR_WHITE, .bold = true, .tabular = true});
    if (counted < 1) return;
    draw_verdict(card, results, x + 2, 154);
    draw_next_medal(card, results, MARGIN + MAIN_WIDTH, 38);
}

static void draw_haul(Card card, const Results *results, const Level *level) {
    double x = MARGIN + 106, y = 182;
    TextStyle style = {16, COLOUR_WHITE, .bold = true};
    char text[48];
    sprite_draw(card.canvas, "ball/icon", area(card, x - 2, y - 11, 22, 22), COLOUR_WHITE);
    snprintf(text, sizeof text, "%d ball%s", results->score.balls, plural(results->score.balls));
    x += say(card, text, x + 25, y, style) + 38;

    int all = level_count(level, THING_PRESENT);
    if (all == 0) return;
    if (results->unwrapped)
        snprintf(text, sizeof text, "%s!", results->unwrapped->label);
    else if (all > 1)
        snprintf(text, sizeof text, "%d of %d presents", results->presents, all);
    else
        snprintf(text, sizeof text, results->presents ? "Present found" : "Present missed");
    style.colour = results->presents == all ? COLOUR_GOLD : COLOUR_MIST;
    sprite_draw(card.canvas, results->presents ? "present" : "present-outline",
                area(card, x, y - 13, 24, 24), COLOUR_WHITE);
    style.limit = MARGIN + MAIN_WIDTH - x - 28;
    say(card, text, x + 28, y, style);
}

/* The present shakes, and then bursts to show the ball in what it held. */
static void draw_unwrapping(Card card, Outfit outfit, double age) {
    static const double SHAKE_SECONDS = 1.1, POP_SECONDS = 0.25;
    Vec centre = point(card, MARGIN + MAIN_WIDTH - 26, 112);
    double since = age - SHAKE_SECONDS, size = 48 * card.unit;
    if (since < 0) {
        double angle = 0.06 * round(3 * age / SHAKE_SECONDS * sin(28 * age));
        sprite_draw_posed(card.canvas, "ui/gift",
                          (SpritePose){centre, {size, size}, angle, COLOUR_WHITE});
        return;
    }
    canvas_glow(card.canvas, centre, 60 * card.unit, rgba(0xffd76e, 0.45));
    draw_sparkles(card, centre, 5, since);
    outfit_draw_model(card.canvas, outfit, centre,
                      size * (0.7 - 0.25 * ease_out(since / POP_SECONDS)));
}

static void draw_best(Card card, const Results *results, BestKind kind, double x, double width) {
    enum { TOP = 212, HEIGHT = 62 };
    bool beaten = results->bests.beaten[kind];
    Score score = beaten ? results->score : results->bests.before[kind];
    Rect tile = area(card, x, TOP, width, HEIGHT);
    canvas_panel(card.canvas, tile, 12 * card.unit, rgba(0xffffff, 0.08));
    say(card, best_kind_label(kind), x + width / 2, TOP + 21,
        (TextStyle){14, COLOUR_MIST, ALIGN_CENTRE, .bold = true});

    NumberText value = kind == BEST_BALLS ? number_text(score.balls, 0) : ticks_text(score.ticks);
    say(card, score.ticks ? value.chars : "–", x + width / 2, TOP + 43,
        (TextStyle){20, beaten ? COLOUR_GOLD : COLOUR_WHITE, ALIGN_CENTRE, .bold = true});

    /* The same balls in less time is kept, but is no news. */
    if (!beaten || (kind == BEST_BALLS && score.balls == results->bests.before[kind].balls)) return;
    canvas_outline(card.canvas, tile, 12 * card.unit, 2 * card.unit, COLOUR_GOLD);
    canvas_panel(card.canvas, area(card, x + width / 2 - 22, TOP - 9, 44, 17), 8 * card.unit,
                 COLOUR_GOLD);
    say(card, "NEW", x + width / 2, TOP - 0.5,
        (TextStyle){11, COLOUR_INK, ALIGN_CENTRE, .bold = true});
}

static void draw_bests(Card card, const Results *results, const Level *level) {
    bool presents = level_count(level, THING_PRESENT) > 0;
    int tiles = presents ? BEST_KIND_COUNT : BEST_KIND_COUNT - 1;
    double width = (double)(MAIN_WIDTH - (tiles - 1) * TILE_GAP) / tiles, x = MARGIN;
    for (BestKind kind = 0; kind < BEST_KIND_COUNT; kind++) {
        if (kind == BEST_PRESENTS && !presents) continue;
        draw_best(card, results, kind, x, width);
        x += width + TILE_GAP;
    }
}

/* The level's medals in a row, with this attempt's lit. */
static void draw_ladder(Card card, const Results *results) {
    enum { TOP = 280, HEIGHT = 44 };
    const int *times = results->medals.ticks;
    Medal won = medal_of(results);
    Medal next = results->assists ? MEDAL_NONE : medal_after(results->medals, won);
    int count = 0;
    for (Medal medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++) count += times[medal] > 0;
    double x = MARGIN;
    for (Medal medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++) {
        if (!times[medal]) continue;
        double width = (double)MAIN_WIDTH / count, left = x + width / 2 - 45;
        Colour colour = medal == won ? COLOUR_GOLD : COLOUR_MIST;
        if (medal == won)
            canvas_panel(card.canvas, area(card, x, TOP, width, HEIGHT), 12 * card.unit,
                         rgba(0xffffff, 0.08));
        draw_medal(card, medal, point(card, left + 14, TOP + HEIGHT / 2.0), 24);
        say(card, medal_name(medal), left + 29, TOP + 14, (TextStyle){12, colour, .bold = true});
        say(card, ticks_text(times[medal]).chars, left + 29, TOP + 30,
            (TextStyle){13, medal == next ? COLOUR_WHITE : colour, .bold = true});
        x += width;
    }
}

void results_update(Results *results, Ui *ui) {
    if (results->announced || age_of(results, ui) < COUNT_SECONDS) return;
    results->announced = true;
    if (results->bests.beaten[BEST_TIME] && results->bests.before[BEST_TIME].ticks)
        audio_cue(ui->audio, CUE_NEW_BEST);
    else if (medal_of(results) || results->assists)
        audio_cue(ui->audio, CUE_MEDAL);
}

int results_handle(Results *results, Ui *ui, const Intention *intention) {
    if (!press_guard_lets(&results->guard, intention, ui->now)) return MENU_NOTHING;
    if (age_of(results, ui) < 0) {
        if (intention->kind == INTENTION_PRESS || intention->kind == INTENTION_CLICK)
            results->shown_at = ui->now;
        return MENU_NOTHING;
    }
    return menu_handle(&results->menu, ui, intention);
}

/* It keeps to the window's right edge, and leaves the rest to those who cheer. */
static double card_left(const Canvas *canvas) {
    return canvas_size(canvas).x - (CARD_WIDTH + CARD_GAP) * canvas_scale(canvas);
}

Rect results_stage(const Canvas *canvas) {
    double room = HUD_ROOM * canvas_scale(canvas);
    return (Rect){0, room, card_left(canvas), canvas_size(canvas).y - 2 * room};
}

static Card card_of(const Results *results, const Ui *ui) {
    double unit = canvas_scale(ui->canvas),
           away = 1 - ease_out(age_of(results, ui) / SLIDE_SECONDS);
    return (Card){ui->canvas,
                  {card_left(ui->canvas) + away * (CARD_WIDTH + 2 * CARD_GAP) * unit,
                   ui_point(ui->canvas, 0, CARD_GAP).y},
                  unit};
}

void results_animate(Results *results, const Ui *ui, double seconds) {
    Rect rows =
        area(card_of(results, ui), MARGIN, MENU_TOP, MAIN_WIDTH, MENU_ROWS * MENU_ROW_HEIGHT);
    menu_place(&results->menu, ui->canvas, rows, seconds);
}

void results_draw(const Results *results, const Ui *ui, const Level *level) {
    double age = age_of(results, ui);
    if (age < 0) return;
    Canvas *canvas = ui->canvas;
    Card card = card_of(results, ui);
    ui_panel(canvas, area(card, 0, 0, CARD_WIDTH, CARD_HEIGHT));

    say(card, "LEVEL COMPLETE", MARGIN, 38, (TextStyle){14, COLOUR_GOLD, .bold = true});
    say(card, level->title, MARGIN, 66,
        (TextStyle){28, COLOUR_WHITE, .limit = MAIN_WIDTH, .bold = true});
    draw_time(card, results, age);
    draw_haul(card, results, level);
    if (results->unwrapped) draw_unwrapping(card, presenter_outfit(ui->store.settings.worn), age);
    draw_bests(card, results, level);
    draw_ladder(card, results);
    menu_draw(&results->menu, canvas);

    static const Prompt PROMPTS[] = {
        {ACTION_CONFIRM, "Choose"}, {ACTION_RESTART, "Play again"}, {ACTION_LOOK, "History"}};
    if (age >= COUNT_SECONDS) prompts_draw(ui, PROMPTS, COUNT_OF(PROMPTS));
}
