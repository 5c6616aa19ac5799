#include "server/io/http.h"

#include "server/io/headers.h"

#include <libwebsockets.h>
#include <string.h>

enum {
    /* One piece is sent in each turn of the loop, so that no download holds up a tick. */
    PIECE_SIZE = 16 * 1024,
    PIECE_TIMEOUT_SECONDS = 15,
    RESPONSE_HEAD_SIZE = 2048,
};

/* A response's status line and headers, as they are being written. It latches a failure. */
typedef struct HeaderWriter {
    struct lws *socket;
    uint8_t *at;
    uint8_t *end;
    bool failed;
} HeaderWriter;

/* The form in which a response is sent, as the request's headers choose it. */
typedef struct Representation {
    int status;
    Span body;
    const char *tag;      /* may be NULL */
    const char *encoding; /* may be NULL */
    bool is_last;         /* the connection closes after it */
} Representation;

static const char *request_header(struct lws *socket, enum lws_token_indexes name,
                                  char value[HEADER_SIZE])
{
    return lws_hdr_copy(socket, value, HEADER_SIZE, name) > 0 ? value : "";
}

static bool is_head_request(struct lws *socket)
{
    return lws_hdr_total_length(socket, WSI_TOKEN_HEAD_URI) > 0;
}

bool http_is_get_or_head(struct lws *socket)
{
    return is_head_request(socket) || lws_hdr_total_length(socket, WSI_TOKEN_GET_URI) > 0;
}

static Representation choose_representation(struct lws *socket, const HttpResponse *response)
{
    if (!response->file) {
        return (Representation){(int)response->status, buffer_span(&response->body)};
    }

    char value[HEADER_SIZE];
    const char *accepted = request_header(socket, WSI_TOKEN_HTTP_ACCEPT_ENCODING, value);
    const EncodedFile *encoded = &response->file->plain;
    const char *encoding = NULL;
    if (header_accepts_encoding(accepted, "gzip")) {
        encoded = &response->file->gzipped;
        encoding = "gzip";
    }
    /* A bare * gets gzip, which more clients can read. */
    if (strstr(accepted, "br") && header_accepts_encoding(accepted, "br")) {
        encoded = &response->file->brotli;
        encoding = "br";
    }

    if (header_lists_tag(request_header(socket, WSI_TOKEN_HTTP_IF_NONE_MATCH, value),
                         encoded->tag)) {
        return (Representation){HTTP_STATUS_NOT_MODIFIED, .tag = encoded->tag};
    }
    return (Representation){(int)response->status, encoded->bytes, encoded->tag, encoding};
}

/* With no value, the header is left out. */
static void add_header(HeaderWriter *writer, const char *name, const char *value)
{
    if (value && value[0] != '\0' && !writer->failed) {
        writer->failed = lws_add_http_header_by_name(writer->socket, (const uint8_t *)name,
                                                     (const uint8_t *)value, (int)strlen(value),
                                                     &writer->at, writer->end);
    }
}

/* Browsers apply a policy to pages and workers, and ignore one on these files. */
static bool is_data_file(const SiteFile *file)
{
    return file && (strstr(file->type, "application/") || strstr(file->type, "text/css"));
}

static void add_security_headers(HeaderWriter *writer, SocketPolicy sockets, const SiteFile *file)
{
    add_header(writer,
               "content-security-policy:", is_data_file(file) ? NULL : header_policy(sockets));
    add_header(writer, "x-content-type-options:", "nosniff");
    /* A private room's code is in the page's address. */
    add_header(writer, "referrer-policy:", "no-referrer");
}

