#include "screens/map/map.h"

#include "base/mem.h"
#include "screens/screens.h"

#include <stdlib.h>

static void show_world(Map *map, Ui *ui) {
    const PackLevel *level = &map->pack->levels[map->chosen];
    if (level->world == map->world) return;
    const PackWorld *world = &map->pack->worlds[level->world];
    char *scene = string_format("map-%s", map->pack->levels[world->first].theme);
    diorama_close(&map->diorama);
    diorama_open(&map->diorama, ui->canvas, scene);
    free(scene);
    map->world = level->world;
    map->ball = map->chosen - world->first;
    map->placed = false;
}

static void choose(Map *map, Ui *ui, int level) {
    level = clamp_int(level, 0, map->pack->count - 1);
    if (level == map->chosen) return;
    audio_cue(ui->audio, CUE_MOVE);
    if (map->pack->levels[level].world != map->world) screens_wipe(ui, TRANSITION_FADE);
    map->chosen = level;
    show_world(map, ui);
}

/* Goes to that world's first unfinished level. */
static void turn_world(Map *map, Ui *ui, int step) {
    int index = map->world + step;
    if (step == 0 || index < 0 || index >= map->pack->world_count) return;
    const PackWorld *world = &map->pack->worlds[index];
    int passed = 0;
    while (passed < world->count && map->standings[world->first + passed].finished) passed++;
    choose(map, ui, world->first + passed % world->count);
}

static void enter(Screen *screen, Ui *ui) {
    Map *map = (Map *)screen;
    Pack *pack = store_campaign(&ui->store);
    map->pack = pack;
    free(map->standings);
    map->standings = mem_alloc((size_t)map->pack->count, sizeof *map->standings);
    for (int i = 0; i < map->pack->count; i++)
        map->standings[i] = standing_of(&ui->store, pack_level(pack, i));
    map->chosen = store_current_level(&ui->store);
    show_world(map, ui);
    display_set_title(&ui->display, "Map");
    audio_music(ui->audio, "title");
}

static void play_chosen(Map *map, Ui *ui) {
    audio_cue(ui->audio, CUE_CONFIRM);
    go_to_campaign_level(ui, map->chosen);
}

static void handle_mouse(Map *map, Ui *ui, const Intention *intention) {
    int level = map_level_at(map, ui->canvas, intention->at);
    if (level >= 0) choose(map, ui, level);
    if (intention->kind != INTENTION_CLICK) return;
    if (level >= 0 || rect_contains(map_card(ui->canvas), intention->at))
        play_chosen(map, ui);
    else
        turn_world(map, ui, map_arrow_at(ui->canvas, intention->at));
}

static void handle(Screen *screen, Ui *ui, const Intention *intention) {
    Map *map = (Map *)screen;
    if (intention->kind == INTENTION_POINT || intention->kind == INTENTION_CLICK) {
        handle_mouse(map, ui, intention);
    } else if (intention->kind == INTENTION_SCROLL) {
        choose(map, ui, map->chosen - intention->steps);
    } else if (intention_repeats(intention, ACTION_MENU_LEFT)) {
        choose(map, ui, map->chosen - 1);
    } else if (intention_repeats(intention, ACTION_MENU_RIGHT)) {
        choose(map, ui, map->chosen + 1);
    } else if (intention_is(intention, ACTION_MENU_UP)) {
        turn_world(map, ui, 1);
    } else if (intention_is(intention, ACTION_MENU_DOWN)) {
        turn_world(map, ui, -1);
    } else if (intention_is(intention, ACTION_CONFIRM)) {
        play_chosen(map, ui);
    } else if (intention_is(intention, ACTION_BACK)) {
        audio_cue(ui->audio, CUE_BACK);
        screen_pop(ui, TRANSITION_DRIFT);
    }
}

static void close_map(Screen *screen, Ui *ui) {
    Map *map = (Map *)screen;
    diorama_close(&map->diorama);
    free(map->standings);
    screen_free(screen, ui);
}

static const ScreenKind MAP = {.name = "map",
                               .enter = enter,
                               .handle = handle,
                               .animate = map_animate,
                               .draw = map_draw,
                               .close = close_map};

Screen *map_screen(void) {
    Map *map = mem_alloc(1, sizeof *map);
    map->screen.kind = &MAP;
    map->world = NO_WORLD;
    return &map->screen;
}
