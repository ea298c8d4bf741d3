/* What the mouse does on the map. */
#include "screens/editor/editor.h"

#include "edit/clip.h"
#include "edit/lines.h"
#include "edit/piece.h"
#include "edit/tidy.h"

static const Blueprint *written(const Editor *editor) { return &editor->work.text->blueprint; }

static void begin(Editor *editor, DragKind kind, Spot cell) {
    editor->drag = (Drag){kind, .stale = true};
    spots_add(&editor->drag.way, cell);
}

void drag_cancel(Editor *editor) {
    Drag *drag = &editor->drag;
    spots_free(&drag->way);
    blueprint_free(&drag->result);
    level_text_free(drag->clip);
    *drag = (Drag){0};
}

/* A pole or a planet can be taken by any part of its picture, and not only by its mark. */
static Spot mark_under(const Editor *editor, Spot cell) {
    const Level *level = editor->view.preview->level;
    if (blueprint_at(written(editor), cell) != AIR_MARK) return cell;
    for (int i = 0; i < level->thing_count; i++) {
        const Thing *thing = &level->things[i];
        if (cell_holds(level_cell(level, cell.x, cell.y), i) ||
            vec_distance_to_segment(spot_middle(cell), thing->from, thing->to) < thing->radius)
            return (Spot){floor_int(thing->from.x), floor_int(thing->from.y)};
    }
    return cell;
}

static void hold_thing(Editor *editor, Spot cell, Spot mark) {
    begin(editor, DRAG_THING, cell);
    editor->drag.thing = mark;
}

static void press_to_select(Editor *editor, Ui *ui, const Intention *intention, Spot cell) {
    Spot mark = mark_under(editor, cell);
    const Kind *kind = piece_kind_at(written(editor), mark);
    bool boxes = intention->modifiers & WITH_SHIFT;
    if (intention->button == MOUSE_RIGHT) {
        editor_remove_thing(editor, ui, mark);
    } else if (!boxes && editor->selected && area_has(editor->selection, cell)) {
        begin(editor, DRAG_SELECTION, cell);
    } else if (!boxes && kind && !kind_sprawls(kind)) {
        editor->selected = false;
        hold_thing(editor, cell, mark);
    } else {
        editor->selected = false;
        begin(editor, DRAG_BOX, cell);
    }
}

/* A click to the right of the map or above it carries the map on to there. */
static void press_on_lines(Editor *editor, Ui *ui, const Intention *intention, Axis axis) {
    Vec point = viewport_to_world(&editor->view.viewport, intention->at);
    double place = axis == AXIS_COLUMNS ? point.x : point.y;
    int total = lines_count(written(editor), axis), gap = floor_int(place + 0.5);
    Blueprint changed = blueprint_copy(written(editor));
    if (intention->button == MOUSE_RIGHT)
        lines_delete(&changed, axis, floor_int(place), 1);
    else
        lines_insert(&changed, axis, clamp_int(gap, 0, total),
                     SDL_max(1, SDL_max(gap - total, -gap)));
    if (lines_count(&changed, axis) == total && intention->button == MOUSE_LEFT)
        editor_refuse(ui, "The map cannot be any larger");
    editor_change(editor, ui, &changed);
}

/* With a thing in hand, a press on another takes hold of that one, so that a plate can be wired as
 * soon as its door is drawn. */
static void press_to_paint(Editor *editor, MouseButton button, Spot cell) {
    Swatch swatch = palette_swatch(editor->swatch);
    const Kind *under = piece_kind_at(written(editor), cell);
    bool erases = button == MOUSE_RIGHT;
    if (!swatch.kind && !swatch.tile) {
        playing_place_ball(editor, cell, erases);
    } else if (!erases && swatch.kind && under && !kind_sprawls(under) &&
               !(under == swatch.kind && kind_is_shapeless(under))) {
        hold_thing(editor, cell, cell);
    } else {
        begin(editor, DRAG_STROKE, cell);
        editor->drag.shape =
            erases && editor->tool == TOOL_HILL ? STROKE_BRUSH : (StrokeShape)editor->tool;
        editor->drag.paint = erases ? built_in_meaning(AIR_MARK) : swatch.name;
    }
}

void drag_press(Editor *editor, Ui *ui, const Intention *intention) {
    Spot cell = level_view_cell(&editor->view, intention->at);
    if (editor->drag.kind == DRAG_PASTE && intention->button == MOUSE_LEFT)
        drag_finish(editor, ui);
    else if (editor->drag.kind != DRAG_NONE)
        drag_cancel(editor); /* by the other button */
    else if (editor->tool == TOOL_SELECT)
        press_to_select(editor, ui, intention, cell);
    else if (editor->tool == TOOL_COLUMNS || editor->tool == TOOL_ROWS)
        press_on_lines(editor, ui, intention,
                       editor->tool == TOOL_COLUMNS ? AXIS_COLUMNS : AXIS_ROWS);
    else
        press_to_paint(editor, intention->button, cell);
}

