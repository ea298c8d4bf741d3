/* Stands in for os_disk.c in a browser, where files are in memory. Every save ends in a rename, so
 * that is the moment at which the page stores it, or says why it cannot. */
#include "base/os_system.h"
#include "base/page.h"

int os_rename(const char *from, const char *to) {
    if (os_file_kind(from) != FILE_PLAIN) return ENOENT;
    Storage outcome = page_store(to, from);
    if (outcome != STORAGE_DONE) return outcome == STORAGE_FULL ? ENOSPC : EACCES;
    page_forget(from);
    return error_if(rename(from, to));
}

int os_remove(const char *path) {
    page_forget(path);
    return error_if(remove(path));
}

/* A page cannot wait for another, but only the one in front is played. It is enough to see what the
 * others have saved before changing any of it. */
int system_wait_for_lock(int file) {
    (void)file;
    page_refresh_saves();
    return 0;
}
