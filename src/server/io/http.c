/* Answers a plain HTTP request with a page. */
#include "server/io/parts.h"

#include <libwebsockets.h>

static Page find_page(const Door *door, struct lws *socket, const char *path)
{
    char query[REQUEST_SIZE];
    if (door == &door->service->metrics_door) {
        return route_metrics(door->service, path);
    }
    return route_public(door->service, path,
                        lws_get_urlarg_by_name(socket, "game=", query, sizeof query));
}

int http_begin_response(const Door *door, struct lws *socket, Connection *session, const char *path)
{
    bool head = lws_hdr_total_length(socket, WSI_TOKEN_HEAD_URI) > 0;
    if (!door->service->hall || (!head && lws_hdr_total_length(socket, WSI_TOKEN_GET_URI) == 0)) {
        lws_return_http_status(socket, HTTP_STATUS_METHOD_NOT_ALLOWED, NULL);
        return -1;
    }

    Page page = find_page(door, socket, path);
    uint8_t headers[LWS_PRE + HEADER_SIZE] = {0};
    session->outgoing.size = 0;
    buffer_append(&session->outgoing, headers, LWS_PRE);
    buffer_append(&session->outgoing, page.body.data, head ? 0 : page.body.size);

    uint8_t *start = headers + LWS_PRE;
    uint8_t *at = start;
    uint8_t *end = headers + sizeof headers;
    bool failed = lws_add_http_common_headers(socket, (unsigned)page.status, page.type,
                                              page.body.size, &at, end) ||
                  lws_add_http_header_by_name(socket, (const uint8_t *)"x-content-type-options:",
                                              (const uint8_t *)"nosniff", 7, &at, end) ||
                  lws_finalize_write_http_header(socket, start, &at, end);
    buffer_free(&page.body);
    lws_callback_on_writable(socket);
    return failed ? -1 : 0;
}

int http_finish_response(struct lws *socket, Connection *session)
{
    if (!session || session->outgoing.size == 0) {
        return 0;
    }
    size_t size = session->outgoing.size - LWS_PRE;
    bool failed = size > 0 && lws_write(socket, session->outgoing.data + LWS_PRE, size,
                                        LWS_WRITE_HTTP_FINAL) < 0;
    buffer_free(&session->outgoing);
    return failed || lws_http_transaction_completed(socket) ? -1 : 0;
}
