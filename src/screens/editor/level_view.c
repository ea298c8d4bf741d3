#include "screens/editor/level_view.h"

#include "base/mem.h"
#include "play/presenter.h"

enum { MOST_CELLS_IN_A_FRAME = 16000 };

/* Pixels to a tile. A map that would need less than SMALLEST_OPENING to fit opens at its start
 * instead. */
static const int SCALES[] = {2, 4, 6, 8, 12, 16, 20, 24, 28, 32, 40, 48, 64, 80, 96, 128};
static const double LARGEST_FIT = 48, SMALLEST_OPENING = 8; /* in layout units */

static SceneContent content_of(const LevelView *view, const Ui *ui) {
    return (SceneContent){.moment = {view->preview->world, view->preview->world, 1},
                          .options = presenter_options(&ui->store.settings),
                          .mouse = ui->input.mouse,
                          .editing = &view->viewport};
}

static void aim(LevelView *view, const Ui *ui) {
    const Level *level = view->preview->level;
    Vec size = canvas_size(ui->canvas),
        off = vec_sub(vec_scale(size, 0.5), rect_centre(view->room));
    view->centre =
        vec(clamp(view->centre.x, 0, level->width), clamp(view->centre.y, 0, level->height));
    Vec middle = vec_step(view->centre, vec(off.x, -off.y), 1.0 / view->scale);
    view->viewport = viewport_on(middle, view->scale, view->scale, size);
}

void level_view_open(LevelView *view, const Ui *ui, LevelText *text) {
    *view = (LevelView){.preview = preview_new(level_text_share(text)), .scale = SCALES[0]};
    view->scene = scene_new(ui->canvas, view->preview->level);
    aim(view, ui);
}

void level_view_close(LevelView *view, const Ui *ui) {
    level_text_free(view->waiting);
    view->waiting = NULL;
    level_view_update(view, ui, true);
    scene_free(view->scene);
    preview_free(view->preview);
}

bool level_view_keeps_up(const Blueprint *blueprint) {
    return blueprint->width * blueprint->height <= MOST_CELLS_IN_A_FRAME;
}

static void read_text(void *data) {
    LevelView *view = data;
    view->read = preview_new(view->reading);
    view->revision = scene_revision(view->read->level);
}

static void show_what_was_read(LevelView *view, const Ui *ui) {
    SceneContent content = content_of(view, ui);
    scene_revise(view->scene, &content, view->revision);
    preview_free(view->preview);
    view->preview = view->read;
}

static void read_next(LevelView *view, const Ui *ui) {
    const Blueprint *next = &view->waiting->blueprint, *shown = &view->preview->text->blueprint;
    bool lags =
        !level_view_keeps_up(next) && next->width == shown->width && next->height == shown->height;
    view->reading = view->waiting;
    view->waiting = NULL;
    if (level_text_equal(view->reading, view->preview->text)) {
        level_text_free(view->reading);
    } else if (!lags || !task_start(&view->task, read_text, view)) {
        read_text(view);
        show_what_was_read(view, ui);
    }
}

void level_view_update(LevelView *view, const Ui *ui, bool wait) {
    do {
        if (task_ended(&view->task, wait)) show_what_was_read(view, ui);
        if (view->waiting && !view->task.thread) read_next(view, ui);
    } while (wait && view->task.thread);
}

void level_view_show(LevelView *view, const Ui *ui, LevelText *text) {
    level_text_free(view->waiting);
    view->waiting = text;
    if (!view->task.thread) read_next(view, ui);
}

void level_view_look_at(LevelView *view, const Ui *ui, Vec point) {
    view->centre = point;
    view->moved = true;
    aim(view, ui);
}

void level_view_pan(LevelView *view, const Ui *ui, Vec pixels) {
    level_view_look_at(view, ui,
                       vec_step(view->centre, vec(-pixels.x, pixels.y), 1.0 / view->scale));
}

/* The index of the largest that is no more than that. */
static int step_within(double scale) {
    int step = COUNT_OF(SCALES) - 1;
    while (step > 0 && SCALES[step] > scale) step--;
    return step;
}

void level_view_zoom(LevelView *view, const Ui *ui, int steps, Vec pixel) {
    Vec point = viewport_to_world(&view->viewport, pixel);
    view->scale = SCALES[clamp_int(step_within(view->scale) + steps, 0, COUNT_OF(SCALES) - 1)];
    aim(view, ui);
    level_view_pan(view, ui, vec_sub(pixel, viewport_to_screen(&view->viewport, point)));
}

void level_view_fit(LevelView *view, const Ui *ui) {
    const Level *level = view->preview->level;
    double fit = lesser(view->room.w / (level->width + 1), view->room.h / (level->height + 1));
    view->scale = SCALES[step_within(lesser(fit, LARGEST_FIT * canvas_scale(ui->canvas)))];
    level_view_look_at(view, ui, vec(level->width / 2.0, level->height / 2.0));
}

static void frame_opening(LevelView *view, const Ui *ui) {
    const Level *level = view->preview->level;
    int least = SCALES[step_within(SMALLEST_OPENING * canvas_scale(ui->canvas))];
    level_view_fit(view, ui);
    int first = 0;
    while (first < level->ball_count && !level->balls[first].active) first++;
    if (view->scale < least && first < level->ball_count) {
        const BallStart *start = &level->balls[first];
        view->scale = 3 * least;
        double half = lesser(view->room.w / 2 / view->scale - 1, level->width / 2.0);
        level_view_look_at(view, ui, vec(clamp(start->x, half, level->width - half), start->y));
    }
    view->moved = false;
}

Spot level_view_cell(const LevelView *view, Vec pixel) {
    Vec point = viewport_to_world(&view->viewport, pixel);
    return (Spot){floor_int(point.x), floor_int(point.y)};
}

void level_view_animate(LevelView *view, const Ui *ui, Rect room, double seconds) {
    bool resized = room.w != view->room.w || room.h != view->room.h;
    view->room = room;
    if (resized && !view->moved) frame_opening(view, ui);
    aim(view, ui);
    SceneContent content = content_of(view, ui);
    scene_advance(view->scene, &content, seconds);
}

void level_view_draw(const LevelView *view, const Ui *ui) {
    SceneContent content = content_of(view, ui);
    scene_draw(view->scene, &content);
}