static bool send_headers(SocketPolicy sockets, struct lws *socket, const HttpResponse *response,
                         Representation chosen)
{
    uint8_t bytes[LWS_PRE + RESPONSE_HEAD_SIZE];
    HeaderWriter writer = {socket, bytes + LWS_PRE, bytes + sizeof bytes};
    writer.failed =
        chosen.status == HTTP_STATUS_NOT_MODIFIED
            ? lws_add_http_header_status(socket, HTTP_STATUS_NOT_MODIFIED, &writer.at, writer.end)
            : lws_add_http_common_headers(socket, (unsigned)chosen.status, response->type,
                                          chosen.body.size, &writer.at, writer.end);
    add_header(&writer, "location:", response->location);
    add_header(&writer, "content-encoding:", chosen.encoding);
    add_header(&writer, "etag:", chosen.tag);
    add_header(&writer, "vary:", response->file ? "Accept-Encoding" : NULL);
    add_header(&writer, "connection:", chosen.is_last ? "close" : NULL);
    add_header(&writer, "cache-control:", "no-cache");
    add_security_headers(&writer, sockets, response->file);
    return !writer.failed &&
           !lws_finalize_write_http_header(socket, bytes + LWS_PRE, &writer.at, writer.end);
}

static void wait_until_writable(struct lws *socket)
{
    lws_set_timeout(socket, PENDING_TIMEOUT_HTTP_CONTENT, PIECE_TIMEOUT_SECONDS);
    lws_callback_on_writable(socket);
}

/* Over HTTP/1, libwebsockets neither changes a body's bytes nor needs room in front of them. */
static bool send_piece(struct lws *socket, Span *unsent)
{
    bool last = unsent->size <= PIECE_SIZE;
    Span piece = {unsent->data, last ? unsent->size : PIECE_SIZE};
    *unsent = (Span){piece.data + piece.size, unsent->size - piece.size};
    return lws_write(socket, (uint8_t *)piece.data, piece.size,
                     last ? LWS_WRITE_HTTP_FINAL : LWS_WRITE_HTTP) >= 0;
}

/* A response is completed in the same turn as its last write. The client may ask again as soon as
 * it has that, and libwebsockets 4.3 closes a connection that asks during a response. */
int http_continue_transfer(struct lws *socket, HttpTransfer *transfer)
{
    if (!transfer->active) {
        return 0;
    }

    wait_until_writable(socket);
    if (transfer->unsent.size > 0 && !send_piece(socket, &transfer->unsent)) {
        return -1;
    }
    if (transfer->unsent.size > 0) {
        return 0;
    }
    http_release_transfer(transfer);
    return lws_http_transaction_completed(socket) ? -1 : 0;
}

static bool has_overlong_header(struct lws *socket)
{
    for (int name = 0; name < WSI_TOKEN_COUNT; name++) {
        if (lws_hdr_total_length(socket, (enum lws_token_indexes)name) > MAX_HEADER_LENGTH) {
            return true;
        }
    }
    return false;
}

int http_check_size(struct lws *socket, SocketPolicy sockets)
{
    if (!has_overlong_header(socket)) {
        return 0;
    }

    HttpResponse response =
        response_of_text(RESPONSE_HEADERS_TOO_LARGE,
                         "The request's headers are larger than 32 KiB. Clear the cookies of "
                         "this site and its domain, and try again.");
    Representation chosen = {(int)response.status, buffer_span(&response.body), .is_last = true};
    if (send_headers(sockets, socket, &response, chosen) && !is_head_request(socket)) {
        send_piece(socket, &chosen.body);
    }
    buffer_free(&response.body);
    return -1;
}

int http_begin_transfer(struct lws *socket, HttpTransfer *transfer, const HttpResponse *response,
                        SocketPolicy sockets)
{
    Representation chosen = choose_representation(socket, response);
    http_release_transfer(transfer);
    *transfer =
        (HttpTransfer){true, is_head_request(socket) ? (Span){0} : chosen.body, response->body};
    return send_headers(sockets, socket, response, chosen)
               ? http_continue_transfer(socket, transfer)
               : -1;
}

void http_release_transfer(HttpTransfer *transfer)
{
    buffer_free(&transfer->owned);
    *transfer = (HttpTransfer){0};
}
