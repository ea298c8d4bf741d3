#include "store/install.h"

#include "base/path.h"
#include "store/pack_names.h"
#include "store/receipt.h"

#include <assert.h>
#include <errno.h>
#include <stdlib.h>

static bool exists(const char *path) { return os_is_link(path) || os_file_kind(path); }

/* The folder of an earlier version, whose receipt goes to `old`; or NULL. */
static char *find_earlier(const char *shelf, const Receipt *fresh, Receipt *old) {
    Strings names = {0};
    os_list_folder(shelf, &names);
    char *found = NULL;
    for (size_t i = 0; i < names.count && !found; i++) {
        char *folder = path_join(shelf, names.items[i]);
        *old = receipt_read(folder);
        if (receipts_match(old, fresh))
            found = string_copy(folder);
        else
            receipt_free(old);
        free(folder);
    }
    strings_free(&names);
    return found;
}

/* `wanted`, or else the first of WANTED-2, WANTED-3 and so on that is free. Takes the string. */
static char *free_path(char *wanted) {
    char *path = path_free_name(wanted, "");
    free(wanted);
    return path;
}

/* The first thing on the way to that file which is there, and is not a true folder; or NULL. */
static char *find_obstacle(const char *folder, const char *name) {
    for (const char *slash = strchr(name, '/'); slash; slash = strchr(slash + 1, '/')) {
        char *path = string_format("%s/%.*s", folder, (int)(slash - name), name);
        if (os_is_link(path) || (exists(path) && os_file_kind(path) != FILE_FOLDER)) return path;
        free(path);
    }
    return NULL;
}

static void remove_empty_folders(const char *folder, const char *name) {
    char *path = path_join(folder, name);
    for (char *slash = strrchr(path, '/'); slash > path + strlen(folder);
         slash = strrchr(path, '/')) {
        *slash = '\0';
        os_remove(path);
    }
    free(path);
}

/* Of the files that `fresh` lacks, those that are as they came. */
static int remove_outdated(const char *folder, const Receipt *old, const Receipt *fresh) {
    int error = 0;
    for (const ReceiptLine *line = old->lines; line < old->lines + old->count && !error; line++) {
        char *path = path_join(folder, line->name), *obstacle = find_obstacle(folder, line->name);
        if (!obstacle && !receipt_hash(fresh, line->name) &&
            receipt_hash_on_disk(path) == line->hash) {
            error = os_remove(path);
            remove_empty_folders(folder, line->name);
        }
        free(obstacle);
        free(path);
    }
    return error;
}

static int set_aside(Installation *result, const char *path) {
    char *other = free_path(string_format("%s.yours", path));
    int error = os_rename(path, other);
    free(other);
    result->set_aside += !error;
    return error;
}

/* The player's own version of a file stays in play until the pack's changes too. */
static int install_file(Installation *result, const BundledFile *file, uint64_t old,
                        uint64_t fresh) {
    assert(!pack_name_fault(file->name));
    char *path = path_join(result->folder, file->name), *parent = path_folder(path);
    char *obstacle = find_obstacle(result->folder, file->name);
    int error = obstacle ? set_aside(result, obstacle) : 0;
    uint64_t present = receipt_hash_on_disk(path);
    if (!error && present != fresh && (!present || old != fresh)) {
        if (present && present != old) error = set_aside(result, path);
        if (!error) error = os_make_folders(parent);
        if (!error) error = os_write_file(path, file->text, strlen(file->text));
    }
    free(obstacle);
    free(parent);
    free(path);
    return error;
}

static int write_receipt(const char *folder, const Receipt *receipt) {
    char *path = path_join(folder, RECEIPT_NAME);
    Text text = {0};
    receipt_format(receipt, &text);
    int error = os_make_folders(folder);
    if (!error) error = os_write_file(path, text.chars, text.length);
    text_free(&text);
    free(path);
    return error;
}

static int remove_pack(const char *folder, const Receipt *receipt) {
    char *path = path_join(folder, RECEIPT_NAME);
    int error = remove_outdated(folder, receipt, &(Receipt){0});
    if (!error) error = os_remove(path);
    os_remove(folder); /* unless the player's files are in it */
    free(path);
    return error;
}

static bool same_files(const Receipt *old, const Receipt *fresh) {
    bool same = old->count == fresh->count;
    for (size_t i = 0; same && i < fresh->count; i++)
        same = receipt_hash(old, fresh->lines[i].name) == fresh->lines[i].hash;
    return same;
}

/* A new pack's receipt is written first and an update's last, so that opening the pack again
 * completes whatever a crash has left. */
static int install_files(Installation *result, const Bundle *bundle, const Receipt *old,
                         const Receipt *fresh) {
    int error = result->kind == INSTALL_NEW ? write_receipt(result->folder, fresh)
                                            : remove_outdated(result->folder, old, fresh);
    for (size_t i = 0; i < bundle->count && !error; i++) {
        const BundledFile *file = &bundle->files[i];
        error = install_file(result, file, receipt_hash(old, file->name), fresh->lines[i].hash);
    }
    if (!error && result->kind == INSTALL_UPDATE) error = write_receipt(result->folder, fresh);
    if (error && result->kind == INSTALL_NEW) remove_pack(result->folder, fresh);
    return error;
}

int pack_install(Saves *saves, const Bundle *bundle, Installation *result) {
    char *shelf = saves_path(saves, INSTALLED_PACKS);
    if (!shelf) return EACCES;
    saves_lock(saves);
    Receipt old = {0}, fresh = receipt_of(bundle);
    *result = (Installation){.folder = find_earlier(shelf, &fresh, &old)};
    if (result->folder) {
        result->kind = same_files(&old, &fresh) ? INSTALL_SAME : INSTALL_UPDATE;
    } else {
        char *name = pack_folder_name(fresh.title);
        result->folder = free_path(path_join(shelf, name));
        free(name);
    }
    int error = install_files(result, bundle, &old, &fresh);
    saves_unlock(saves);
    if (error) {
        free(result->folder);
        *result = (Installation){0};
    }
    receipt_free(&old);
    receipt_free(&fresh);
    free(shelf);
    return error;
}

bool pack_is_installed(const char *folder) {
    Receipt receipt = receipt_read(folder);
    bool installed = receipt.title;
    receipt_free(&receipt);
    return installed;
}

int pack_uninstall(Saves *saves, const char *folder) {
    saves_lock(saves);
    Receipt receipt = receipt_read(folder);
    int error = receipt.title ? remove_pack(folder, &receipt) : ENOENT;
    saves_unlock(saves);
    receipt_free(&receipt);
    return error;
}
