#include "screens/watch/caption.h"

#include "screens/watch/seek_bar.h"
#include "view/text.h"

#include <ctype.h>
#include <stdlib.h>

enum { MARGIN = 24, PADDING_X = 14, PADDING_Y = 7, GAP = 8, TYPE_SIZE = 15 };
enum { ROOM_FOR_BUTTONS = 370 }; /* which are shown at the left, on the same line */

static char *describe_run(const Roster *official, const Run *run) {
    Text text = {0};
    text_add(&text, "Run of an ");
    course_describe(identify_course(official, run), &text);
    char *play = play_summary_describe(run_summary(run, 0, run->stage_count));
    if (*play) text_add_format(&text, "; %s", play);
    free(play);
    return text_take(&text);
}

void caption_set(Caption *caption, const Recording *recording, const RecordedAttempt *shown) {
    if (!caption->official.levels) caption->official = roster_official();
    free(caption->level);
    free(caption->play);

    Identity identity = identify_level(&caption->official, shown->level);
    Text text = {0};
    identity_describe(&identity, shown->level, &text);
    text.chars[0] = (char)toupper((unsigned char)text.chars[0]);
    caption->level = text_take(&text);
    caption->colour = identity.same ? COLOUR_AHEAD : identity.modified ? COLOUR_GOLD : COLOUR_WHITE;
    identity_free(&identity);

    const Run *run = &recording->run;
    caption->log = &shown->replay->log;
    caption->play = run->stage_count ? describe_run(&caption->official, run)
                                     : play_summary_describe(play_summary(caption->log));
}

/* For a second of play after each pause, so that it can be read. `corner` is its bottom right. */
static void draw_pause(const PlayLog *log, int tick, Canvas *canvas, Vec corner) {
    size_t passed = 0;
    while (passed < log->pause_count && log->pauses[passed].tick <= tick) passed++;
    if (passed == 0 || tick - log->pauses[passed - 1].tick >= TICKS_PER_SECOND) return;

    char text[80];
    snprintf(text, sizeof text, "Paused for %s s at tick %d",
             number_text(log->pauses[passed - 1].seconds, 2).chars, log->pauses[passed - 1].tick);
    double u = canvas_scale(canvas);
    TextStyle style = {TYPE_SIZE * u, COLOUR_INK, ALIGN_CENTRE, .bold = true, .middle = true};
    Vec size = vec_add(text_measure(canvas, text, style), vec(2 * PADDING_X * u, PADDING_Y * u));
    Rect pill = {corner.x - size.x, corner.y - size.y, size.x, size.y};
    canvas_panel(canvas, pill, size.y / 2, COLOUR_WHITE);
    text_draw(canvas, text, rect_centre(pill), style);
}

void caption_draw(const Caption *caption, Canvas *canvas, int tick) {
    double u = canvas_scale(canvas);
    Vec size = canvas_size(canvas);
    double widest = size.x - (ROOM_FOR_BUTTONS + 2 * MARGIN + 2 * PADDING_X) * u;
    TextStyle first = {TYPE_SIZE * u, caption->colour, ALIGN_RIGHT, .wrap = widest, .bold = true};
    TextStyle second = {TYPE_SIZE * u, COLOUR_WHITE, ALIGN_RIGHT, .limit = widest};
    Vec upper = text_measure(canvas, caption->level, first);
    Vec lower = *caption->play ? text_measure(canvas, caption->play, second) : vec(0, 0);

    double width = greater(upper.x, lower.x) + 2 * PADDING_X * u;
    double height = upper.y + lower.y + 2 * PADDING_Y * u;
    Rect panel = {size.x - MARGIN * u - width, size.y - (SEEK_BAR_HEIGHT + GAP) * u - height, width,
                  height};
    canvas_panel(canvas, panel, PADDING_X * u, colour_fade(COLOUR_INK, 0.88));
    Vec at = {panel.x + width - PADDING_X * u, panel.y + PADDING_Y * u};
    text_draw(canvas, caption->level, at, first);
    if (*caption->play) text_draw(canvas, caption->play, vec(at.x, at.y + upper.y), second);
    draw_pause(caption->log, tick, canvas, vec(panel.x + width, panel.y - GAP * u));
}

void caption_free(Caption *caption) {
    roster_free(&caption->official);
    free(caption->level);
    free(caption->play);
}
