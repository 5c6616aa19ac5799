#include "lab/bot_protocol.h"

#include <assert.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#define LINE_END "}\n"

enum {
    MAX_DEPTH = 8,
    QUOTED_LINE_BYTES = 60,
};

/* The objects and lists that are open, outermost first. */
typedef struct JsonBuilder {
    json_t *open[MAX_DEPTH];
    int depth;
} JsonBuilder;

static json_t *field_json(Field field)
{
    switch (field.kind) {
    case FIELD_INTEGER:
        return json_integer(field.value);
    case FIELD_FIXED:
        return json_real(fixed_to_double(field.value));
    case FIELD_DECIMAL:
        return json_real((double)field.value / FIELD_DECIMAL_ONE);
    case FIELD_BOOLEAN:
        return json_boolean(field.value);
    case FIELD_TEXT:
        return json_string(field.text);
    case FIELD_LIST:
        return json_array();
    default:
        return json_object();
    }
}

static void build_field(void *context, Field field)
{
    JsonBuilder *builder = context;
    if (field.kind == FIELD_END) {
        builder->depth--;
        return;
    }

    json_t *value = field_json(field);
    if (field.name) {
        json_object_set_new_nocheck(builder->open[builder->depth], field.name, value);
    } else {
        json_array_append_new(builder->open[builder->depth], value);
    }
    if (field.kind == FIELD_OBJECT || field.kind == FIELD_LIST) {
        assert(builder->depth + 1 < MAX_DEPTH);
        builder->open[++builder->depth] = value;
    }
}

static int append_chunk(const char *chunk, size_t size, void *out)
{
    buffer_append(out, chunk, size);
    return 0;
}

static void finish_line(json_t *line, Buffer *out)
{
    json_dump_callback(line, append_chunk, out, JSON_STYLE);
    buffer_put_u8(out, '\n');
    json_decref(line);
}

void bot_protocol_write_round(const Match *match, int number, int seat, Buffer *out)
{
    const Game *game = match->config.game;
    json_t *line =
        json_pack("{s:s, s:s, s:i}", "type", "round", "game", game->name, "round", number);
    FieldVisitor fields = {build_field, &(JsonBuilder){.open = {line}}};

    if (seat != NO_SEAT) {
        fields_integer(&fields, "seat", seat);
    }
    rules_describe(&game->rulebook, &match->config.rules, &fields);
    game->describe_stage(match->world.stage, &fields);
    finish_line(line, out);
}

bool bot_protocol_tick_is_due(const Match *match, int *latest)
{
    int before = *latest;
    *latest = world_next_decision(&match->world);
    return *latest != before;
}

void bot_protocol_open_tick(const Match *match, Buffer *out)
{
    const World *world = &match->world;
    json_t *line = json_pack("{s:s, s:i}", "type", "tick", "tick", world_next_decision(world));
    FieldVisitor fields = {build_field, &(JsonBuilder){.open = {line}}};

    world->game->describe_state(world->stage, world->state, &fields);
    finish_line(line, out);
    out->size -= strlen(LINE_END);
}

void bot_protocol_add_keys(const Buttons held[], int seat_count, Buffer *out)
{
    for (int seat = 0; seat < seat_count; seat++) {
        buffer_append_text(out, seat == 0 ? ",\"keys\":[[" : ",[");
        for (int button = 0, listed = 0; button < BUTTON_COUNT; button++) {
            if (held[seat] >> button & 1) {
                buffer_append_text(out, listed++ == 0 ? "\"" : ",\"");
                buffer_append_text(out, BUTTON_NAMES[button]);
                buffer_put_u8(out, '"');
            }
        }
        buffer_put_u8(out, ']');
    }
    buffer_put_u8(out, ']');
}

void bot_protocol_close_tick(Buffer *out)
{
    buffer_append_text(out, LINE_END);
}

void bot_protocol_write_end(const Match *match, Buffer *out)
{
    int winner = seats_first(match->latest.outcome.winners);
    json_t *seat = winner == NO_SEAT ? json_null() : json_integer(winner);
    json_t *line = json_pack("{s:s, s:o}", "type", "end", "winner", seat);
    FieldVisitor fields = {build_field, &(JsonBuilder){.open = {line}}};

    if (config_contest(&match->config).cooperative ||
        game_teams(match->config.game, &match->config.rules) > 0) {
        fields_list(&fields, "winners");
        for (int other = 0; other < MAX_SEATS; other++) {
            if (match->latest.outcome.winners & seat_bit(other)) {
                fields_integer(&fields, NULL, other);
            }
        }
    }
    finish_line(line, out);
}

static bool read_key_list(const json_t *keys, Buttons *buttons, Error *error)
{
    *buttons = 0;
    for (size_t i = 0; i < json_array_size(keys); i++) {
        const char *name = json_string_value(json_array_get(keys, i));
        int button = name ? button_find(name) : -1;
        if (button < 0) {
            error_set(error, "named a key that is not one of: ");
            for (int known = 0; known < BUTTON_COUNT; known++) {
                error_list(error, known, BUTTON_NAMES[known]);
            }
            return false;
        }
        *buttons |= (Buttons)(1 << button);
    }
    return true;
}

static bool read_request(json_t *fields, ObservationRequest *request, Error *error)
{
    const char *kind = "view";
    json_int_t view = 0;
    json_int_t version = OBSERVATION_VERSION;
    if (!json_is_object(fields)) {
        return error_set(error, "did not give \"observe\" an object");
    }
    if (json_unpack(fields, "{s?s}", "kind", &kind) != 0) {
        return error_set(error, "asked for a \"kind\" that is not a string");
    }
    if (json_unpack(fields, "{s?I}", "view", &view) != 0 || view < INT_MIN || view > INT_MAX) {
        return error_set(error, "asked for a \"view\" that is not a small whole number");
    }
    if (json_unpack(fields, "{s?I}", "version", &version) != 0) {
        return error_set(error, "asked for a \"version\" that is not a whole number");
    }
    if (version != OBSERVATION_VERSION) {
        return error_set(error, "asked for observations of version %lld, but these are version %d",
                         (long long)version, OBSERVATION_VERSION);
    }

    snprintf(request->kind, sizeof request->kind, "%s", kind);
    request->view = (int)view;
    return true;
}

/* Keys come first, since other fields beside them have always been ignored. */
static bool read_fields(const json_t *line, BotAnswer *answer, Error *error)
{
    const json_t *keys = json_object_get(line, "keys");
    json_t *request = json_object_get(line, "observe");
    *answer = (BotAnswer){.is_request = request && !keys};
    if (answer->is_request) {
        return read_request(request, &answer->request, error);
    }
    return json_is_array(keys) ? read_key_list(keys, &answer->keys, error)
                               : error_set(error, "did not answer with {\"keys\":[...]}");
}

bool bot_protocol_read_answer(const char *line, size_t size, BotAnswer *answer, Error *error)
{
    json_t *parsed = json_loadb(line, size, 0, NULL);
    bool valid = read_fields(parsed, answer, error);
    json_decref(parsed);

    return valid ||
           error_append(error, "; it printed '%.*s'", int_min((int)size, QUOTED_LINE_BYTES), line);
}
