#include "platform/sdl/desktop_locale.h"

#include "catalogs.inc"

#include <gio/gio.h>
#include <string.h>

static SystemWishes system_wishes(void *self)
{
    return ((DesktopLocale *)self)->wishes;
}

static CatalogState fetch_catalog(void *self, const char *code, Buffer *catalog)
{
    (void)self;
    for (int i = 0; i < COUNT_OF(CATALOGS); i++) {
        if (strcmp(CATALOGS[i].code, code) == 0) {
            buffer_append(catalog, CATALOGS[i].bytes.data, CATALOGS[i].bytes.size);
            return CATALOG_HERE;
        }
    }
    return CATALOG_MISSING;
}

static void set_language(void *self, const char *code)
{
    glyphs_set_language(((DesktopLocale *)self)->glyphs, code);
}

/* GNOME's settings, which several other desktops keep in step with their own. */
static bool read_setting(const char *group, const char *key, bool otherwise)
{
    GSettingsSchemaSource *source = g_settings_schema_source_get_default();
    GSettingsSchema *schema = source ? g_settings_schema_source_lookup(source, group, true) : NULL;
    if (!schema) {
        return otherwise;
    }
    GSettings *settings = g_settings_new_full(schema, NULL, NULL);
    bool value =
        g_settings_schema_has_key(schema, key) ? g_settings_get_boolean(settings, key) : otherwise;
    g_object_unref(settings);
    g_settings_schema_unref(schema);
    return value;
}

Locale desktop_locale_open(DesktopLocale *locale, Glyphs *glyphs)
{
    *locale = (DesktopLocale){glyphs, {locale->languages}};
    locale->wishes.reduced_motion =
        !read_setting("org.gnome.desktop.interface", "enable-animations", true);
    locale->wishes.high_contrast =
        read_setting("org.gnome.desktop.a11y.interface", "high-contrast", false);

    /* GLib reads the environment in gettext's order, and SDL does not. */
    char *languages = g_strjoinv(",", (char **)g_get_language_names());
    g_strlcpy(locale->languages, languages, sizeof locale->languages);
    g_free(languages);
    return (Locale){locale, system_wishes, fetch_catalog, set_language};
}
