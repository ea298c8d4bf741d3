#include "store/library.h"

#include "base/mem.h"
#include "base/mount.h"
#include "base/path.h"
#include "store/install.h"
#include "store/standing.h"

#include <stdlib.h>

/* What follows `shelf` in the real path `real`: "" or "/hills". NULL where it is outside. */
static const char *path_within(const char *shelf, const char *real) {
    char *top = shelf ? os_real_path(shelf) : NULL;
    size_t length = top ? strlen(top) : 0;
    bool inside = top && strncmp(real, top, length) == 0 && (!real[length] || real[length] == '/');
    free(top);
    return inside ? real + length : NULL;
}

/* Also gives what its levels' names start with, for the caller to free(). */
static PackHome locate(const Store *store, const char *folder, char **prefix) {
    static const char *const WORDS[] = {"", "pack", "user", "folder"};
    char *shelves[] = {string_copy(store->campaign_folder),
                       saves_path(&store->saves, INSTALLED_PACKS),
                       saves_path(&store->saves, OWN_LEVELS)};
    char *real = os_real_path(folder);
    if (!real) real = string_copy(folder);
    PackHome home = HOME_CAMPAIGN;
    const char *rest = NULL;
    for (; home < HOME_ELSEWHERE; home++) {
        /* The path as it is given counts too, for a folder on a shelf that is a link. */
        size_t length = shelves[home] ? strlen(shelves[home]) : 0;
        bool plainly = length && strncmp(folder, shelves[home], length) == 0 &&
                       folder[length] == '/' && path_name(folder) == folder + length + 1 &&
                       folder[length + 1] && folder[length + 1] != '.';
        rest = plainly ? folder + length : path_within(shelves[home], real);
        if (rest) break;
    }
    char *name =
        string_format("%s%s%s/", WORDS[home], rest || *real == '/' ? "" : "/", rest ? rest : real);
    *prefix = string_visible(name + (home == HOME_CAMPAIGN));
    free(name);
    free(real);
    for (int i = 0; i < COUNT_OF(shelves); i++) free(shelves[i]);
    return home;
}

PackHome library_home(const Store *store, const char *folder) {
    char *prefix = NULL;
    PackHome home = locate(store, folder, &prefix);
    free(prefix);
    return home;
}

bool library_may_edit(const Store *store, const char *path) {
    char *file = os_real_path(path), *folder = path_folder(file ? file : path);
    char *real = os_real_path(folder), *assets = path_resource("assets");
    bool may = !mount_covers(path) && library_home(store, real ? real : folder) >= HOME_OWN &&
               !(real && path_within(assets, real));
    free(assets);
    free(real);
    free(folder);
    free(file);
    return may;
}

Pack *library_pack(Store *store, const char *folder) {
    char *prefix = NULL;
    locate(store, folder, &prefix);
    Pack *pack = *prefix ? NULL : store_campaign(store);
    for (size_t i = 0; i < store->pack_count && !pack; i++)
        if (strcmp(store->packs[i]->prefix, prefix) == 0) pack = store->packs[i];
    if (!pack) {
        store->packs =
            mem_reserve(store->packs, &store->pack_capacity, store->pack_count + 1, sizeof(Pack *));
        pack = store->packs[store->pack_count++] = mem_alloc(1, sizeof *pack);
        *pack = pack_open(folder, prefix);
    }
    free(prefix);
    return pack;
}

static void list_shelf(const Store *store, const char *name, Strings *folders) {
    char *shelf = saves_path(&store->saves, name);
    Strings names = {0};
    if (shelf) os_list_folder(shelf, &names);
    for (size_t i = 0; i < names.count; i++) {
        char *path = path_join(shelf, names.items[i]);
        if (os_file_kind(path) == FILE_FOLDER && !path_same_file(path, shelf))
            strings_push(folders, string_copy(path));
        free(path);
    }
    strings_free(&names);
    free(shelf);
}

/* NULL where there is none. */
static char *last_folder(const Store *store) {
    const char *last = store->bookmarks.last_pack;
    return last ? saves_path(&store->saves, last) : NULL;
}

void library_list(const Store *store, Strings *folders) {
    list_shelf(store, INSTALLED_PACKS, folders);
    list_shelf(store, "levels", folders);
    char *last = last_folder(store);
    if (last && library_home(store, last) == HOME_ELSEWHERE)
        strings_push(folders, string_copy(last));
    free(last);
}

Pack *library_last_pack(Store *store) {
    char *folder = last_folder(store);
    Pack *pack = folder ? library_pack(store, folder) : NULL;
    free(folder);
    if (pack) pack_reopen(pack);
    return pack && pack->count > 0 ? pack : store_campaign(store);
}

/* From the user's folder where it is in that, so that the two can be moved together. */
static char *lasting_path(const Store *store, const Pack *pack) {
    const char *data = store->saves.folder ? store->saves.folder : "";
    size_t length = strlen(data);
    if (length && strncmp(pack->folder, data, length) == 0 && pack->folder[length] == '/')
        return string_copy(pack->folder + length + strspn(pack->folder + length, "/"));
    return os_real_path(pack->folder);
}

void library_set_current(Store *store, Pack *pack, int index) {
    store->in_play = pack;
    bool campaign = pack == &store->campaign;
    if (campaign)
        progress_set_current(&store->progress, &store->saves, &pack->levels[index].id);
    else
        bookmarks_set(&store->bookmarks, &store->saves, pack, index);
    char *folder = campaign ? NULL : lasting_path(store, pack);
    bookmarks_set_last_pack(&store->bookmarks, &store->saves, folder);
    free(folder);
}

int library_current_level(const Store *store, const Pack *pack) {
    int index = pack == &store->campaign ? pack_find_name(pack, store->progress.current)
                                         : bookmarks_find(&store->bookmarks, pack);
    return index == NOT_IN_PACK ? 0 : index;
}

static bool is_to_do(Store *store, Pack *pack, int index) {
    return !progress_of(&store->progress, &pack->levels[index].id).finished &&
           !pack_level(pack, index)->broken && !standing_lock(store, pack, index);
}

int library_next_level(Store *store, Pack *pack) {
    int current = library_current_level(store, pack);
    if (is_to_do(store, pack, current)) return current;
    /* A side level may have been played from any place on its world's road. */
    const PackLevel *level = pack_level(pack, current);
    int first = level->unlock ? pack->worlds[level->world].first : current;
    for (int i = pack_next(pack, first); i != NOT_IN_PACK; i = pack_next(pack, i + 1))
        if (is_to_do(store, pack, i)) return i;
    return current;
}
