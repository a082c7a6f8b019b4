#define _GNU_SOURCE
#include "CSystem.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/inotify.h>

int carte_exchange(const char *first, const char *second) {
    return renameat2(AT_FDCWD, first, AT_FDCWD, second, RENAME_EXCHANGE);
}

long carte_change_time(const struct stat *status) {
    return status->st_ctim.tv_sec * 1000000000L + status->st_ctim.tv_nsec;
}

bool carte_is_mount_point(const char *path) {
    struct statx status;
    return statx(AT_FDCWD, path, 0, 0, &status) == 0 && (status.stx_attributes & STATX_ATTR_MOUNT_ROOT);
}

int carte_watcher(void) { return inotify_init1(IN_NONBLOCK | IN_CLOEXEC); }

void carte_watch(int watcher, const char *folder) {
    inotify_add_watch(watcher, folder, IN_CLOSE_WRITE | IN_CREATE | IN_DELETE | IN_MOVE | IN_ATTRIB);
}
