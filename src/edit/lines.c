#include "edit/lines.h"

#include "edit/legend.h"

/* The cell that is `along` a column or a row. */
static Spot spot_on(Axis axis, int line, int along) {
    return axis == AXIS_COLUMNS ? (Spot){line, along} : (Spot){along, line};
}

static uint32_t *mark_on(const Blueprint *blueprint, Axis axis, int line, int along) {
    Spot spot = spot_on(axis, line, along);
    return &blueprint_row(blueprint, spot.y)[spot.x];
}

/* With that many lines put in before `index`, or with a negative count taken out from it on. */
static void resize(Blueprint *blueprint, Axis axis, int index, int count) {
    bool columns = axis == AXIS_COLUMNS;
    Blueprint resized = blueprint_new(blueprint->width + (columns ? count : 0),
                                      blueprint->height + (columns ? 0 : count));
    for (int y = 0; y < resized.height; y++) {
        int old_y = columns || y < index ? y : y - count;
        if (old_y < index && old_y != y) continue;
        resized.origins[y] = blueprint->origins[old_y];
        for (int x = 0; x < resized.width; x++) {
            int old_x = !columns || x < index ? x : x - count;
            if (old_x >= index || old_x == x)
                blueprint_row(&resized, y)[x] = blueprint_row(blueprint, old_y)[old_x];
        }
    }
    blueprint_take_map(blueprint, &resized);
}

static Content only_content(const Blueprint *blueprint, uint32_t mark) {
    Content contents[MARK_PARTS];
    return legend_contents(blueprint, mark, contents) == 1 ? *contents : (Content){0};
}

static bool is_block(Content content) { return content.tile && content.tile->shape == SHAPE_BLOCK; }

static bool is_land(Content content) {
    return content.tile ? content.tile->shape != SHAPE_LEDGE
                        : content.kind && kind_sprawls(content.kind);
}

static uint32_t mark_between(const Blueprint *blueprint, Axis axis, uint32_t first,
                             uint32_t second) {
    Content a = only_content(blueprint, first), b = only_content(blueprint, second);
    if (is_block(a) && is_land(b)) return first;
    if (is_land(a) && is_block(b)) return second;
    if (first != second) return AIR_MARK;
    bool in_rows = a.tile ? a.tile->shape == SHAPE_LEDGE : a.kind && kind_is_a_row(a.kind);
    bool spreads = a.kind && kind_spreads(a.kind);
    bool spaced = first == ' ' || (first == PAST_END && axis == AXIS_COLUMNS);
    return spreads || spaced || (in_rows && axis == AXIS_COLUMNS) ? first : AIR_MARK;
}

void lines_insert(Blueprint *blueprint, Axis axis, int index, int count) {
    int total = lines_count(blueprint, axis);
    int length = lines_count(blueprint, axis == AXIS_COLUMNS ? AXIS_ROWS : AXIS_COLUMNS);
    count =
        clamp_int(count, 0, (axis == AXIS_COLUMNS ? LEVEL_MAX_WIDTH : LEVEL_MAX_HEIGHT) - total);
    resize(blueprint, axis, index, count);
    bool in_sky = axis == AXIS_ROWS && index == total, at_edge = index == 0 || index == total;
    for (int along = 0; along < length && count > 0; along++) {
        uint32_t before = *mark_on(blueprint, axis, index > 0 ? index - 1 : count, along);
        uint32_t after = index < total ? *mark_on(blueprint, axis, index + count, along) : before;
        Content content = only_content(blueprint, before);
        bool ends_here = in_sky || (at_edge && content.kind && !kind_sprawls(content.kind));
        uint32_t mark = ends_here ? AIR_MARK : mark_between(blueprint, axis, before, after);
        for (int i = 0; i < count; i++) *mark_on(blueprint, axis, index + i, along) = mark;
    }
}

/* As the text will have it, where the longest row has gone. */
static void narrow_to_fit(Blueprint *blueprint) {
    int width = 1;
    for (int y = 0; y < blueprint->height; y++)
        for (int x = width; x < blueprint->width; x++)
            if (blueprint_row(blueprint, y)[x] != PAST_END) width = x + 1;
    if (width < blueprint->width) resize(blueprint, AXIS_COLUMNS, width, width - blueprint->width);
}

void lines_delete(Blueprint *blueprint, Axis axis, int index, int count) {
    int total = lines_count(blueprint, axis), end = clamp_int(index + count, 0, total);
    index = clamp_int(index, end == total ? 1 : 0, total);
    if (end > index) resize(blueprint, axis, index, index - end);
    if (axis == AXIS_ROWS) narrow_to_fit(blueprint);
}
