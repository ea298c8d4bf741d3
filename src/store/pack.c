#include "store/pack.h"

#include "base/hash.h"
#include "base/mem.h"
#include "base/os.h"
#include "base/path.h"
#include "level/read.h"
#include "store/snowpack.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static const char EXTENSION[] = ".level";

/* What pack_read_some() takes on, in cells. Any file costs as much as a small map. */
enum { CELLS_AT_A_TIME = 80000, CELLS_FOR_A_FILE = 2000 };

/* "1-first-snow" gives "First Snow". */
static char *title_of(const char *name) {
    const char *words = name + strspn(name, "0123456789-");
    if (*words == '.' && char_is_digit(words[1])) words = name; /* a version, such as 1.0 */
    char *title = string_visible(*words ? words : name);
    for (char *letter = title; *letter; letter++) {
        bool first = letter == title || letter[-1] == ' ';
        if (*letter == '-') *letter = ' ';
        if (first && *letter >= 'a' && *letter <= 'z') *letter = (char)(*letter - 'a' + 'A');
    }
    return title;
}

static char *name_of(const char *folder) {
    char *campaign = path_resource("levels"), *real = os_real_path(folder);
    char *name = string_copy(path_same_file(folder, campaign) ? "campaign"
                                                              : path_name(real ? real : folder));
    free(real);
    free(campaign);
    return name;
}

/* The world of the next level, whose path within the pack is `within`. */
static PackWorld *world_for(Pack *pack, const char *within) {
    const char *slash = strchr(within, '/');
    char *name = string_format("%.*s", slash ? (int)(slash - within) : 0, within);
    char *path = slash ? path_join(pack->folder, name) : string_copy(pack->folder);
    if (pack->world_count > 0 && strcmp(pack->worlds[pack->world_count - 1].path, path) == 0)
        free(path);
    else
        pack->worlds[pack->world_count++] = (PackWorld){
            path, slash ? title_of(name) : string_copy(pack->info.title), pack->count, 0};
    free(name);
    return &pack->worlds[pack->world_count - 1];
}

const char *pack_path_within(const Pack *pack, const char *path) {
    const char *within = path + strlen(pack->folder);
    while (os_is_separator(*within)) within++;
    return within;
}

static void add_level(Pack *pack, const char *path) {
    const char *within = pack_path_within(pack, path);
    world_for(pack, within)->count++;
    Text name = {0};
    char *stem = path_with_extension(within, "");
    text_add(&name, pack->prefix);
    text_add_visible(&name, stem, strlen(stem));
    free(stem);
    pack->levels[pack->count++] =
        (PackLevel){.id = level_id_new(path, name.chars, 0), .world = pack->world_count - 1};
    text_free(&name);
}

static void read_info(Pack *pack) {
    Diagnostics ignored = {0};
    pack->info = pack_info_read(pack->folder, &ignored);
    diagnostics_free(&ignored);
    if (*pack->info.title) return;
    char *name = path_has_extension(pack->name, SNOWPACK_EXTENSION) ? path_stem(pack->name)
                                                                    : string_copy(pack->name);
    free(pack->info.title);
    pack->info.title = title_of(name);
    free(name);
}

static int find_ending(const Pack *pack) {
    const char *given = pack->info.ending;
    size_t length = strlen(given) - (path_has_extension(given, EXTENSION) ? strlen(EXTENSION) : 0);
    char *name = string_format("%s%.*s", pack->prefix, (int)length, given);
    int index = pack_find_name(pack, name);
    free(name);
    return index;
}

Pack pack_open(const char *folder, const char *prefix) {
    Pack pack = {
        .folder = string_copy(folder), .name = name_of(folder), .prefix = string_copy(prefix)};
    read_info(&pack);
    Strings paths = {0};
    pack.error = path_find_files(folder, EXTENSION, &paths);
    pack.levels = mem_alloc(paths.count, sizeof *pack.levels);
    pack.worlds = mem_alloc(paths.count, sizeof *pack.worlds);
    for (size_t i = 0; i < paths.count; i++) add_level(&pack, paths.items[i]);
    strings_free(&paths);
    pack.ending = find_ending(&pack);
    return pack;
}

static void forget_description(PackLevel *level) {
    free(level->title);
    free(level->author);
    free(level->theme);
}

void pack_free(Pack *pack) {
    for (int i = 0; i < pack->count; i++) {
        level_id_free(&pack->levels[i].id);
        forget_description(&pack->levels[i]);
        if (pack->loaded) level_free(pack->loaded[i]);
    }
    for (int i = 0; i < pack->world_count; i++) {
        free(pack->worlds[i].path);
        free(pack->worlds[i].title);
    }
    free(pack->loaded);
    free(pack->levels);
    free(pack->worlds);
    free(pack->folder);
    free(pack->name);
    free(pack->prefix);
    pack_info_free(&pack->info);
    *pack = (Pack){0};
}

void pack_reopen(Pack *pack) {
    Pack fresh = pack_open(pack->folder, pack->prefix);
    pack_free(pack);
    *pack = fresh;
}

