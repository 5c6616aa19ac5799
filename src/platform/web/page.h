/* What the page does for the program. Each function is written in the JavaScript module named above
 * it, under the same name. Pointers are borrowed for the call, and text is UTF-8. One that is given
 * a Buffer appends to it. */
#pragma once

#include "app/platform.h"
#include "net/login.h"
#include "profile/level_storage.h"

struct Entry;

#define IMPORTED(name) __attribute__((import_module("page"), import_name(#name))) page_##name
#define EXPORTED(name) __attribute__((export_name(#name))) web_##name

/* painter.js */
void IMPORTED(draw_mesh)(const Vertex *vertices, int vertex_count, const int *indices,
                         int index_count);
void IMPORTED(set_clip)(const Rect *clip);
/* A negative `max_width` wraps the text at that width. */
void IMPORTED(measure_text)(const char *text, int size, int weight, int max_width, Point *box);
void IMPORTED(draw_text)(const char *text, int size, int weight, int max_width, const Rect *box,
                         const Color *color, Align align);

/* language.js; the second returns a CatalogState. */
void IMPORTED(read_wishes)(char *languages, int size, bool *reduced_motion, bool *high_contrast);
int IMPORTED(fetch_catalog)(const char *code, Buffer *catalog);
void IMPORTED(set_language)(const char *code);

/* sound.js */
void IMPORTED(play_clip)(const float *samples, int count, int rate, float gain, float pan);

/* tab.js */
void IMPORTED(set_title)(const char *title);
void IMPORTED(guard_leaving)(bool guarded);
bool IMPORTED(has_full_screen)(void);
void IMPORTED(set_full_screen)(bool full_screen);

/* history.js; `room_code` is NULL where the address cannot name a room. */
void IMPORTED(set_place)(int depth, const char *room_code, bool shows_link);

/* upgrade.js */
void IMPORTED(allow_reload)(bool allowed, bool is_home);

/* wakelock.js */
void IMPORTED(keep_awake)(bool awake);

/* entry.js */
void IMPORTED(show_entry)(const Rect *box, int size, int weight, const char *text, int characters);
void IMPORTED(hide_entry)(void);
bool IMPORTED(copy_text)(const char *text);

/* mirror.js; the entries are those of ui/outline.h, with their texts. */
void IMPORTED(mirror)(const struct Entry *entries, int count, const char *texts, bool keys_drive);
void IMPORTED(announce)(const char *text, bool interrupts);

/* share.js; the sheet opens with the last file. */
bool IMPORTED(can_share_links)(void);
bool IMPORTED(can_share_files)(void);
void IMPORTED(share_link)(const char *title, const char *link);
void IMPORTED(share_file)(const char *name, const uint8_t *bytes, size_t size, bool is_last);

/* keyboard.js */
bool IMPORTED(key_label)(int key, char *label, int size);

/* storage.js */
bool IMPORTED(list_value)(int index, char *section, char *key, int name_size, char *text,
                          int text_size);
bool IMPORTED(read_value)(const char *section, const char *key, char *text, int text_size);
bool IMPORTED(save_value)(const char *section, const char *key, const char *text);

/* keyring.js; the first five are those of seal/keyring.h. */
void IMPORTED(list_keys)(const PublicKey *server, const char *name, Buffer *keys);
bool IMPORTED(add_key)(const PublicKey *server, const char *name, const SecretKey *key);
bool IMPORTED(load_token)(const char *server, const char *name, Token *token);
void IMPORTED(recall_guest)(SecretKey *key);
void IMPORTED(describe_browser)(char *label, int size);
/* How this tab has last logged in, for after a reload. The second returns `is_guest`. */
void IMPORTED(remember_login)(bool is_guest, const char *password);
bool IMPORTED(recall_login)(char *password, int size);

/* replays.js */
void IMPORTED(name_replay)(char *name, int size);
bool IMPORTED(keep_replay)(const char *name, const uint8_t *file, size_t size, int most);
bool IMPORTED(list_replay)(int index, char *name, int name_size, char *when, int when_size);
bool IMPORTED(read_replay)(const char *name, Buffer *file);
void IMPORTED(download_replay)(const char *name);

/* levels.js */
void IMPORTED(fill_randomly)(void *bytes, size_t size);
void IMPORTED(list_levels)(Buffer *ids);
bool IMPORTED(read_level)(LevelId id, LevelPart part, size_t most, Buffer *bytes);
bool IMPORTED(save_level)(LevelId id, LevelPart part, const uint8_t *bytes, size_t size);
bool IMPORTED(remove_level)(LevelId id);
void IMPORTED(set_bookmark)(const uint8_t *bytes, size_t size);

/* files.js */
void IMPORTED(ask_for_files)(bool for_levels);
void IMPORTED(download)(const char *name, const uint8_t *bytes, size_t size);

/* socket.js; the state is a WireState. */
void IMPORTED(open_socket)(const char *url);
void IMPORTED(close_socket)(void);
int IMPORTED(socket_state)(void);
int IMPORTED(socket_failure)(void);
void IMPORTED(socket_origin)(char *origin, int size);
int IMPORTED(socket_http_status)(void);
bool IMPORTED(receive)(Buffer *message);
void IMPORTED(send)(const uint8_t *message, size_t size);
