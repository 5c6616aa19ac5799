/* How a game describes itself to traces and external bots without knowing JSON: it walks its
 * fields, and a visitor writes them down. Inside a list, names are NULL. Strings are borrowed for
 * the call. */
#pragma once

#include "base/fixed.h"

typedef enum FieldKind {
    FIELD_INTEGER,
    FIELD_FIXED,
    FIELD_DECIMAL, /* in parts of FIELD_DECIMAL_ONE */
    FIELD_BOOLEAN,
    FIELD_TEXT,
    FIELD_OBJECT, /* opens an object, */
    FIELD_LIST,   /* or a list, */
    FIELD_END,    /* which this closes */
} FieldKind;

enum {
    FIELD_DECIMAL_ONE = 10000
};

typedef struct Field {
    FieldKind kind;
    const char *name;
    int32_t value;
    const char *text;
} Field;

typedef struct FieldVisitor {
    void (*visit)(void *context, Field field);
    void *context;
} FieldVisitor;

static inline void fields_integer(const FieldVisitor *fields, const char *name, int32_t value)
{
    fields->visit(fields->context, (Field){FIELD_INTEGER, name, value});
}

static inline void fields_fixed(const FieldVisitor *fields, const char *name, Fixed value)
{
    fields->visit(fields->context, (Field){FIELD_FIXED, name, value});
}

static inline void fields_decimal(const FieldVisitor *fields, const char *name, int32_t value)
{
    fields->visit(fields->context, (Field){FIELD_DECIMAL, name, value});
}

static inline void fields_boolean(const FieldVisitor *fields, const char *name, bool value)
{
    fields->visit(fields->context, (Field){FIELD_BOOLEAN, name, value});
}

static inline void fields_text(const FieldVisitor *fields, const char *name, const char *text)
{
    fields->visit(fields->context, (Field){FIELD_TEXT, name, .text = text});
}

static inline void fields_object(const FieldVisitor *fields, const char *name)
{
    fields->visit(fields->context, (Field){FIELD_OBJECT, name, 0});
}

static inline void fields_list(const FieldVisitor *fields, const char *name)
{
    fields->visit(fields->context, (Field){FIELD_LIST, name, 0});
}

static inline void fields_end(const FieldVisitor *fields)
{
    fields->visit(fields->context, (Field){FIELD_END, NULL, 0});
}
