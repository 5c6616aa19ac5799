#include "support/check.h"
#include "support/read_aloud.h"
#include "ui/dialog.h"
#include "ui/notice.h"
#include "ui/option_row.h"
#include "ui/page.h"
#include "ui/panel.h"
#include "ui/text_field.h"

#include <stdlib.h>

/* A Ui on a platform that does nothing, and what the screens below keep. */
typedef struct UiFixture {
    Renderer renderer;
    Canvas canvas;
    Speaker speaker;
    Window window;
    Devices devices;
    Outline outline;
    Ui ui;

    int presses[2];
    int volume;
    char name[4 * 8 + 1];
    const char *news;
} UiFixture;

typedef void Frame(UiFixture *fixture, Ui *ui);

static Point measure_text(void *self, const char *text, Font font)
{
    (void)self;
    float width = 0.5f * (float)strlen(text) * (float)font.size;
    float limit = font.max_width > 0 ? (float)font.max_width : INFINITY;
    float lines = font.wrap ? ceilf(width / limit) : 1;
    return (Point){fminf(width, limit), 1.2f * (float)font.size * lines};
}

static void draw_text(void *self, const char *text, Font font, Rect box, Color color)
{
    (void)self, (void)text, (void)font, (void)box, (void)color;
}

static void draw_mesh(void *self, Mesh mesh)
{
    (void)self, (void)mesh;
}

static void set_clip(void *self, const Rect *clip)
{
    (void)self, (void)clip;
}

static void set_text_entry(void *self, const TextEntry *entry)
{
    (void)self, (void)entry;
}

static int set_up(void **state)
{
    UiFixture *fixture = calloc(1, sizeof *fixture);
    fixture->renderer = (Renderer){.draw_mesh = draw_mesh,
                                   .set_clip = set_clip,
                                   .measure_text = measure_text,
                                   .draw_text = draw_text};
    fixture->canvas.renderer = &fixture->renderer;
    fixture->window = (Window){.set_text_entry = set_text_entry, .outline = &fixture->outline};
    Ui *ui = &fixture->ui;
    ui->canvas = &fixture->canvas;
    ui->speaker = &fixture->speaker;
    ui->window = &fixture->window;
    ui->devices = &fixture->devices;
    ui->screen = (Rect){0, 0, 1000, 720};
    ui->title = "Window";
    *state = fixture;
    return 0;
}

static int tear_down(void **state)
{
    UiFixture *fixture = *state;
    outline_free(&fixture->outline);
    ui_free(&fixture->ui);
    free(fixture);
    return 0;
}

static void run(UiFixture *fixture, Frame *frame, Intent intent)
{
    Ui *ui = &fixture->ui;
    canvas_begin(&fixture->canvas, 1);
    ui->intent = intent;
    ui_begin_frame(ui);
    frame(fixture, ui);
    ui_end_frame(ui);
    notice_draw(ui);
    outline_end_frame(ui);
}

static void act(UiFixture *fixture, Frame *frame, Action action, const char *label)
{
    const Item *item = items_find_label(&fixture->ui.items, label);
    assert_non_null(item);
    run(fixture, frame, (Intent){action, .item = item_handle(item->id)});
}

static void assert_reads(UiFixture *fixture, Frame *frame, const char *expected)
{
    run(fixture, frame, (Intent){0});
    run(fixture, frame, (Intent){0});
    Buffer text = {0};
    read_aloud(&fixture->outline, &text);
    assert_string_equal((const char *)text.data, expected);
    buffer_free(&text);
}

static void say(Ui *ui, const char *text)
{
    ui_text(ui, (UiBox){0}, (TextStyle){0}, text);
}

static void form(UiFixture *fixture, Ui *ui)
{
    static const Option VOLUME = {.label = "Volume", .help = "How loud", .max = 9, .step = 1};
    Page page = page_open(ui, true);
    Panel panel = panel_open(ui, (UiBox){0}, "Sound", (UiBox){0});
    option_row(ui, (UiBox){0}, &VOLUME, &fixture->volume);
    option_row_read_only(ui, (UiBox){0}, &VOLUME, 3);
    widget_text_field(ui, (UiBox){0}, (TextField){fixture->name, 8, "Name", "", "Who you are"});
    fixture->presses[0] += widget_button(ui, (UiBox){0}, (ButtonLook){"Play", "At once"});
    access_name(ui, "Play Tanks");
    access_value(ui, "Chosen");
    panel_close(ui, panel);
    page_title(ui, &page, "Options", "All of them");
    page_close(ui, &page);

    ItemSpec pause = {ROLE_BUTTON, "Pause", .pointer_only = true};
    fixture->presses[1] += ui_item_at(ui, pause, (Rect){0, 0, 10, 10}).chosen;
}

static void page_is_read_in_the_order_of_its_layout(void **state)
{
    assert_reads(*state, form,
                 "title Options\n"
                 "text All of them\n"
                 "heading Sound\n"
                 "spinner Volume = 0 [focus] | How loud\n"
                 "text Volume, 3\n"
                 "field Name | Who you are\n"
                 "button Play Tanks | Chosen, At once\n"
                 "button Pause\n");
}

