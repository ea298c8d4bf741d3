/* The part of files.h that differs by system. */
#include "support/files.h"

#include "base/os.h"
#include "base/path.h"

#include <errno.h>
#include <io.h>
#include <stdlib.h>
#include <windows.h>

#include <shellapi.h>

enum { BYTES_THAT_FIT = 8 };

char *folder_new(void) {
    static int serial;
    char *parent = os_temporary_folder();
    char *folder = string_format("%ssnowstack-%lu-%d", parent, GetCurrentProcessId(), serial++);
    free(parent);
    assert_int_equal(os_file_kind(folder), FILE_MISSING);
    assert_int_equal(os_make_folders(folder), 0);
    return folder;
}

void folder_remove(char *folder) {
    wchar_t paths[MAX_PATH + 1] = {0}; /* a list, which an empty path ends */
    MultiByteToWideChar(CP_UTF8, 0, folder, -1, paths, MAX_PATH);
    SHFILEOPSTRUCTW removal = {.wFunc = FO_DELETE, .pFrom = paths, .fFlags = FOF_NO_UI};
    assert_int_equal(SHFileOperationW(&removal), 0);
    free(folder);
}

/* Windows has no limit on the size of files, so the linker sends every write() through here. */
static bool disk_is_full;

void disk_set_full(bool full) { disk_is_full = full; }

/* NOLINTNEXTLINE(bugprone-reserved-identifier) */
int __wrap_write(int file, const void *bytes, unsigned size) {
    if (!disk_is_full || size <= BYTES_THAT_FIT) return _write(file, bytes, size);
    _write(file, bytes, BYTES_THAT_FIT);
    errno = ENOSPC;
    return -1;
}
