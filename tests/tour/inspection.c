#include "inspection.h"

#include "base/text.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

/* Of a font's size: the part of a text's box, above and below, that has no ink. */
static const float LEADING = 0.25f;
static const float TOLERANCE = 1.5f;

static void report(Inspection *inspection, const char *text, const char *fault, const char *other)
{
    printf("%s: \"%s\" %s%s\n", inspection->name, text, fault, other);
    inspection->faults++;
}

#define FOR_EACH_OWN_TEXT(own, inspection)                                                  \
    for (const char *(own) = (const char *)(inspection)->own_texts.data;                    \
         (own) < (const char *)(inspection)->own_texts.data + (inspection)->own_texts.size; \
         (own) += strlen(own) + 1)

static bool is_own_text(const Inspection *inspection, const char *text)
{
    FOR_EACH_OWN_TEXT(own, inspection)
    {
        if (strcmp(own, text) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_plain_word(const char *word, size_t length)
{
    bool has_vowel = false;
    bool has_small_letter = false;
    for (size_t i = 0; i < length; i++) {
        if (!isalpha((unsigned char)word[i])) {
            return false;
        }
        has_vowel |= strchr("aeiouAEIOU", word[i]) != NULL;
        has_small_letter |= islower((unsigned char)word[i]) != 0;
    }
    return has_vowel && has_small_letter;
}

static bool is_own_word(const Inspection *inspection, const char *word, size_t length)
{
    char alone[SHOT_TEXT_SIZE];
    snprintf(alone, sizeof alone, "%.*s", (int)length, word);
    FOR_EACH_OWN_TEXT(own, inspection)
    {
        if (strstr(own, alone)) {
            return true;
        }
    }
    return false;
}

/* A word with a digit, a slash or only capitals is a code, an address or a key. */
static bool has_english(const Inspection *inspection, const char *text)
{
    static const char SEPARATORS[] = " []()\",;:!?'";
    for (const char *word = text; *word != '\0'; word += strspn(word, SEPARATORS)) {
        size_t length = strcspn(word, SEPARATORS);
        size_t letters = length - (length > 0 && word[length - 1] == '.');
        if (is_plain_word(word, letters) && !is_own_word(inspection, word, letters)) {
            return true;
        }
        word += length;
    }
    return false;
}

static void check_words(Inspection *inspection, const char *text)
{
    if (is_own_text(inspection, text)) {
        return;
    }
    if (strpbrk(text, "{" MESSAGE_CONTEXT_END MESSAGE_SINGULAR_END)) {
        report(inspection, text, "is a message that has not been filled in", "");
    }
    if (!inspection->is_pseudo) {
        return;
    }

    int depth = 0;
    for (const char *letter = text; *letter != '\0'; letter++) {
        depth += (*letter == '[') - (*letter == ']');
    }
    if (depth != 0) {
        report(inspection, text, "has been cut short by its buffer", "");
    } else if (has_english(inspection, text)) {
        report(inspection, text, "is not from the catalogue", "");
    } else if (text[0] == '[' && text[1] != '[' && strstr(text, "][")) {
        report(inspection, text, "is glued together", "");
    }
}

static float width_of(const Inspection *inspection, const char *text, Font font)
{
    return glyphs_measure(inspection->glyphs, text, (Font){font.size, font.weight}).x;
}

/* A line may break after a hyphen or a slash, and between Chinese characters. */
static bool breaks_a_word(const Inspection *inspection, const ShotText *text)
{
    static const char BREAKS[] = " -/";
    for (const char *rest = text->text; *rest != '\0'; rest += strspn(rest, BREAKS)) {
        char word[SHOT_TEXT_SIZE];
        snprintf(word, sizeof word, "%.*s", (int)strcspn(rest, BREAKS), rest);
        rest += strlen(word);
        bool is_chinese = strpbrk(word, "\xe3\xe4\xe5\xe6\xe7\xe8\xe9") != NULL;
        if (!is_chinese && !is_own_word(inspection, word, strlen(word)) &&
            width_of(inspection, word, text->font) > (float)text->font.max_width + TOLERANCE) {
            return true;
        }
    }
    return false;
}

static Rect ink_of(const ShotText *text)
{
    return rect_inset(text->box, TOLERANCE, LEADING * (float)text->font.size);
}

static bool is_within(float start, float length, float room_start, float room)
{
    return start >= room_start - TOLERANCE && start + length <= room_start + room + TOLERANCE;
}

static bool is_seen(const Shot *shot, const ShotText *text, Point point)
{
    return rect_contains(text->clip, point) && !shot_hides(shot, text, point);
}

/* A clip is that of something that scrolls, which may cut a text off. The screen may not. */
static void check_fit(Inspection *inspection, const ShotText *text)
{
    Rect screen = inspection->shot->screen;
    Rect ink = ink_of(text);
    bool is_clipped = text->clip.height < screen.height || text->clip.width < screen.width;
    bool spans_screen = text->clip.width >= screen.width;
    bool is_limited = text->font.max_width > 0 && !is_own_text(inspection, text->text);
    if (is_limited && !text->font.wrap &&
        width_of(inspection, text->text, text->font) > (float)text->font.max_width) {
        report(inspection, text->text, "ends in an ellipsis", "");
    } else if (is_limited && text->font.wrap && breaks_a_word(inspection, text)) {
        report(inspection, text->text, "breaks inside a word", "");
    } else if ((spans_screen && !is_within(ink.x, ink.width, screen.x, screen.width)) ||
               (!is_clipped && !is_within(ink.y, ink.height, screen.y, screen.height))) {
        report(inspection, text->text, "leaves the screen", "");
    }
}

/* A text that holds a control's label, and lies on it, is that control's own. */
static void check_control(Inspection *inspection, const ShotText *text)
{
    const Ui *ui = inspection->ui;
    Rect ink = ink_of(text);
    for (const Item *item = ui->items.items; item < ui->items.items + ui->items.count; item++) {
        Rect rect = canvas_rect_to_pixels(ui->canvas, item->rect);
        Rect visible = canvas_rect_to_pixels(ui->canvas, item->visible);
        if (strcmp(item->label, text->text) == 0 && rect_contains(visible, rect_centre(ink)) &&
            !(is_within(ink.x, ink.width, rect.x, rect.width) &&
              is_within(ink.y, ink.height, rect.y, rect.height))) {
            report(inspection, text->text, "spills out of its control", "");
        }
    }
}

/* The same words twice in one place are a text and its shadow. */
static void check_overlap(Inspection *inspection, const ShotText *under, const ShotText *over)
{
    const Shot *shot = inspection->shot;
    Rect common = rect_overlap(ink_of(under), ink_of(over));
    if (common.width > 0 && common.height > 0 && strcmp(under->text, over->text) != 0 &&
        is_seen(shot, under, rect_centre(common)) && is_seen(shot, over, rect_centre(common))) {
        report(inspection, under->text, "overlaps ", over->text);
    }
}

void inspection_run(Inspection *inspection)
{
    const Shot *shot = inspection->shot;
    for (int i = 0; i < shot_text_count(shot); i++) {
        const ShotText *text = shot_text(shot, i);
        check_words(inspection, text->text);
        check_fit(inspection, text);
        check_control(inspection, text);
        for (int later = i + 1; later < shot_text_count(shot); later++) {
            check_overlap(inspection, text, shot_text(shot, later));
        }
    }

    const ItemList *items = &inspection->ui->items;
    for (int i = 0; i < items->count; i++) {
        check_words(inspection, items->items[i].label);
    }
    check_words(inspection, inspection->ui->title);
}
