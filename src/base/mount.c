#include "base/mount.h"

#include "base/mem.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

typedef struct Mount {
    char *path;
    Bundle bundle;
    struct Mount *next;
} Mount;

static Mount *mounts;

BundledFile *bundle_add(Bundle *bundle, char *name, char *text) {
    bundle->files =
        mem_reserve(bundle->files, &bundle->capacity, bundle->count + 1, sizeof *bundle->files);
    BundledFile *file = &bundle->files[bundle->count++];
    *file = (BundledFile){0};
    file->name = name;
    file->text = text;
    return file;
}

const BundledFile *bundle_find(const Bundle *bundle, const char *name) {
    for (size_t i = 0; i < bundle->count; i++)
        if (strcmp(bundle->files[i].name, name) == 0) return &bundle->files[i];
    return NULL;
}

void bundle_free(Bundle *bundle) {
    for (size_t i = 0; i < bundle->count; i++) {
        free(bundle->files[i].name);
        free(bundle->files[i].text);
        free(bundle->files[i].heading);
    }
    free(bundle->files);
    *bundle = (Bundle){0};
}

void mount_add(const char *path, Bundle *bundle) {
    mount_remove(path);
    Mount *mount = mem_alloc(1, sizeof *mount);
    *mount = (Mount){string_copy(path), *bundle, mounts};
    *bundle = (Bundle){0};
    mounts = mount;
}

void mount_remove(const char *path) {
    Mount **link = &mounts;
    while (*link && strcmp((*link)->path, path) != 0) link = &(*link)->next;
    Mount *mount = *link;
    if (!mount) return;
    *link = mount->next;
    bundle_free(&mount->bundle);
    free(mount->path);
    free(mount);
}

/* What follows `folder` in `path`, which is "" for the folder itself; NULL where it is outside. */
static const char *within(const char *folder, const char *path) {
    size_t length = strlen(folder);
    if (strncmp(path, folder, length) != 0) return NULL;
    if (length == 0 || path[length] == '\0') return path + length;
    return path[length] == '/' ? path + length + 1 : NULL;
}

static const Mount *find_mount(const char *path, const char **name) {
    for (const Mount *mount = mounts; mount; mount = mount->next) {
        *name = within(mount->path, path);
        if (*name) return mount;
    }
    return NULL;
}

static const BundledFile *find_file(const char *path) {
    const char *name = NULL;
    const Mount *mount = find_mount(path, &name);
    return mount ? bundle_find(&mount->bundle, name) : NULL;
}

bool mount_covers(const char *path) {
    const char *name = NULL;
    return find_mount(path, &name);
}

FileKind mount_file_kind(const char *path) {
    const char *name = NULL;
    const Mount *mount = find_mount(path, &name);
    for (size_t i = 0; mount && i < mount->bundle.count; i++) {
        const char *rest = within(name, mount->bundle.files[i].name);
        if (rest) return *rest ? FILE_FOLDER : FILE_PLAIN;
    }
    return FILE_MISSING;
}

int mount_read_file(const char *path, size_t limit, Text *contents) {
    const BundledFile *file = find_file(path);
    if (!file) return mount_file_kind(path) == FILE_FOLDER ? EISDIR : ENOENT;
    if (strlen(file->text) > limit) return EFBIG;
    text_add(contents, file->text);
    return 0;
}

int mount_read_folder(const char *path, Strings *names) {
    const char *name = NULL;
    const Mount *mount = find_mount(path, &name);
    size_t first = names->count;
    for (size_t i = 0; mount && i < mount->bundle.count; i++) {
        const char *rest = within(name, mount->bundle.files[i].name);
        if (!rest || !*rest) continue;
        bool known = false, folder = strchr(rest, '/');
        for (size_t j = first; folder && !known && j < names->count; j++)
            known = within(names->items[j], rest);
        if (!known) strings_push(names, string_format("%.*s", (int)strcspn(rest, "/"), rest));
    }
    return names->count > first ? 0 : ENOENT;
}

int mount_lines_above(const char *path) {
    const BundledFile *file = find_file(path);
    return file ? file->line : 0;
}

int mount_locate(Place *place) {
    const char *name = NULL;
    const Mount *mount = find_mount(place->path, &name);
    const BundledFile *file = mount ? bundle_find(&mount->bundle, name) : NULL;
    if (!file || !file->heading) return 0;
    if (place->line <= file->line) {
        const char *heading = file->heading;
        *place = (Place){mount->path, file->line, heading, heading, (int)strlen(heading)};
    }
    place->path = mount->path;
    return file->indent;
}
