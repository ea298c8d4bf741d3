/* Who lives where. It follows from the map alone. */
#include "view/life/life.h"

#include "base/mem.h"

/* Of so many columns of a floor, two neighbours may have a flock, and one a runner. */
enum { FLOCK_SPACING = 13, RUNNER_SPACING = 11, LARGEST_FLOCK = 4 };

static void add(Haunt *haunt, Habit habit, Planting place) {
    haunt->dwellers =
        mem_reserve(haunt->dwellers, &haunt->capacity, haunt->count + 1, sizeof(Dweller));
    double chance = scatter(floor_int(place.at.x * 8), floor_int(place.at.y), 90);
    haunt->dwellers[haunt->count++] =
        (Dweller){habit, place, chance, INFINITY, fraction(7 * chance) < 0.5 ? -1 : 1};
}

static bool is_open_ground(const Chunk *site, int x, int y, int reach) {
    for (int i = -reach; i <= reach; i++)
        if (!scenery_is_ground(site, x + i, y) || chunk_in_cave(site, x + i, y + 1)) return false;
    return scenery_has_room(site, (Box){{x - 0.5, y + 1.1}, {x + 1.5, y + 2.9}});
}

static void find_flock(Haunt *haunt, const Chunk *site, int x, int y) {
    const Scenery *birds = &site->theme->land.birds;
    if (birds->count == 0 || (x + 5 * y) % FLOCK_SPACING >= 2 || scatter(x, y, 91) > 0.5 ||
        !is_open_ground(site, x, y, 1))
        return;
    int count = 2 + (int)(scatter(x, y, 92) * (LARGEST_FLOCK - 1));
    for (int i = 0; i < count; i++) {
        Vec at = {x + 0.5 + (i - (count - 1) / 2.0) * 0.62 + 0.2 * scatter(x, i, 93), y + 1};
        add(haunt, HABIT_BIRD, (Planting){scenery_pick(birds, scatter(x, y, 94)), at, 0.9});
    }
}

static void find_runner(Haunt *haunt, const Chunk *site, int x, int y) {
    const Scenery *runners = &site->theme->land.runners;
    if (runners->count > 0 && (x + 3 * y) % RUNNER_SPACING == 0 && scatter(x, y, 95) < 0.7 &&
        is_open_ground(site, x, y, RUNNER_ROOM - 1))
        add(haunt, HABIT_RUNNER,
            (Planting){scenery_pick(runners, scatter(x, y, 96)), {x + 0.5, y + 1}, 1});
}

void haunt_find(Haunt *haunt, const Chunk *site, int left, int bottom) {
    haunt->found = true;
    for (int y = bottom; y < bottom + HAUNT_CELLS; y++) {
        for (int x = left; x < left + HAUNT_CELLS; x++) {
            Planting place = {.size = 1};
            if (scenery_works_at(site, x, y, &place.at)) add(haunt, HABIT_WORKS, place);
            if (!scenery_is_ground(site, x, y)) continue;
            if (scenery_tree_at(site, x, y, &place)) add(haunt, HABIT_TREE, place);
            find_flock(haunt, site, x, y);
            find_runner(haunt, site, x, y);
        }
    }
}
