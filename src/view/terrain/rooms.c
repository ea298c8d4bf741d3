#include "view/terrain/rooms.h"

#include "base/mem.h"
#include "view/things/things.h"

#include <stdlib.h>
#include <string.h>

enum { SQUARE = 7, WIDEST_SHAFT = 4, SHORTEST_ROOF = 4 }; /* cells */

static const double ROOF_PER_MOUTH = 1.5; /* with less, it is only the shade of a rock */

/* The grid has a border of one cell: OUTDOORS above, and CLOSED elsewhere. */
typedef enum Air {
    CLOSED,
    CRAMPED, /* open, but the square does not fit with its lower left corner here */
    ROOMY,   /* it does */
    OUTDOORS,
    NOOK, /* in a pocket that is no room */
    INDOORS,
} Air;

static int index_of(const Rooms *rooms, int x, int y) {
    return (y + 1) * (rooms->width + 2) + x + 1;
}

static RoomPart part_of(const Level *level, Cell cell) {
    return cell.thing == NO_THING ? ROOM_AIR : thing_art(&level->things[cell.thing])->room_part;
}

static bool is_closed(const Level *level, Cell cell) {
    return cell_solid(cell) || part_of(level, cell) != ROOM_AIR;
}

/* `sides` is a row of scratch: the side of the largest open square at each cell. */
static void fit_square(Rooms *rooms, const Level *level, int *sides) {
    for (int x = 0; x < level->width; x++) sides[x] = SQUARE;
    for (int y = level->height - 1; y >= 0; y--) {
        uint8_t *row = &rooms->cells[index_of(rooms, 0, y)];
        for (int x = level->width - 1, corner = 0; x >= 0; x--) {
            int above = sides[x], least = SDL_min(above, corner);
            bool closed = is_closed(level, level_cell(level, x, y));
            sides[x] = closed ? 0 : 1 + SDL_min(least, sides[x + 1]);
            row[x] = closed ? CLOSED : sides[x] >= SQUARE ? ROOMY : CRAMPED;
            corner = above;
        }
    }
}

/* Turns `start`, and all the air that is joined to it, from `from` into `to`.
 * Returns how many cells that is, and lists them in `found`. */
static int flood(Rooms *rooms, int start, Air from, Air to, int *found) {
    const int steps[] = {-1, 1, -(rooms->width + 2), rooms->width + 2};
    uint8_t *cells = rooms->cells;
    int count = 0;
    if (cells[start] != from) return 0;
    cells[start] = (uint8_t)to;
    found[count++] = start;
    for (int i = 0; i < count; i++) {
        for (int side = 0; side < COUNT_OF(steps); side++) {
            int next = found[i] + steps[side];
            if (cells[next] != from) continue;
            cells[next] = (uint8_t)to;
            found[count++] = next;
        }
    }
    return count;
}

/* So far only the square's corner is OUTDOORS. This adds the rest of it, and leaves all other air
 * CRAMPED. `reaches` is a row of scratch: how much further a square reaches from each cell. */
static void spread_square(Rooms *rooms, int *reaches) {
    for (int y = 0; y < rooms->height; y++) {
        uint8_t *row = &rooms->cells[index_of(rooms, 0, y)];
        for (int x = 0, corner = 0; x < rooms->width; x++) {
            int below = reaches[x + 1], most = SDL_max(below, corner);
            reaches[x + 1] = row[x] == OUTDOORS ? SQUARE : SDL_max(most, reaches[x]) - 1;
            if (row[x] != CLOSED) row[x] = reaches[x + 1] > 0 ? OUTDOORS : CRAMPED;
            corner = below;
        }
    }
}

