#include "screens/map/map.h"

#include "base/mem.h"
#include "screens/screens.h"
#include "store/library.h"

#include <stdlib.h>

/* How many of a world's last levels are side levels, if that lets it have one page; otherwise 0. */
static int count_side_levels(Pack *pack, const PackWorld *world) {
    if (world->count > COUNTRY_MOST_STOPS + COUNTRY_MOST_SIDES) return 0;
    int count = 0, last = world->first + world->count - 1;
    while (count < COUNTRY_MOST_SIDES && count < world->count - 1 &&
           pack_level(pack, last - count)->unlock)
        count++;
    return world->count - count <= COUNTRY_MOST_STOPS ? count : 0;
}

static void lay_out_pages(Map *map) {
    Pack *pack = map->pack;
    free(map->pages);
    map->pages = mem_alloc((size_t)pack->count, sizeof *map->pages);
    map->page_count = 0;
    for (const PackWorld *world = pack->worlds; world < pack->worlds + pack->world_count; world++) {
        int side = count_side_levels(pack, world);
        int shares = (world->count - side - 1) / COUNTRY_MOST_STOPS + 1;
        for (int first = 0; shares > 0; shares--) {
            int count = (world->count - first - 1) / shares + 1;
            map->pages[map->page_count++] = (MapPage){world->first + first, count, count - side};
            first += count;
        }
    }
}

static int page_of(const Map *map, int level) {
    int page = 0;
    while (level >= map->pages[page].first + map->pages[page].count) page++;
    return page;
}

static void read_page(Map *map, Store *store, int index) {
    MapPage page = map->pages[index];
    int first = page.first > 0 ? page.first - 1 : 0;
    while (first > 0 && pack_level(map->pack, first)->unlock) first--;
    bool side = false;
    for (int i = first; i < page.first + page.count; i++) {
        map->standings[i] = standing_of(store, pack_level(map->pack, i));
        map->locks[i] = standing_lock(store, map->pack, i);
        side |= map->pack->levels[i].unlock > 0;
    }
    if (side) map->presents = standing_presents(store, map->pack);
}

static void show_page(Map *map, Ui *ui) {
    int page = page_of(map, map->chosen), first = map->pages[page].first;
    if (page == map->page) return;
    read_page(map, &ui->store, page);
    map->page = page;
    MapPage shown = *map_page(map);
    map->country = (Country){.stops = shown.stops, .sides = shown.count - shown.stops};
    SDL_strlcpy(map->country.theme, map->pack->levels[first].theme, COUNTRY_THEME_SIZE);
    for (int i = 0; i < shown.count; i++)
        map->country.landmarks[i] = map->pack->levels[first + i].landmark;
    map->ball = country_spot(&map->country, map->chosen - first);
    map->facing = 1;
}

static void choose(Map *map, Ui *ui, int level) {
    level = clamp_int(level, 0, map->pack->count - 1);
    if (level == map->chosen) return;
    audio_cue(ui->audio, CUE_MOVE);
    if (page_of(map, level) != map->page) screens_wipe(ui, TRANSITION_FADE);
    map->chosen = level;
    show_page(map, ui);
}

/* Goes to that page's first unfinished level. */
static void turn_page(Map *map, Ui *ui, int step) {
    int index = map->page + step;
    if (step == 0 || index < 0 || index >= map->page_count) return;
    read_page(map, &ui->store, index);
    MapPage page = map->pages[index];
    int passed = 0;
    while (passed < page.stops && map->standings[page.first + passed].finished) passed++;
    choose(map, ui, page.first + passed % page.stops);
}

static void enter(Screen *screen, Ui *ui) {
    Map *map = (Map *)screen;
    Pack *pack = map->pack;
    bool campaign = pack == store_campaign(&ui->store);
    /* Any other may have been updated, or have its author at work on it. */
    if (!campaign) {
        pack_reopen(pack);
        map->page = NO_PAGE;
    }
    if (pack->count == 0) {
        toast_warning(&ui->toasts, "There are no levels in %s.", pack->folder);
        screen_pop(ui, TRANSITION_CUT);
        return;
    }
    lay_out_pages(map);
    free(map->standings);
    map->standings = mem_alloc((size_t)pack->count, sizeof *map->standings);
    free(map->locks);
    map->locks = mem_alloc((size_t)pack->count, sizeof *map->locks);
    if (!map->keeps_choice || map->chosen >= pack->count)
        map->chosen = library_current_level(&ui->store, pack);
    map->keeps_choice = false;
    map->edit_label = edit_label(ui, pack->levels[map->chosen].id.path);
    if (page_of(map, map->chosen) == map->page) read_page(map, &ui->store, map->page);
    show_page(map, ui);
    if (campaign)
        display_set_title(&ui->display, "Map");
    else
        display_set_state_title(&ui->display, "Map", pack->info.title);
    audio_music(ui->audio, "title");
}

static void play_chosen(Map *map, Ui *ui) {
    bool open = !map->locks[map->chosen];
    audio_cue(ui->audio, open ? CUE_CONFIRM : CUE_REFUSE);
    if (open)
        go_to_pack_level(ui, map->pack, map->chosen);
    else
        toast(&ui->toasts, "Not open yet. An option under Comfort opens every level");
}

static void handle_mouse(Map *map, Ui *ui, const Intention *intention) {
    int level = map_level_at(map, ui->canvas, intention->at);
    if (level >= 0) choose(map, ui, level);
    if (intention->kind != INTENTION_CLICK) return;
    if (level >= 0 || rect_contains(map_card(ui->canvas), intention->at))
        play_chosen(map, ui);
    else
        turn_page(map, ui, map_arrow_at(ui->canvas, intention->at));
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
        turn_page(map, ui, 1);
    } else if (intention_is(intention, ACTION_MENU_DOWN)) {
        turn_page(map, ui, -1);
    } else if (intention_is(intention, ACTION_CONFIRM)) {
        play_chosen(map, ui);
    } else if (intention_is(intention, ACTION_RESTART)) {
        audio_cue(ui->audio, CUE_CONFIRM);
        go_to_speedrun_menu(ui, map->pack);
    } else if (intention_is(intention, ACTION_LOOK) && !map->locks[map->chosen]) {
        const PackLevel *level = &map->pack->levels[map->chosen];
        map->keeps_choice = true;
        go_to_level_history(ui, &level->id, level->title, map->standings[map->chosen].medals);
    } else if (intention_is(intention, ACTION_EDIT) && !map->locks[map->chosen]) {
        map->keeps_choice = true;
        go_to_editor(ui, map->pack->levels[map->chosen].id.path);
    } else if (intention_is(intention, ACTION_BACK)) {
        audio_cue(ui->audio, CUE_BACK);
        screen_pop(ui, TRANSITION_DRIFT);
    }
}

static void close_map(Screen *screen, Ui *ui) {
    Map *map = (Map *)screen;
    free(map->standings);
    free(map->locks);
    free(map->pages);
    screen_free(screen, ui);
}

static const ScreenKind MAP = {.name = "map",
                               .enter = enter,
                               .handle = handle,
                               .animate = map_animate,
                               .draw = map_draw,
                               .close = close_map};

Screen *map_screen(Pack *pack) {
    Map *map = mem_alloc(1, sizeof *map);
    map->screen.kind = &MAP;
    map->pack = pack;
    map->page = NO_PAGE;
    return &map->screen;
}
