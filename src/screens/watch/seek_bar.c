#include "screens/watch/seek_bar.h"

#include "base/mem.h"
#include "ui/prompts.h"
#include "view/sprite.h"
#include "view/text.h"

static Rect panel_of(const Canvas *canvas) {
    double u = canvas_scale(canvas);
    Vec size = canvas_size(canvas);
    return (Rect){24 * u, size.y - SEEK_BAR_HEIGHT * u, size.x - 48 * u,
                  (SEEK_BAR_HEIGHT - 16) * u};
}

static Rect track_of(const Canvas *canvas) {
    double u = canvas_scale(canvas);
    Rect panel = panel_of(canvas);
    return (Rect){panel.x + 126 * u, panel.y + 23 * u, panel.w - 390 * u, 8 * u};
}

bool seek_bar_contains(const Canvas *canvas, Vec pixel) {
    return rect_contains(rect_grow(track_of(canvas), 20 * canvas_scale(canvas)), pixel);
}

int seek_bar_tick(const Canvas *canvas, const Survey *survey, Vec pixel) {
    Rect track = track_of(canvas);
    return (int)lround(clamp((pixel.x - track.x) / track.w, 0, 1) * survey_length(survey));
}

static Vec point_of(Rect track, const Survey *survey, int tick) {
    return vec(track.x + track.w * tick / greater(survey_length(survey), 1), rect_centre(track).y);
}

static void draw_state(Canvas *canvas, Vec centre, bool paused) {
    double u = canvas_scale(canvas);
    if (paused) {
        for (int side = -1; side <= 1; side += 2)
            canvas_panel(canvas, rect_around(vec(centre.x + side * 5 * u, centre.y), 6 * u, 18 * u),
                         2 * u, COLOUR_WHITE);
    } else {
        Vec corners[] = {{centre.x - 7 * u, centre.y - 10 * u},
                         {centre.x + 10 * u, centre.y},
                         {centre.x - 7 * u, centre.y + 10 * u}};
        canvas_polygon(canvas, corners, COUNT_OF(corners), COLOUR_WHITE);
    }
}

/* A pause sign over the track for each. */
static void draw_pauses(Canvas *canvas, const Survey *survey) {
    const Replay *replay = survey->recorded->replay;
    const PlayLog *log = &replay->log;
    Colour colour = replay_assists(replay) & ASSIST_PAUSE_STEPPING ? COLOUR_HARM : COLOUR_WHITE;
    double u = canvas_scale(canvas), drawn_to = 0;
    Rect track = track_of(canvas);
    for (size_t i = 0; i < log->pause_count && log->pauses[i].tick <= survey_length(survey); i++) {
        double x = point_of(track, survey, log->pauses[i].tick).x;
        if (x < drawn_to) continue;
        drawn_to = x + u;
        for (int side = -1; side <= 1; side += 2)
            canvas_fill(canvas,
                        rect_around(vec(x + side * 2.5 * u, track.y - 13 * u), 3 * u, 10 * u),
                        colour);
    }
}

static void draw_track(Canvas *canvas, const Survey *survey, int tick) {
    double u = canvas_scale(canvas);
    Rect track = track_of(canvas), surveyed = track, played = track;
    Vec knob = point_of(track, survey, tick);
    played.w = greater(knob.x - track.x, track.h);
    surveyed.w = greater(point_of(track, survey, survey->tick).x - track.x, track.h);
    canvas_panel(canvas, track, track.h / 2, rgba(0xffffff, 0.08));
    canvas_panel(canvas, surveyed, track.h / 2, rgba(0xffffff, 0.16));
    canvas_panel(canvas, played, track.h / 2, COLOUR_GOLD);
    for (size_t i = 0; i < survey->milestones.count; i++) {
        const Milestone *milestone = &survey->milestones.list[i];
        Vec at = point_of(track, survey, milestone->tick);
        if (milestone->kind == EVENT_PRESENT)
            sprite_draw(canvas, "present", rect_around(at, 24 * u, 24 * u), COLOUR_WHITE);
        else if (milestone->kind == EVENT_CHECKPOINT || milestone->kind == EVENT_FINISH)
            canvas_panel(canvas, rect_around(at, 4 * u, 22 * u), 2 * u, COLOUR_AHEAD);
    }
    draw_pauses(canvas, survey);
    if (survey->failed_check >= 0)
        text_draw(canvas, "×", point_of(track, survey, survey->failed_check),
                  (TextStyle){34 * u, COLOUR_HARM, ALIGN_CENTRE, .bold = true, .middle = true});
    canvas_disc(canvas, knob, 11 * u, COLOUR_INK);
    canvas_disc(canvas, knob, 9 * u, COLOUR_WHITE);
}

void seek_bar_draw(const Ui *ui, const Transport *transport, const Survey *survey) {
    bool paused = transport->mode == MODE_STEPPING || transport->mode == MODE_STOPPED;
    double speed = transport->speed;
    Canvas *canvas = ui->canvas;
    double u = canvas_scale(canvas), y = rect_centre(track_of(canvas)).y;
    Rect panel = panel_of(canvas);
    canvas_panel(canvas, panel, 20 * u, colour_fade(COLOUR_INK, 0.88));
    draw_state(canvas, vec(panel.x + 34 * u, y), paused);
    draw_track(canvas, survey, transport_tick(transport));

    char text[64];
    TextStyle style = {18 * u, COLOUR_GOLD, .bold = true, .middle = true, .tabular = true};
    snprintf(text, sizeof text, speed < 1 ? "1/%d×" : "%d×", (int)(speed < 1 ? 1 / speed : speed));
    text_draw(canvas, text, vec(panel.x + 60 * u, y), style);
    style.align = ALIGN_RIGHT;
    style.colour = COLOUR_WHITE;
    snprintf(text, sizeof text, "tick %d of %d", transport_tick(transport), survey_length(survey));
    text_draw(canvas, text, vec(panel.x + panel.w - 26 * u, y), style);

    Prompt prompts[] = {
        {ACTION_JUMP, paused ? "Play" : "Pause"},
        {ACTION_MENU_LEFT, ""},
        {ACTION_MENU_RIGHT, "Seek"},
        {ACTION_MENU_DOWN, ""},
        {ACTION_MENU_UP, "Speed"},
        {ACTION_STEP_BACK, ""},
        {ACTION_STEP_FORWARD, "Step"},
        {ACTION_INSPECT, "Inspect"},
        {ACTION_TAKE_OVER, "Take over"},
        {ACTION_PAUSE, "Menu"},
    };
    prompts_draw_at(ui, prompts, COUNT_OF(prompts), vec(rect_centre(panel).x, panel.y + 63 * u));
}