/* Daylight also falls straight down from the outdoors, until it comes to a shaft. */
static void let_light_fall(Rooms *rooms) {
    for (int y = rooms->height - 1; y >= 0; y--) {
        uint8_t *row = &rooms->cells[index_of(rooms, 0, y)];
        const uint8_t *above = &rooms->cells[index_of(rooms, 0, y + 1)];
        for (int left = 0, right = 0; left < rooms->width; left = ++right) {
            while (row[right] != CLOSED) right++;
            if (right - left <= WIDEST_SHAFT) continue;
            for (int x = left; x < right; x++)
                if (above[x] == OUTDOORS) row[x] = OUTDOORS;
        }
    }
}

static bool is_room(const Rooms *rooms, const int *pocket, int count) {
    int stride = rooms->width + 2, roof = 0, mouths = 0;
    for (int i = 0; i < count; i++) {
        const uint8_t *cell = &rooms->cells[pocket[i]];
        roof += cell[stride] == CLOSED;
        mouths += (cell[-1] == OUTDOORS) + (cell[1] == OUTDOORS) + (cell[-stride] == OUTDOORS) +
                  (cell[stride] == OUTDOORS);
    }
    return mouths == 0 || (roof >= SHORTEST_ROOF && roof >= ROOF_PER_MOUTH * mouths);
}

/* Slopes and water show what the air above them shows, and brittle ice what any air below does. */
static void fill_see_through(Rooms *rooms, const Level *level) {
    for (int y = level->height - 1; y >= 0; y--) {
        for (int x = 0; x < level->width; x++) {
            uint8_t *air = &rooms->cells[index_of(rooms, x, y)];
            if (*air != CLOSED) continue;
            Cell cell = level_cell(level, x, y);
            if (cell.shape == SHAPE_BLOCK) continue;
            int from = y + 1;
            if (part_of(level, cell) == ROOM_ROOF) {
                from = y - 1;
                while (part_of(level, level_cell(level, x, from)) == ROOM_ROOF) from--;
                if (is_closed(level, level_cell(level, x, from))) from = y + 1;
            }
            Air shown = rooms->cells[index_of(rooms, x, from)];
            *air = shown == INDOORS || (shown == CLOSED && from > y) ? INDOORS : NOOK;
        }
    }
}

static bool is_roofed(const Level *level) {
    for (int x = 0; x < level->width; x++)
        if (level_cell(level, x, level->height - 1).shape != SHAPE_BLOCK) return false;
    return true;
}

Rooms rooms_find(const Level *level) {
    size_t stride = (size_t)level->width + 2, size = stride * ((size_t)level->height + 2);
    Rooms rooms = {level->width, level->height, is_roofed(level), mem_alloc(size, 1)};
    int *scratch = mem_alloc(size, sizeof *scratch);
    memset(&rooms.cells[size - stride], OUTDOORS, stride);
    fit_square(&rooms, level, scratch);

    /* A lid of one row only keeps the balls in, so the square starts under it. */
    int top = rooms.roofed ? SDL_max(level->height - 1 - SQUARE, 0) : level->height - 1;
    for (int x = 0; x < level->width; x++)
        flood(&rooms, index_of(&rooms, x, top), ROOMY, OUTDOORS, scratch);
    memset(scratch, 0, stride * sizeof *scratch);
    spread_square(&rooms, scratch);
    let_light_fall(&rooms);

    for (int start = 0; start < (int)size; start++) {
        if (rooms.cells[start] != CRAMPED) continue;
        int count = flood(&rooms, start, CRAMPED, NOOK, scratch);
        if (is_room(&rooms, scratch, count))
            for (int i = 0; i < count; i++) rooms.cells[scratch[i]] = INDOORS;
    }
    fill_see_through(&rooms, level);
    free(scratch);
    return rooms;
}

void rooms_free(Rooms *rooms) {
    free(rooms->cells);
    *rooms = (Rooms){0};
}

bool rooms_hold(const Rooms *rooms, int x, int y) {
    return rooms->cells[index_of(rooms, clamp_int(x, 0, rooms->width - 1),
                                 clamp_int(y, 0, rooms->height))] == INDOORS;
}