void pack_describe(Pack *pack, int index, const Level *level) {
    PackLevel *entry = &pack->levels[index];
    forget_description(entry);
    entry->broken = !level;
    entry->id.hash = level ? level->hash : 0;
    entry->title = level ? string_copy(level->title) : string_visible(path_name(entry->id.path));
    entry->author = string_copy(level ? level->author : "");
    entry->theme = string_copy(level ? level->theme : "morning");
    entry->landmark = level ? level_chief_landmark(level) : NULL;
    entry->par_ticks = level ? level->par_ticks : 0;
    entry->snowman = level ? level->snowman : 0;
    entry->unlock = level ? level->unlock : 0;
    entry->presents = level ? level_count(level, THING_PRESENT) : 0;
}

/* Returns what that cost, in cells. */
static int read_level(Pack *pack, int index) {
    Diagnostics ignored = {0};
    Level *level = level_read_quietly(pack->levels[index].id.path, &ignored);
    diagnostics_free(&ignored);
    pack_describe(pack, index, level);
    int cells = level ? level->width * level->height : 0;
    level_free(level);
    return CELLS_FOR_A_FILE + cells;
}

const PackLevel *pack_level(Pack *pack, int index) {
    assert(index >= 0 && index < pack->count);
    if (!pack->levels[index].title) read_level(pack, index);
    return &pack->levels[index];
}

bool pack_read_some(Pack *pack, int first, int count) {
    for (int i = first, cells = 0; i < first + count; i++) {
        if (pack->levels[i].title) continue;
        if (cells >= CELLS_AT_A_TIME) return false;
        cells += read_level(pack, i);
    }
    return true;
}

bool pack_load(Pack *pack, Diagnostics *diagnostics) {
    assert(!pack->loaded);
    if (pack->error) {
        diagnostics_file_error(diagnostics, pack->folder, "cannot open this folder: %s",
                               strerror(pack->error));
        diagnostics->unreadable = true;
    } else if (pack->count == 0) {
        diagnostics_file_error(diagnostics, pack->folder, "there is no .level file in this folder");
    }
    bool good = !pack->error && pack->count > 0;
    pack->loaded = mem_alloc((size_t)pack->count, sizeof(Level *));
    for (int i = 0; i < pack->count; i++) {
        pack->loaded[i] = level_read_quietly(pack->levels[i].id.path, diagnostics);
        pack_describe(pack, i, pack->loaded[i]);
        good = good && pack->loaded[i];
    }
    return good;
}

typedef bool Wanted(Pack *pack, int index);

static int keep_only(Pack *pack, Wanted *wanted) {
    assert(!pack->loaded);
    int first = 0;
    while (first < pack->count && !wanted(pack, first)) first++;
    if (first == pack->count) return 0;
    int kept = 0, ending = NOT_IN_PACK;
    for (int i = 0; i < pack->count; i++) {
        if (wanted(pack, i)) {
            if (i <= pack->ending) ending = kept;
            pack->levels[kept++] = pack->levels[i];
            continue;
        }
        int world = pack->levels[i].world;
        pack->worlds[world].count--;
        while (++world < pack->world_count) pack->worlds[world].first--;
        level_id_free(&pack->levels[i].id);
        forget_description(&pack->levels[i]);
    }
    int dropped = pack->count - kept;
    pack->count = kept;
    pack->ending = ending;
    return dropped;
}

static bool is_sound(Pack *pack, int index) { return !pack_level(pack, index)->broken; }

static bool is_on_road(Pack *pack, int index) {
    return !pack_is_past_ending(pack, index) && !pack_level(pack, index)->unlock;
}

int pack_drop_broken(Pack *pack) { return keep_only(pack, is_sound); }
int pack_keep_road(Pack *pack) { return keep_only(pack, is_on_road); }

int pack_next(Pack *pack, int first) {
    for (int i = first; i < pack->count; i++)
        if (is_sound(pack, i) && !pack->levels[i].unlock) return i;
    return NOT_IN_PACK;
}

uint64_t pack_hash(const Pack *pack) {
    Hash hash = {0};
    for (int i = 0; i < pack->count; i++) {
        assert(pack->levels[i].title);
        hash_int(&hash, (int64_t)pack->levels[i].id.hash);
    }
    return hash.value;
}

int pack_find_file(const Pack *pack, const char *path) {
    /* A path mostly comes from the pack itself, and then the disk need not be asked. */
    for (int i = 0; i < pack->count; i++)
        if (strcmp(pack->levels[i].id.path, path) == 0) return i;
    for (int i = 0; i < pack->count; i++)
        if (path_same_file(pack->levels[i].id.path, path)) return i;
    return NOT_IN_PACK;
}

int pack_find_name(const Pack *pack, const char *name) {
    for (int i = 0; name && i < pack->count; i++)
        if (strcmp(pack->levels[i].id.name, name) == 0) return i;
    return NOT_IN_PACK;
}
