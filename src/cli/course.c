#include "cli/course.h"

#include "base/path.h"

#include <stdlib.h>

int call_open_pack(const Call *call, Pack *pack) {
    char *folder = call->operand_count ? string_copy(call->operands[0]) : path_resource("levels");
    int status = cli_open_pack(folder);
    if (status == STATUS_YES) *pack = pack_open(folder, "");
    free(folder);
    return status;
}

int call_open_course(const Call *call, Pack *pack) {
    int status = call_open_pack(call, pack);
    if (status == STATUS_YES && !call_option(call, "all")) pack_keep_road(pack);
    return status;
}
