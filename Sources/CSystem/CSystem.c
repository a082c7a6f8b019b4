#define _GNU_SOURCE
#include "CSystem.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/inotify.h>
#include <sys/xattr.h>

int carte_exchange(const char *first, const char *second) {
    return renameat2(AT_FDCWD, first, AT_FDCWD, second, RENAME_EXCHANGE);
}

int carte_rename_unless_taken(const char *source, const char *destination) {
    if (renameat2(AT_FDCWD, source, AT_FDCWD, destination, RENAME_NOREPLACE) == 0) return 0;
    if (errno != EINVAL && errno != ENOSYS) return -1;

    // Some file systems lack the flag, and can only be asked first.
    struct stat status;
    if (lstat(destination, &status) != 0) return rename(source, destination);
    errno = EEXIST;
    return -1;
}

void carte_copy_attributes(const char *source, const char *destination) {
    char names[4096];
    char value[1 << 16];
    ssize_t length = llistxattr(source, names, sizeof names);
    for (ssize_t start = 0; start < length; start += strlen(names + start) + 1) {
        ssize_t size = lgetxattr(source, names + start, value, sizeof value);
        if (size >= 0) lsetxattr(destination, names + start, value, size, 0);
    }
}

long carte_change_time(const struct stat *status) {
    return status->st_ctim.tv_sec * 1000000000L + status->st_ctim.tv_nsec;
}

long carte_write_time(const struct stat *status) {
    return status->st_mtim.tv_sec * 1000000000L + status->st_mtim.tv_nsec;
}

bool carte_is_mount_point(const char *path) {
    struct statx status;
    return statx(AT_FDCWD, path, 0, 0, &status) == 0 && (status.stx_attributes & STATX_ATTR_MOUNT_ROOT);
}

int carte_watcher(void) { return inotify_init1(IN_NONBLOCK | IN_CLOEXEC); }

void carte_watch(int watcher, const char *folder) {
    inotify_add_watch(watcher, folder, IN_CLOSE_WRITE | IN_CREATE | IN_DELETE | IN_MOVE | IN_ATTRIB);
}
