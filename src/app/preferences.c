#include "app/preferences.h"

#include "ui/notice.h"

void preferences_apply(Client *client)
{
    const Locale *locale = &client->platform->locale;
    SystemWishes wishes =
        locale->system_wishes ? locale->system_wishes(locale->self) : (SystemWishes){0};
    Profile *profile = &client->profile;
    profile->system.values[PREFERENCE_REDUCED_MOTION] = wishes.reduced_motion;
    profile->system.values[PREFERENCE_HIGH_CONTRAST] = wishes.high_contrast;

    const int *preferences = profile->settings.preferences.values;
    client->canvas.text_percent = preferences[PREFERENCE_TEXT_SIZE];
    client->canvas.high_contrast = profile_prefers(profile, PREFERENCE_HIGH_CONTRAST);
    if (!language_switch_update(&client->language, locale,
                                (Language)preferences[PREFERENCE_LANGUAGE], wishes.languages)) {
        notice_show(
            &client->ui,
            F_("{language} could not be loaded. Check the connection, then choose it again.",
               ARG("language", LANGUAGE_NAMES[client->language.wanted])));
    }
}
