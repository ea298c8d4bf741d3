#include "app/catalogue.h"

#include "base/mem.h"
#include "base/os.h"
#include "base/path.h"
#include "level/read.h"

#include <stdlib.h>
#include <string.h>

static const char EXTENSION[] = ".level";

/* `group`, then the file's path within `folder`, without its extension. */
static char *id_of(const char *group, const char *folder, const char *path) {
    const char *within = path + strlen(folder);
    while (*within == '/') within++;
    Text id = {0};
    text_add_format(&id, "%s/", group);
    text_add_visible(&id, within, strlen(within) - strlen(EXTENSION));
    return text_take(&id);
}

static CatalogueLevel describe(const char *path, char *id, int world) {
    Diagnostics diagnostics = {0};
    Level *level = level_read_file(path, &diagnostics);
    diagnostics_free(&diagnostics);
    CatalogueLevel entry = {.path = string_copy(path), .world = world, .broken = !level};
    entry.id = id;
    entry.title = level ? string_copy(level->title) : string_visible(path_name(path));
    entry.author = string_copy(level ? level->author : "");
    entry.theme = string_copy(level ? level->theme : "morning");
    if (level) {
        entry.par_ticks = level->par_ticks;
        entry.presents = level_count(level, THING_PRESENT);
        entry.hash = level->hash;
        level_free(level);
    }
    return entry;
}

/* Adds a folder's levels to a list, and returns how many there were. */
static int add_folder(CatalogueLevel **levels, int *count, const char *folder, const char *group,
                      int world) {
    Strings paths = {0};
    path_find_files(folder, EXTENSION, &paths);
    int added = (int)paths.count;
    size_t capacity = (size_t)*count;
    if (added) *levels = mem_reserve(*levels, &capacity, capacity + paths.count, sizeof **levels);
    for (int i = 0; i < added; i++)
        (*levels)[(*count)++] =
            describe(paths.items[i], id_of(group, folder, paths.items[i]), world);
    strings_free(&paths);
    return added;
}

static void free_levels(CatalogueLevel *levels, int count) {
    for (int i = 0; i < count; i++) {
        free(levels[i].path);
        free(levels[i].id);
        free(levels[i].title);
        free(levels[i].author);
        free(levels[i].theme);
    }
    free(levels);
}

char *catalogue_folder_title(const char *name) {
    const char *words = name + strspn(name, "0123456789-");
    char *title = string_visible(*words ? words : name);
    for (char *letter = title; *letter; letter++) {
        bool first = letter == title || letter[-1] == ' ';
        if (*letter == '-') *letter = ' ';
        if (first && *letter >= 'a' && *letter <= 'z') *letter = (char)(*letter - 'a' + 'A');
    }
    return title;
}

static void add_world(Catalogue *catalogue, const char *name) {
    CatalogueWorld world = {.path = path_join(catalogue->campaign_folder, name),
                            .first = catalogue->level_count};
    if (os_file_kind(world.path) == FILE_FOLDER)
        world.count = add_folder(&catalogue->levels, &catalogue->level_count, world.path, name,
                                 catalogue->world_count);
    if (world.count == 0) {
        free(world.path);
        return;
    }
    world.title = catalogue_folder_title(name);
    catalogue->worlds[catalogue->world_count++] = world;
}

void catalogue_load(Catalogue *catalogue, const char *campaign_folder, const char *user_folder) {
    *catalogue = (Catalogue){.campaign_folder = string_copy(campaign_folder),
                             .user_folder = user_folder ? string_copy(user_folder) : NULL};
    Strings names = {0};
    os_list_folder(campaign_folder, &names);
    catalogue->worlds = mem_alloc(names.count, sizeof *catalogue->worlds);
    for (size_t i = 0; i < names.count; i++) add_world(catalogue, names.items[i]);
    strings_free(&names);
    catalogue_refresh_user(catalogue);
}

void catalogue_refresh_user(Catalogue *catalogue) {
    free_levels(catalogue->user_levels, catalogue->user_count);
    catalogue->user_levels = NULL;
    catalogue->user_count = 0;
    if (catalogue->user_folder)
        add_folder(&catalogue->user_levels, &catalogue->user_count, catalogue->user_folder, "user",
                   NO_WORLD);
}

void catalogue_free(Catalogue *catalogue) {
    free_levels(catalogue->levels, catalogue->level_count);
    free_levels(catalogue->user_levels, catalogue->user_count);
    for (int i = 0; i < catalogue->world_count; i++) {
        free(catalogue->worlds[i].path);
        free(catalogue->worlds[i].title);
    }
    free(catalogue->worlds);
    free(catalogue->campaign_folder);
    free(catalogue->user_folder);
    *catalogue = (Catalogue){0};
}

static const CatalogueLevel *find_file(const CatalogueLevel *levels, int count, const char *path) {
    for (int i = 0; i < count; i++)
        if (path_same_file(levels[i].path, path)) return &levels[i];
    return NULL;
}

const CatalogueLevel *catalogue_find(const Catalogue *catalogue, const char *path) {
    const CatalogueLevel *level = find_file(catalogue->levels, catalogue->level_count, path);
    return level ? level : find_file(catalogue->user_levels, catalogue->user_count, path);
}

const CatalogueLevel *catalogue_next(const Catalogue *catalogue, const CatalogueLevel *level) {
    bool last = level->world == NO_WORLD || level == &catalogue->levels[catalogue->level_count - 1];
    return last ? NULL : level + 1;
}
