#include "app/screens/map/map.h"

#include "app/app.h"
#include "app/screens/launch.h"
#include "app/screens/screens.h"
#include "base/mem.h"

#include <stdlib.h>

static void show_world(Map *map, App *app) {
    const CatalogueLevel *level = &map->catalogue->levels[map->chosen];
    if (level->world == map->world) return;
    const CatalogueWorld *world = &map->catalogue->worlds[level->world];
    char *scene = string_format("map-%s", map->catalogue->levels[world->first].theme);
    diorama_close(&map->diorama);
    diorama_open(&map->diorama, app, scene);
    free(scene);
    map->world = level->world;
    map->ball = map->chosen - world->first;
    map->drawn = false;
}

static void choose(Map *map, App *app, int level) {
    level = clamp_int(level, 0, map->catalogue->level_count - 1);
    if (level == map->chosen) return;
    audio_cue(app->audio, CUE_MOVE);
    if (map->catalogue->levels[level].world != map->world) screens_wipe(app, TRANSITION_FADE);
    map->chosen = level;
    show_world(map, app);
}

/* Goes to that world's first unfinished level. */
static void turn_world(Map *map, App *app, int step) {
    int index = map->world + step;
    if (step == 0 || index < 0 || index >= map->catalogue->world_count) return;
    const CatalogueWorld *world = &map->catalogue->worlds[index];
    int passed = 0;
    while (passed < world->count && map->standings[world->first + passed].finished) passed++;
    choose(map, app, world->first + passed % world->count);
}

static void enter(Screen *screen, App *app) {
    Map *map = (Map *)screen;
    map->catalogue = app_catalogue(app);
    free(map->standings);
    map->standings = mem_alloc((size_t)map->catalogue->level_count, sizeof *map->standings);
    for (int i = 0; i < map->catalogue->level_count; i++)
        map->standings[i] = standing_of(app, &map->catalogue->levels[i]);
    map->chosen = (int)(launch_current_level(app) - map->catalogue->levels);
    show_world(map, app);
    display_set_title(&app->display, "Map");
    audio_music(app->audio, "title");
}

static void play_chosen(Map *map, App *app) {
    audio_cue(app->audio, CUE_CONFIRM);
    launch_level(app, &map->catalogue->levels[map->chosen]);
}

static void handle_mouse(Map *map, App *app, const Intention *intention) {
    int level = map_level_at(map, app->canvas, intention->at);
    if (level >= 0) choose(map, app, level);
    if (intention->kind != INTENTION_CLICK) return;
    if (level >= 0 || rect_contains(map_card(app->canvas), intention->at))
        play_chosen(map, app);
    else
        turn_world(map, app, map_arrow_at(app->canvas, intention->at));
}

static void handle(Screen *screen, App *app, const Intention *intention) {
    Map *map = (Map *)screen;
    if (intention->kind == INTENTION_POINT || intention->kind == INTENTION_CLICK) {
        handle_mouse(map, app, intention);
    } else if (intention->kind == INTENTION_SCROLL) {
        choose(map, app, map->chosen - intention->steps);
    } else if (intention_repeats(intention, ACTION_MENU_LEFT)) {
        choose(map, app, map->chosen - 1);
    } else if (intention_repeats(intention, ACTION_MENU_RIGHT)) {
        choose(map, app, map->chosen + 1);
    } else if (intention_is(intention, ACTION_MENU_UP)) {
        turn_world(map, app, 1);
    } else if (intention_is(intention, ACTION_MENU_DOWN)) {
        turn_world(map, app, -1);
    } else if (intention_is(intention, ACTION_CONFIRM)) {
        play_chosen(map, app);
    } else if (intention_is(intention, ACTION_BACK)) {
        audio_cue(app->audio, CUE_BACK);
        screen_pop(app, TRANSITION_DRIFT);
    }
}

static void close_map(Screen *screen, App *app) {
    Map *map = (Map *)screen;
    diorama_close(&map->diorama);
    free(map->standings);
    screen_free(screen, app);
}

static const ScreenKind MAP = {
    .name = "map", .enter = enter, .handle = handle, .draw = map_draw, .close = close_map};

Screen *map_screen(void) {
    Map *map = mem_alloc(1, sizeof *map);
    map->screen.kind = &MAP;
    map->world = NO_WORLD;
    return &map->screen;
}
