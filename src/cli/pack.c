#include "cli/pack.h"

#include "base/path.h"

#include <stdlib.h>

Pack call_open_pack(const Call *call) {
    char *folder = call->operand_count ? string_copy(call->operands[0]) : path_resource("levels");
    Pack pack = pack_open(folder, "");
    free(folder);
    return pack;
}
