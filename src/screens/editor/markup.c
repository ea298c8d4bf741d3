/* What the editor draws over the level: the map's edge and grid, cells that the picture lacks,
 * wires and handles, the last run, the selection and the pointer. */
#include "screens/editor/editor.h"

#include "edit/piece.h"
#include "ui/style.h"
#include "view/route.h"

enum { SMALLEST_GRID = 12, SMALLEST_LETTER = 12, SMALLEST_THING = 8 }; /* pixels to a tile */
enum { MOST_DOTS = 200 };                                              /* of one wire */

/* The canvas and the part of the map that is in view. */
typedef struct Visible {
    Canvas *canvas;
    const Viewport *viewport;
    double unit;
    Area cells;
} Visible;

static Rect rect_of(const Visible *visible, Area area) {
    return viewport_rect(visible->viewport, area_box(area));
}

static void draw_frame(const Visible *visible, Rect rect, double width, Colour colour) {
    Rect outer = rect_grow(rect, width = greater(1, floor(width * visible->unit)));
    canvas_fill(visible->canvas, (Rect){outer.x, outer.y, outer.w, width}, colour);
    canvas_fill(visible->canvas, (Rect){outer.x, rect.y + rect.h, outer.w, width}, colour);
    canvas_fill(visible->canvas, (Rect){outer.x, rect.y, width, rect.h}, colour);
    canvas_fill(visible->canvas, (Rect){rect.x + rect.w, rect.y, width, rect.h}, colour);
}

/* Light within dark, to show on snow and on the night sky alike. */
static void draw_outline(const Visible *visible, Area area, Colour colour) {
    draw_frame(visible, rect_of(visible, area), 3, COLOUR_INK);
    draw_frame(visible, rect_of(visible, area), 2, colour);
}

static void draw_edge_and_grid(const Visible *visible, const Blueprint *blueprint, bool grid) {
    Rect map = rect_of(visible, area_of(blueprint)), shown = rect_of(visible, visible->cells);
    Vec size = canvas_size(visible->canvas);
    Colour shade = colour_fade(COLOUR_INK, 0.55), line = rgba(0x6f7bc0, 0.25);
    canvas_fill(visible->canvas, (Rect){0, 0, size.x, map.y}, shade);
    canvas_fill(visible->canvas, (Rect){0, map.y + map.h, size.x, size.y - map.y - map.h}, shade);
    canvas_fill(visible->canvas, (Rect){0, map.y, map.x, map.h}, shade);
    canvas_fill(visible->canvas, (Rect){map.x + map.w, map.y, size.x - map.x - map.w, map.h},
                shade);
    draw_frame(visible, map, 1, colour_fade(COLOUR_WHITE, 0.7));
    int scale = visible->viewport->detail;
    if (!grid || scale < SMALLEST_GRID) return;
    for (int x = scale; x < shown.w; x += scale)
        canvas_fill(visible->canvas, (Rect){shown.x + x, shown.y, 1, shown.h}, line);
    for (int y = scale; y < shown.h; y += scale)
        canvas_fill(visible->canvas, (Rect){shown.x, shown.y + y, shown.w, 1}, line);
}

static Colour plain_colour(const Tile *tile, uint32_t mark) {
    static const Colour SURFACES[] = {[SURFACE_ROCK] = RGB_INIT(0x8d8aa8),
                                      [SURFACE_SNOW] = RGB_INIT(0xeef3ff),
                                      [SURFACE_ICE] = RGB_INIT(0x74d3f5)};
    if (mark == AIR_MARK) return rgba(0x8fb4e8, 0.9);
    return tile ? SURFACES[tile->surface] : colour_fade(COLOUR_INK, 0.8);
}

