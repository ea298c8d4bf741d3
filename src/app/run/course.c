#include "app/run/course.h"

#include "app/catalogue.h"
#include "base/hash.h"
#include "base/mem.h"
#include "base/os.h"
#include "base/path.h"
#include "level/read.h"

#include <stdlib.h>
#include <string.h>

static void name_course(Course *course, const char *folder) {
    char *campaign = path_resource("levels"), *real = os_real_path(folder);
    bool is_campaign = path_same_file(folder, campaign);
    course->name = string_copy(is_campaign ? "campaign" : path_name(real ? real : folder));
    course->title = is_campaign ? string_copy("Campaign") : catalogue_folder_title(course->name);
    free(real);
    free(campaign);
}

static bool find_levels(const char *folder, Strings *paths, Diagnostics *diagnostics) {
    int error = path_find_files(folder, ".level", paths);
    if (error) {
        diagnostics_file_error(diagnostics, folder, "cannot open this folder: %s", strerror(error));
        diagnostics->unreadable = true;
    } else if (paths->count == 0) {
        diagnostics_file_error(diagnostics, folder, "there is no .level file in this folder");
    }
    return !error && paths->count > 0;
}

bool course_load(Course *course, const char *folder, bool all_presents, Diagnostics *diagnostics) {
    *course = (Course){.all_presents = all_presents};
    bool good = find_levels(folder, &course->paths, diagnostics);
    course->levels = mem_alloc(course->paths.count, sizeof(Level *));
    Hash hash = {0};
    for (size_t i = 0; i < course->paths.count; i++) {
        Level *level = level_read_quietly(course->paths.items[i], diagnostics);
        if (level) {
            course->levels[course->count++] = level;
            hash_int(&hash, (int64_t)level->hash);
        } else {
            good = false;
        }
    }
    course->hash = hash.value;
    if (good)
        name_course(course, folder);
    else
        course_free(course);
    return good;
}

void course_free(Course *course) {
    for (int i = 0; i < course->count; i++) level_free(course->levels[i]);
    free(course->levels);
    strings_free(&course->paths);
    free(course->name);
    free(course->title);
    *course = (Course){0};
}
