// The little of libmicrohttpd that the preview needs.
//
// The library is loaded when a server starts rather than linked. It brings a TLS library with it, which would
// otherwise be loaded by every build, and be needed on machines that only build.
#include <stddef.h>

/// Answers one request by calling `carte_http_respond`. It runs on the connection's own thread, and may block.
typedef void (*carte_http_handler)(void *context, void *connection, const char *method, const char *path);

/// Serves on a listening socket. Returns NULL when the library can't be loaded or started.
void *carte_http_start(int socket, carte_http_handler handler, void *context);
void carte_http_stop(void *server);

/// These return NULL for what the request doesn't have.
const char *carte_http_header(void *connection, const char *name);
const char *carte_http_parameter(void *connection, const char *name);

/// `location` may be empty.
void carte_http_respond(void *connection, unsigned status, const char *type, const char *location, const void *body, size_t size);
