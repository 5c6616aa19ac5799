#include "server/names/nickname.h"

#include "base/memory.h"
#include "base/text.h"
#include "bot/registry.h"
#include "game/registry.h"
#include "server/names/user_text.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unicode/uchar.h>
#include <unicode/uspoof.h>
#include <utf8proc.h>

enum {
    /* Add one whenever this file changes the looks of any name. */
    LOOKS_REVISION = 1
};

/* These take up room and draw nothing, though Unicode does not call them spaces. */
static const UChar32 BLANKS[] = {
    0x115F,  0x1160,  0x3164, 0xFFA0, /* Hangul fillers */
    0x2800,                           /* the Braille pattern with no dots */
    0xFFFC,                           /* the place of an embedded object */
    0x13441, 0x13442,                 /* blanks among hieroglyphs */
    0x1D159,                          /* the null notehead */
};

static bool is_blank(UChar32 character)
{
    for (int i = 0; i < COUNT_OF(BLANKS); i++) {
        if (character == BLANKS[i]) {
            return true;
        }
    }
    return u_isUWhiteSpace(character);
}

static bool is_invisible(UChar32 character)
{
    return u_hasBinaryProperty(character, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) ||
           u_charType(character) == U_FORMAT_CHAR;
}

static UChar32 character_at(const char *valid_text)
{
    utf8proc_int32_t character = 0;
    utf8proc_iterate((const utf8proc_uint8_t *)valid_text, -1, &character);
    return character;
}

/* A mark needs a character to sit on. */
static bool shows_something(const char *text)
{
    for (size_t at = 0; text[at] != '\0'; at = text_next(text, at)) {
        UChar32 character = character_at(text + at);
        if (!is_blank(character) && !is_invisible(character) &&
            !(U_GET_GC_MASK(character) & (U_GC_MN_MASK | U_GC_ME_MASK))) {
            return true;
        }
    }
    return false;
}

/* Leaves out what is invisible, and makes one space of each run of blanks between words. */
static void keep_what_shows(const char *text, char shown[NAME_SIZE])
{
    size_t length = 0;
    bool after_blank = false;
    for (size_t at = 0; text[at] != '\0'; at = text_next(text, at)) {
        UChar32 character = character_at(text + at);
        if (is_blank(character)) {
            after_blank = length > 0;
        } else if (!is_invisible(character)) {
            size_t size = text_next(text, at) - at;
            if (after_blank) {
                shown[length++] = ' ';
            }
            memcpy(shown + length, text + at, size);
            length += size;
            after_blank = false;
        }
    }
    shown[length] = '\0';
}

/* The caller frees the result. With valid text, ICU fails only for lack of memory. */
static char *skeleton_of(const char *text)
{
    UErrorCode status = U_ZERO_ERROR;
    USpoofChecker *checker = uspoof_open(&status);
    int32_t length = uspoof_getSkeletonUTF8(checker, 0, text, -1, NULL, 0, &status);
    if (status == U_BUFFER_OVERFLOW_ERROR) {
        status = U_ZERO_ERROR;
    }

    char *skeleton = memory_zeroed((size_t)length + 1);
    uspoof_getSkeletonUTF8(checker, 0, text, -1, skeleton, length + 1, &status);
    uspoof_close(checker);
    if (U_FAILURE(status)) {
        memory_exhausted();
    }
    return skeleton;
}

static void find_looks(Nickname *nickname)
{
    char shown[NAME_SIZE];
    keep_what_shows(nickname->text, shown);

    for (int look = 0; look < NICKNAME_LOOKS; look++) {
        bool fold_first = look == 0;
        char *before = user_text_plain(shown, fold_first);
        char *skeleton = skeleton_of(before);
        char *after = user_text_plain(skeleton, !fold_first);
        text_copy_line(nickname->looks[look], NICKNAME_KEY_SIZE, after, NICKNAME_KEY_SIZE);
        free(after);
        free(skeleton);
        free(before);
    }
}

bool nickname_read(const char *typed, Nickname *nickname, Error *error)
{
    if (!user_text_clean(NC_("kind of text", "a nickname"), typed, NAME_CHARACTERS, nickname->text,
                         error) ||
        !user_text_key(nickname->text, nickname->key, sizeof nickname->key, error)) {
        return false;
    }
    find_looks(nickname);
    return true;
}

bool nicknames_look_alike(const Nickname *a, const Nickname *b)
{
    bool alike = strcmp(a->key, b->key) == 0;
    for (int look = 0; look < NICKNAME_LOOKS; look++) {
        alike |= strcmp(a->looks[look], b->looks[look]) == 0;
    }
    return alike;
}

/* Capitals have look-alikes of their own, such as "l" for "I". `word` is ASCII. */
static bool looks_like_word(const Nickname *nickname, const char *word)
{
    char capitals[NAME_SIZE] = "";
    for (size_t i = 0; word[i] != '\0' && i + 1 < sizeof capitals; i++) {
        capitals[i] = (char)toupper((unsigned char)word[i]);
    }

    Nickname other;
    Error ignored;
    return (nickname_read(word, &other, &ignored) && nicknames_look_alike(nickname, &other)) ||
           (nickname_read(capitals, &other, &ignored) && nicknames_look_alike(nickname, &other));
}

static bool looks_like_guest(const Nickname *nickname)
{
    char start[NAME_SIZE];
    keep_what_shows(nickname->text, start);
    char *end = start + strcspn(start, " ");
    if (*end == '\0') {
        return false;
    }

    *end = '\0';
    Nickname first_word;
    Error ignored;
    return nickname_read(start, &first_word, &ignored) &&
           looks_like_word(&first_word, VERBATIM("Guest"));
}

static const Bot *find_bot_alike(const Nickname *nickname)
{
    for (int game = 0; game < GAME_COUNT; game++) {
        const Roster *roster = roster_of(GAMES[game]);
        for (int i = 0; roster_at(roster, i); i++) {
            const Bot *bot = roster_at(roster, i);
            if (looks_like_word(nickname, bot->title) ||
                (!text_same(bot->name, bot->title) && looks_like_word(nickname, bot->name))) {
                return bot;
            }
        }
    }
    return NULL;
}

bool nickname_is_allowed(const Nickname *nickname, Error *error)
{
    if (!shows_something(nickname->text)) {
        return error_say(error, "a nickname must have something visible in it");
    }
    if (looks_like_guest(nickname)) {
        /* TRANSLATORS: Keep "Guest " in English: those very letters are refused. */
        return error_say(error, "a nickname cannot start with \"Guest \"");
    }
    const Bot *bot = find_bot_alike(nickname);
    return !bot || error_say(error, "\"{name}\" is a bot's name; choose another nickname",
                             ARG("name", bot->title));
}

void nickname_looks_version(char version[LOOKS_VERSION_SIZE])
{
    UVersionInfo icu;
    u_getVersion(icu);
    snprintf(version, LOOKS_VERSION_SIZE, VERBATIM("%d, ICU %d.%d, utf8proc %s"), LOOKS_REVISION,
             icu[0], icu[1], utf8proc_version());
}