static void scores(UiFixture *fixture, Ui *ui)
{
    (void)fixture;
    ui_begin_layout(ui, ui->screen);
    ui_open(ui, (UiBox){0});
    access_mark(ui, MARK_TABLE, "Scores");
    ui_open(ui, (UiBox){.flow = FLOW_ROW});
    access_mark(ui, MARK_ROW, NULL);
    say(ui, "Bo");
    ui_box(ui, (UiBox){0});
    access_text(ui, "2 stars");
    widget_link(ui, (UiBox){0}, "Watch", NULL);
    ui_close(ui);
    ui_close(ui);

    ui_open(ui, (UiBox){0});
    access_mark(ui, MARK_SILENT, NULL);
    say(ui, "Decoration");
    ui_close(ui);
    access_text(ui, "In its place");
    ui_end_layout(ui);
    access_text_at(ui, ui->screen, "Round 2");
}

static void marks_make_tables_and_leave_decoration_out(void **state)
{
    assert_reads(*state, scores,
                 "title Window\n"
                 "table Scores\n"
                 "  row\n"
                 "    cell Bo\n"
                 "    cell 2 stars\n"
                 "    cell\n"
                 "      link Watch [focus]\n"
                 "text In its place\n"
                 "text Round 2\n");
}

static void question(UiFixture *fixture, Ui *ui)
{
    (void)fixture;
    dialog_ask(ui, (Dialog){"Leave?", "The match ends.", {"Leave", "Stay"}, .careful = true});
}

static void dialog_is_described_by_its_text_and_its_window_announced(void **state)
{
    assert_reads(*state, question,
                 "title Window\n"
                 "dialog Leave? | The match ends.\n"
                 "  heading Leave?\n"
                 "  text The match ends.\n"
                 "  button Leave\n"
                 "  button Stay [focus]\n");
    const Buffer *spoken = &((UiFixture *)*state)->outline.announcements;
    assert_int_equal(spoken->size, sizeof "Window");
}

static void screen_reader_acts_on_the_item_that_it_names(void **state)
{
    UiFixture *fixture = *state;
    fixture->devices.touch_in_use = true;
    run(fixture, form, (Intent){0});
    act(fixture, form, ACTION_PRESS, "Pause");
    act(fixture, form, ACTION_FOCUS, "Play");
    assert_int_equal(fixture->ui.focus, items_find_label(&fixture->ui.items, "Play")->id);
    act(fixture, form, ACTION_RIGHT, "Volume");
    run(fixture, form, (Intent){ACTION_RIGHT, .item = STAGE_HANDLE});
    assert_int_equal(fixture->volume, 1);
    assert_int_equal(fixture->presses[0], 0);
    assert_int_equal(fixture->presses[1], 1);
}

static void pressing_elsewhere_keeps_what_was_typed(void **state)
{
    UiFixture *fixture = *state;
    run(fixture, form, (Intent){0});
    act(fixture, form, ACTION_PRESS, "Name");
    run(fixture, form, (Intent){ACTION_TYPE, .text = "Bo"});
    act(fixture, form, ACTION_PRESS, "Name");
    act(fixture, form, ACTION_PRESS, "Play");
    assert_string_equal(fixture->name, "Bo");
    assert_int_equal(fixture->presses[0], 1);
}

static void bulletin(UiFixture *fixture, Ui *ui)
{
    access_announce(ui, fixture->news);
}

static void text_is_announced_once_while_it_stays(void **state)
{
    static const char *const FRAMES[] = {"Draw", "Draw", "", "Draw", "Bo wins", "Bo wins"};
    static const char SPOKEN[] = "Draw\0Saved.\0Draw\0Bo wins";
    UiFixture *fixture = *state;
    notice_tell(&fixture->ui, "Saved.");
    for (int i = 0; i < COUNT_OF(FRAMES); i++) {
        fixture->news = FRAMES[i];
        run(fixture, bulletin, (Intent){0});
    }
    assert_int_equal(fixture->outline.announcements.size, sizeof SPOKEN);
    assert_memory_equal(fixture->outline.announcements.data, SPOKEN, sizeof SPOKEN);
}

static void long_button(UiFixture *fixture, Ui *ui)
{
    ui_begin_layout(ui, (Rect){0, 0, 100, 400});
    widget_button(ui, (UiBox){.height = EXACTLY(CONTROL_HEIGHT)}, (ButtonLook){fixture->news});
    ui_end_layout(ui);
}

static void button_grows_only_for_text_that_wraps(void **state)
{
    UiFixture *fixture = *state;
    fixture->news = "Twelve signs";
    run(fixture, long_button, (Intent){0});
    assert_int_equal(fixture->ui.items.items[0].rect.height, CONTROL_HEIGHT);

    fixture->news = "A title that takes three whole lines";
    run(fixture, long_button, (Intent){0});
    assert_in_range(fixture->ui.items.items[0].rect.height, 50, 60);
}

int main(void)
{
#define UI_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)
    const struct CMUnitTest tests[] = {
        UI_TEST(page_is_read_in_the_order_of_its_layout),
        UI_TEST(marks_make_tables_and_leave_decoration_out),
        UI_TEST(dialog_is_described_by_its_text_and_its_window_announced),
        UI_TEST(screen_reader_acts_on_the_item_that_it_names),
        UI_TEST(pressing_elsewhere_keeps_what_was_typed),
        UI_TEST(text_is_announced_once_while_it_stays),
        UI_TEST(button_grows_only_for_text_that_wraps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
