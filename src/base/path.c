#include "base/path.h"

#include "base/mem.h"
#include "base/os.h"
#include "base/span.h"

#include <stdlib.h>
#include <string.h>

char *path_join(const char *folder, const char *name) {
    if (*folder == '\0' || os_is_absolute(name)) return string_copy(name);
    return string_format("%s%s%s", folder, *path_name(folder) ? "/" : "", name);
}

const char *path_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !os_is_separator(name[-1])) name--;
    return name;
}

char *path_folder(const char *path) {
    int length = (int)(path_name(path) - path);
    if (length == 0) return string_copy(".");
    return string_format("%.*s", length > 1 ? length - 1 : 1, path);
}

char *path_beside(const char *file, const char *name) {
    if (os_is_absolute(name)) return string_copy(name);
    return string_format("%.*s%s", (int)(path_name(file) - file), file, name);
}

static bool ends_in(Span name, const char *ending) {
    int length = (int)strlen(ending);
    return name.length >= length && span_is(span_after(name, name.length - length), ending);
}

/* Without the ".txt" that Notepad adds to the name of one of the game's files. */
static Span meant_name(const char *path) {
    static const char *const KINDS[] = {".level.txt", ".replay.txt", ".run.txt", ".snowpack.txt"};
    Span name = span_of(path);
    for (int i = 0; i < COUNT_OF(KINDS); i++)
        if (ends_in(name, KINDS[i])) return span_first(name, name.length - (int)strlen(".txt"));
    return name;
}

char *path_as_meant(const char *path) {
    return string_format("%.*s", meant_name(path).length, path);
}

char *path_with_extension(const char *path, const char *extension) {
    char *stem = path_as_meant(path), *dot = strrchr(stem, '.');
    if (dot && dot > path_name(stem)) *dot = '\0';
    char *result = string_format("%s%s", stem, extension);
    free(stem);
    return result;
}

char *path_stem(const char *path) { return path_with_extension(path_name(path), ""); }

bool path_has_extension(const char *path, const char *extension) {
    return ends_in(meant_name(path), extension);
}

/* Both are absolute, and `folder` ends in a separator. */
static char *way_between(const char *folder, const char *file) {
    size_t shared = 0;
    for (size_t i = 0; folder[i] && folder[i] == file[i]; i++)
        if (os_is_separator(folder[i])) shared = i + 1;
    Text way = {0};
    for (size_t i = shared; shared > 0 && folder[i]; i++)
        if (os_is_separator(folder[i])) text_add(&way, "../");
    text_add(&way, file + shared);
    return text_take(&way);
}

char *path_relative(const char *folder, const char *file) {
    char *real_folder = os_real_path(folder), *real_file = os_real_path(file);
    char *way = NULL;
    if (real_folder && real_file) {
        char *inside = path_join(real_folder, "");
        way = way_between(inside, real_file);
        free(inside);
    } else {
        way = string_copy(real_file ? real_file : file);
    }
    free(real_folder);
    free(real_file);
    return way;
}

char *path_free_name(const char *stem, const char *extension) {
    char *path = string_format("%s%s", stem, extension);
    for (int number = 2; os_file_kind(path) != FILE_MISSING || os_is_link(path); number++) {
        free(path);
        path = string_format("%s-%d%s", stem, number, extension);
    }
    return path;
}

bool path_same_file(const char *first, const char *second) {
    FileId a, b;
    return os_file_id(first, &a) && os_file_id(second, &b) && file_id_equal(a, b);
}

/* Compares the numbers at both cursors, and moves past them. */
static int compare_numbers(const char **a, const char **b) {
    *a += strspn(*a, "0");
    *b += strspn(*b, "0");
    size_t a_digits = strspn(*a, "0123456789"), b_digits = strspn(*b, "0123456789");
    int order = a_digits == b_digits ? strncmp(*a, *b, a_digits) : a_digits < b_digits ? -1 : 1;
    *a += a_digits;
    *b += b_digits;
    return order;
}

int path_compare(const char *first, const char *second) {
    const char *a = first, *b = second;
    while (*a || *b) {
        int order = char_is_digit(*a) && char_is_digit(*b)
                        ? compare_numbers(&a, &b)
                        : (unsigned char)*a++ - (unsigned char)*b++;
        if (order != 0) return order;
    }
    return strcmp(first, second);
}

typedef struct Search {
    const char *extension;
    Strings *paths;
    FileId *entered; /* the folders so far, since links may lead to one again */
    size_t entered_count, entered_capacity;
} Search;

/* False for a folder that was entered before. */
static bool enter(Search *search, const char *folder) {
    FileId id;
    if (!os_file_id(folder, &id)) return true; /* listing it will say what is wrong */
    for (size_t i = 0; i < search->entered_count; i++)
        if (file_id_equal(search->entered[i], id)) return false;
    search->entered = mem_reserve(search->entered, &search->entered_capacity,
                                  search->entered_count + 1, sizeof id);
    search->entered[search->entered_count++] = id;
    return true;
}

/* As a.level.txt is, beside a.level. */
static bool is_spare_copy(const char *path) {
    char *meant = path_as_meant(path);
    bool spare = strcmp(meant, path) != 0 && os_file_kind(meant) != FILE_MISSING;
    free(meant);
    return spare;
}

static int find_files(Search *search, const char *folder) {
    if (!enter(search, folder)) return 0;
    Strings names = {0};
    int first_error = os_list_folder(folder, &names);
    for (size_t i = 0; i < names.count; i++) {
        char *path = path_join(folder, names.items[i]);
        FileKind kind = os_file_kind(path);
        if (kind == FILE_FOLDER) {
            int error = find_files(search, path);
            if (!first_error) first_error = error;
        } else if (kind != FILE_SPECIAL && path_has_extension(path, search->extension) &&
                   !is_spare_copy(path)) {
            strings_push(search->paths, string_copy(path));
        }
        free(path);
    }
    strings_free(&names);
    return first_error;
}

int path_find_files(const char *folder, const char *extension, Strings *paths) {
    Search search = {.extension = extension, .paths = paths};
    int error = find_files(&search, folder);
    free(search.entered);
    return error;
}

char *path_resource(const char *name) {
    char *executable = os_executable_path();
    if (!executable) return string_copy(name);
    char *home = path_folder(executable), *assets = path_join(home, "assets");
    char *prefix = path_folder(home);
    char *path = os_file_kind(assets) == FILE_FOLDER
                     ? path_join(home, name)
                     : string_format("%s/share/snowstack/%s", prefix, name);
    free(prefix);
    free(assets);
    free(home);
    free(executable);
    return path;
}