/* A stretch of one row that has one mark: terrain in its colour, and a thing as its letter. */
static void draw_plain(const Visible *visible, const Blueprint *blueprint, Area stretch) {
    Spot first = {stretch.left, stretch.bottom};
    uint32_t mark = blueprint_at(blueprint, first);
    const Tile *tile = legend_tile_at(blueprint, first);
    double scale = visible->viewport->scale;
    bool slope = tile && (tile->shape == SHAPE_RISE || tile->shape == SHAPE_FALL) &&
                 scale >= SMALLEST_LETTER;
    Rect rect = rect_of(visible, stretch);
    if (tile && tile->shape == SHAPE_LEDGE) rect.h = ceil(scale / 4);
    if (!slope) canvas_fill(visible->canvas, rect, plain_colour(tile, mark));
    for (int i = 0; i <= stretch.right - stretch.left && scale >= SMALLEST_LETTER; i++) {
        double left = rect.x + i * scale,
               peak = left + (slope && tile->shape == SHAPE_RISE) * scale;
        if (slope)
            canvas_polygon(
                visible->canvas,
                (Vec[]){{left, rect.y + scale}, {left + scale, rect.y + scale}, {peak, rect.y}}, 3,
                plain_colour(tile_find(span_of("snow")), mark));
        else if (!tile && mark != AIR_MARK && row_can_hold(mark))
            text_draw(
                visible->canvas, mark_text(mark).chars, vec(left + scale / 2, rect.y + scale / 2),
                ui_type(visible->canvas, 0.7 * scale / visible->unit, COLOUR_WHITE, ALIGN_CENTRE));
    }
}

static bool is_missing(const Preview *preview, const Blueprint *blueprint, Spot cell) {
    return blueprint_at(blueprint, cell) != blueprint_at(&preview->text->blueprint, cell) ||
           (preview->left_out && preview_lacks(preview, cell));
}

static void draw_missing_cells(const Visible *visible, const Preview *preview,
                               const Blueprint *blueprint) {
    for (int y = visible->cells.bottom; y <= visible->cells.top; y++) {
        for (int x = visible->cells.left; x <= visible->cells.right; x++) {
            if (!is_missing(preview, blueprint, (Spot){x, y})) continue;
            Area stretch = {x, y, x, y};
            uint32_t mark = blueprint_at(blueprint, (Spot){x, y});
            while (x < visible->cells.right && blueprint_at(blueprint, (Spot){x + 1, y}) == mark &&
                   is_missing(preview, blueprint, (Spot){x + 1, y}))
                stretch.right = ++x;
            draw_plain(visible, blueprint, stretch);
        }
    }
}

static void draw_dot(const Visible *visible, Vec point, double radius, Colour colour) {
    if (!box_overlaps(visible->viewport->visible, box_around(point, 1))) return;
    Vec at = viewport_to_screen(visible->viewport, point);
    canvas_disc(visible->canvas, at, (radius + 1) * visible->unit, COLOUR_INK);
    canvas_disc(visible->canvas, at, radius * visible->unit, colour);
}

static void draw_wire(const Visible *visible, Vec from, Vec to, Colour colour) {
    enum { SPACING = 10 };
    if (!box_overlaps(visible->viewport->visible,
                      box_union(box_around(from, 0), box_around(to, 0))))
        return;
    int dots =
        (int)clamp(vec_distance(from, to) * visible->viewport->scale / (SPACING * visible->unit), 1,
                   MOST_DOTS);
    for (int i = 0; i <= dots; i++)
        draw_dot(visible, vec_lerp(from, to, (double)i / dots), 1.6, colour);
}

static void draw_wires_of(const Visible *visible, const Level *level, const Thing *plate) {
    for (int i = plate->first_wire; i < plate->first_wire + plate->wire_count; i++)
        for (const Thing *other = level->things; other < level->things + level->thing_count;
             other++)
            if (thing_is_on_wire(other, level->wires[i]))
                draw_wire(visible, box_centre(plate->bounds), box_centre(other->bounds),
                          level->wires[i].closes ? COLOUR_BEHIND : COLOUR_GOLD);
}

/* Points and ends have no picture of their own, and get a handle. From far off, the igloo, the
 * checkpoints and the pole get one too. */
static void draw_links(const Visible *visible, const Level *level) {
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        const Kind *kind = kind_of(thing);
        draw_wires_of(visible, level, thing);
        if (visible->viewport->detail < SMALLEST_THING && (kind->height > 0 || kind->gives_ball))
            draw_dot(visible, thing->from, 6, kind->must_be_reached ? COLOUR_GOLD : COLOUR_SCARF);
        if (kind_far_end(kind) == OPTION_TO)
            draw_wire(visible, thing->from, thing->to, COLOUR_WHITE);
        if (kind->most_marks > 0) draw_dot(visible, thing->from, 5, COLOUR_WHITE);
        if (kind->most_marks > 0 || kind_far_end(kind) != OPTION_COUNT)
            draw_dot(visible, thing->to, 5, COLOUR_WHITE);
    }
}