void drag_start_paste(Editor *editor, Ui *ui, LevelText *clip) {
    begin(editor, DRAG_PASTE, level_view_cell(&editor->view, ui->input.mouse));
    editor->drag.clip = clip;
    editor->tool = TOOL_SELECT;
}

void drag_follow(Editor *editor, const Ui *ui) {
    Drag *drag = &editor->drag;
    Spot cell = level_view_cell(&editor->view, ui->input.mouse);
    if (drag->kind == DRAG_NONE || spot_equal(cell, drag->way.list[drag->way.count - 1])) return;
    spots_extend(&drag->way, cell);
    drag->stale = true;
}

static void drag_thing(Blueprint *blueprint, Spot mark, Spot from, Spot to) {
    Piece piece;
    if (piece_find(blueprint, mark, &piece) && !spot_equal(from, to))
        piece_drag(blueprint, &piece, from, to);
    piece_free(&piece);
}

bool drag_refresh(Editor *editor) {
    Drag *drag = &editor->drag;
    if (!drag->stale) return false;
    drag->stale = false;
    Spot from = drag->way.list[0], to = drag->way.list[drag->way.count - 1];
    Area map = area_of(written(editor));
    if (drag->kind == DRAG_BOX) {
        drag->area = area_between(area_clamp(map, from), area_clamp(map, to));
        return false;
    }
    Blueprint *result = &drag->result;
    blueprint_free(result);
    *result = blueprint_copy(written(editor));
    if (drag->kind == DRAG_STROKE) stroke_paint(result, drag->shape, drag->paint, &drag->way);
    if (drag->kind == DRAG_THING) drag_thing(result, drag->thing, from, to);
    if (drag->kind == DRAG_PASTE) drag->area = clip_paste(result, &drag->clip->blueprint, to);
    if (drag->kind == DRAG_SELECTION) {
        Spot shift = area_shift(editor->selection, result, from, to);
        clip_move(result, editor->selection, shift);
        drag->area = area_moved(editor->selection, shift);
    }
    if (level_view_keeps_up(result)) tidy_after_edit(written(editor), result);
    return true;
}

static bool has_settings(const Kind *kind) {
    return kind->options & ~OPTION_BIT(kind_far_end(kind));
}

/* A drag that has changed nothing may have been meant for something that it cannot do. */
static void advise(const Editor *editor, Ui *ui) {
    const Drag *drag = &editor->drag;
    const Kind *kind =
        drag->kind == DRAG_THING ? piece_kind_at(written(editor), drag->thing) : NULL;
    if (drag->kind == DRAG_STROKE && !blueprint_has(written(editor), drag->way.list[0]))
        toast(&ui->toasts, "That is outside the map. Columns (C) and Rows (W) make it larger");
    else if (kind && kind_has_links(kind) && !kind->one_row && drag->way.count > 1)
        toast(&ui->toasts, "Drag it to another door or lift. To move it, select a box round it");
}

/* Opens its settings, or selects one that has none. */
static void click_thing(Editor *editor, Ui *ui, Spot mark) {
    Piece piece;
    if (piece_find(written(editor), mark, &piece) && has_settings(piece.kind)) {
        screen_push(ui, thing_form_screen(editor, mark), TRANSITION_CUT);
    } else if (piece.kind && editor->tool == TOOL_SELECT) {
        editor->selection = piece.area;
        editor->selected = true;
    }
    piece_free(&piece);
}

void drag_finish(Editor *editor, Ui *ui) {
    Drag *drag = &editor->drag;
    if (drag->kind == DRAG_NONE) return;
    drag_follow(editor, ui);
    drag_refresh(editor);
    Spot last = drag->way.list[drag->way.count - 1];
    bool clicked = drag->way.count == 1 && drag->kind != DRAG_PASTE;
    const Kind *placed = drag->paint ? kind_find(span_of(drag->paint)) : NULL;
    unsigned version = editor->work.version;
    if (drag->result.marks) editor_change(editor, ui, &drag->result);
    if (editor->work.version == version) advise(editor, ui);
    if (drag_selects(drag) && !clicked) {
        editor->selection = drag->area;
        editor->selected = true;
    }
    if (drag->kind == DRAG_THING && clicked)
        click_thing(editor, ui, drag->thing);
    else if ((drag_selects(drag) && clicked) || (placed && placed->only_seen))
        click_thing(editor, ui, last); /* a new sign wants its words, and a landmark its name */
    drag_cancel(editor);
}
