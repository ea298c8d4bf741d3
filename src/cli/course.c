#include "cli/course.h"

#include "base/path.h"

#include <stdlib.h>

int call_load_course(const Call *call, Course *course) {
    char *folder = call->operand_count ? string_copy(call->operands[0]) : path_resource("levels");
    Diagnostics diagnostics = {0};
    course_load(course, folder, call_option(call, "presents") != NULL, &diagnostics);
    free(folder);
    return cli_report(&diagnostics);
}