static void draw_run(const Visible *visible, const LastRun *run) {
    for (size_t i = 0; i < run->way.count; i++) {
        Waymark mark = run->way.marks[i];
        double radius = mark.stays ? 7 : mark.tucked ? 4 : 2.8;
        draw_dot(visible, mark.at, radius, route_colour(SDL_max(mark.balls_used, 1)));
    }
    if (replay_ticks(&run->replay) > 0)
        draw_dot(visible, run->end, 7, run->finished ? COLOUR_AHEAD : COLOUR_HARM);
}

static void draw_trial_balls(const Visible *visible, const Editor *editor) {
    for (const TrialBall *ball = editor->trial_balls;
         ball < editor->trial_balls + editor->trial_ball_count; ball++) {
        double tiles = tuning_size(&editor->view.preview->level->tuning, ball->size)->radius;
        double radius = tiles * visible->viewport->scale;
        Vec at =
            viewport_to_screen(visible->viewport, vec(ball->cell.x + 0.5, ball->cell.y + tiles));
        canvas_disc(visible->canvas, at, radius, colour_fade(COLOUR_GHOST, 0.7));
        canvas_ring(visible->canvas, at, radius, 2 * visible->unit, COLOUR_INK);
        text_draw(visible->canvas, number_text(ball->size, 0).chars, at,
                  ui_type(visible->canvas, TYPE_SMALL, COLOUR_INK, ALIGN_CENTRE));
    }
}

/* The gap that a click would open, and the line that the other button would delete. */
static void draw_line_pointer(const Visible *visible, const Editor *editor, Vec mouse, Spot cell) {
    Area line = area_of(editor_blueprint(editor));
    Vec point = viewport_to_world(visible->viewport, mouse);
    Box gap = area_box(line);
    if (editor->tool == TOOL_COLUMNS) {
        line.left = line.right = cell.x;
        gap.low.x = gap.high.x = floor(point.x + 0.5);
    } else {
        line.bottom = line.top = cell.y;
        gap.low.y = gap.high.y = floor(point.y + 0.5);
    }
    if (area_has(area_of(editor_blueprint(editor)), (Spot){line.left, line.bottom}))
        canvas_fill(visible->canvas, rect_of(visible, line), colour_fade(COLOUR_WHITE, 0.2));
    draw_frame(visible, viewport_rect(visible->viewport, gap), 2, COLOUR_GOLD);
}

static void draw_pointer(const Visible *visible, const Editor *editor, const Ui *ui) {
    const Drag *drag = &editor->drag;
    const Kind *held =
        drag->kind == DRAG_THING ? piece_kind_at(&editor->work.text->blueprint, drag->thing) : NULL;
    Spot cell;
    if (drag_selects(drag))
        draw_outline(visible, drag->area, COLOUR_GOLD);
    else if (editor->selected)
        draw_outline(visible, editor->selection, COLOUR_GOLD);
    if (!editor_pointed_cell(editor, ui, &cell) || screen_is_covered(&editor->screen, ui)) return;
    if (held && kind_has_links(held) && !held->one_row)
        draw_wire(visible, spot_middle(drag->way.list[0]), spot_middle(cell), COLOUR_WHITE);
    if (editor->tool == TOOL_COLUMNS || editor->tool == TOOL_ROWS)
        draw_line_pointer(visible, editor, ui->input.mouse, cell);
    else if (!drag_selects(drag) && blueprint_has(editor_blueprint(editor), cell))
        draw_outline(visible, area_between(cell, cell), COLOUR_WHITE);
}

void markup_draw(const Editor *editor, const Ui *ui) {
    const LevelView *view = &editor->view;
    const Blueprint *blueprint = editor_blueprint(editor);
    Rect room = view->room;
    Spot low = level_view_cell(view, vec(room.x, room.y + room.h)),
         high = level_view_cell(view, vec(room.x + room.w, room.y));
    Visible visible = {
        ui->canvas, &view->viewport, canvas_scale(ui->canvas),
        area_between(area_clamp(area_of(blueprint), low), area_clamp(area_of(blueprint), high))};
    draw_missing_cells(&visible, view->preview, blueprint);
    draw_edge_and_grid(&visible, blueprint, editor->grid);
    draw_links(&visible, view->preview->level);
    draw_run(&visible, &editor->run);
    SolveStatus search = editor->inquiry ? inquiry_status(editor->inquiry) : (SolveStatus){0};
    if (search.states > 0) draw_dot(&visible, search.nearest, 7, COLOUR_GOLD);
    draw_trial_balls(&visible, editor);
    draw_pointer(&visible, editor, ui);
}
