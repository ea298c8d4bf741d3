#include "store/store.h"

#include "base/path.h"

#include <stdlib.h>

void store_open(Store *store, const char *data_dir, const char *campaign_folder) {
    *store = (Store){.campaign_folder =
                         campaign_folder ? string_copy(campaign_folder) : path_resource("levels")};
    saves_open(&store->saves, data_dir);
}

void store_close(Store *store) {
    pack_free(&store->campaign);
    pack_free(&store->own_levels);
    for (size_t i = 0; i < store->pack_count; i++) {
        pack_free(store->packs[i]);
        free(store->packs[i]);
    }
    free(store->packs);
    for (int i = 0; i < store->former_count; i++) pack_free(&store->formers[i]);
    free(store->formers);
    progress_free(&store->progress);
    bookmarks_free(&store->bookmarks);
    namesakes_free(&store->namesakes);
    saves_close(&store->saves);
    free(store->campaign_folder);
}

void store_load(Store *store, ControlExists *control_exists) {
    store->control_exists = control_exists;
    settings_load(&store->settings, &store->saves, control_exists);
    store->saved_settings = store->settings;
    progress_load(&store->progress, &store->saves);
    bookmarks_load(&store->bookmarks, &store->saves);
}

void store_save_settings(Store *store) {
    if (settings_save(&store->settings, &store->saved_settings, &store->saves,
                      store->control_exists))
        store->saved_settings = store->settings;
}

Pack *store_campaign(Store *store) {
    if (!store->campaign.folder) store->campaign = pack_open(store->campaign_folder, "");
    return &store->campaign;
}

Pack *store_list_own_levels(Store *store) {
    pack_free(&store->own_levels);
    char *folder = saves_path(&store->saves, OWN_LEVELS);
    if (folder) store->own_levels = pack_open(folder, "user/");
    free(folder);
    return &store->own_levels;
}

Pack *store_own_levels(Store *store) {
    return store->own_levels.folder ? &store->own_levels : store_list_own_levels(store);
}

static LevelId identify_by_hash(Pack *pack, const Level *level) {
    for (int i = 0; i < pack->count; i++) {
        const LevelId *id = &pack_level(pack, i)->id;
        if (id->hash == level->hash) return level_id_new(id->path, id->name, id->hash);
    }
    return level_id_new(NULL, NULL, level->hash);
}

Pack *store_pack_of(Store *store, const char *path, int *index) {
    *index = store->in_play ? pack_find_file(store->in_play, path) : NOT_IN_PACK;
    if (*index != NOT_IN_PACK) return store->in_play;
    *index = pack_find_file(store_campaign(store), path);
    return *index == NOT_IN_PACK ? NULL : &store->campaign;
}

LevelId store_identify(Store *store, const char *path, const Level *level) {
    if (!path) return identify_by_hash(store_campaign(store), level);
    int index = NOT_IN_PACK;
    Pack *pack = store_pack_of(store, path, &index);
    if (!pack) {
        pack = store_own_levels(store);
        index = pack_find_file(pack, path);
    }
    if (index == NOT_IN_PACK) return level_id_new(path, NULL, level->hash);
    pack_describe(pack, index, level);
    return level_id_new(path, pack->levels[index].id.name, level->hash);
}
