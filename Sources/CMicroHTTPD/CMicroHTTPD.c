#include "CMicroHTTPD.h"

#include <dlfcn.h>
#include <microhttpd.h>

static void *library;
static carte_http_handler handle;

#define CALL(name) ((__typeof__(&name))dlsym(library, #name))

static enum MHD_Result answer(
    void *context, struct MHD_Connection *connection, const char *path, const char *method, const char *version,
    const char *upload, size_t *upload_size, void **state) {
    // Answering before the request is whole would close the connection.
    if (*state == NULL || *upload_size != 0) {
        *state = connection;
        *upload_size = 0;
    } else {
        handle(context, connection, method, path);
    }
    return MHD_YES;
}

void *carte_http_start(int socket, carte_http_handler handler, void *context) {
    // macOS doesn't search Homebrew's folders.
    const char *names[] = {
        "libmicrohttpd.so.12",
        "/opt/homebrew/lib/libmicrohttpd.12.dylib",
        "/usr/local/lib/libmicrohttpd.12.dylib",
    };
    for (size_t index = 0; library == NULL && index < sizeof names / sizeof *names; index++) {
        library = dlopen(names[index], RTLD_LAZY);
    }
    if (library == NULL) return NULL;
    handle = handler;
    unsigned flags = MHD_USE_THREAD_PER_CONNECTION | MHD_USE_INTERNAL_POLLING_THREAD | MHD_USE_AUTO | MHD_USE_ITC;
    return CALL(MHD_start_daemon)(
        flags, 0, NULL, NULL, answer, context, MHD_OPTION_LISTEN_SOCKET, socket, MHD_OPTION_CONNECTION_TIMEOUT, 60u,
        MHD_OPTION_END);
}

void carte_http_stop(void *server) { CALL(MHD_stop_daemon)(server); }

const char *carte_http_header(void *connection, const char *name) {
    return CALL(MHD_lookup_connection_value)(connection, MHD_HEADER_KIND, name);
}

const char *carte_http_parameter(void *connection, const char *name) {
    return CALL(MHD_lookup_connection_value)(connection, MHD_GET_ARGUMENT_KIND, name);
}

void carte_http_respond(void *connection, unsigned status, const char *type, const char *location, const void *body, size_t size) {
    struct MHD_Response *response = CALL(MHD_create_response_from_buffer)(size, (void *)body, MHD_RESPMEM_MUST_COPY);
    if (response == NULL) return;
    CALL(MHD_add_response_header)(response, "Content-Type", type);
    CALL(MHD_add_response_header)(response, "Cache-Control", "no-store");
    CALL(MHD_add_response_header)(response, "X-Content-Type-Options", "nosniff");
    if (*location) CALL(MHD_add_response_header)(response, "Location", location);
    CALL(MHD_queue_response)(connection, status, response);
    CALL(MHD_destroy_response)(response);
}
