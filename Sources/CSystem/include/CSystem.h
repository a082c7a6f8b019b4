// The calls that differ between systems, or that the C library hides from Swift.
#include <stdbool.h>
#include <sys/stat.h>

/// Swaps two folders in one step. Returns 0, or -1 with `errno` set.
int carte_exchange(const char *first, const char *second);

/// When a file or its status last changed, in nanoseconds.
long carte_change_time(const struct stat *status);

/// Whether something is mounted here, also from the same disk, as a container's volume may be.
bool carte_is_mount_point(const char *path);
