#include "screens/play/results/rival.h"

#include "base/translation.h"
#include "screens/common/ladder.h"
#include "screens/common/pictures.h"
#include "screens/play/progress.h"

enum {
    MIN_FACE_HEIGHT = 72,
    MAX_FACE_HEIGHT = 190,
};

static void describe_climb(const PlaySession *session, char text[LABEL_SIZE])
{
    const Game *game = session->lineup.game;
    if (!progress_has_beaten_rival(session)) {
        text_say(text, LABEL_SIZE, "Rival {number} of {total}", ARG("number", session->rung),
                 ARG("total", ladder_length(game)));
    } else if (session->rung < ladder_length(game)) {
        text_say(text, LABEL_SIZE, "{rival} is next",
                 ARG("rival", ladder_name(game, session->rung + 1)));
    } else {
        text_say(text, LABEL_SIZE, "You have topped the ladder");
    }
}

void results_rival_podium(Ui *ui, const PlaySession *session, Confetti *confetti)
{
    const Game *game = session->lineup.game;
    const Rival *rival = ladder_rival(game, session->rung);
    bool won = progress_has_beaten_rival(session);
    Mood mood = won ? MOOD_BEATEN : MOOD_WINNING;
    char climb[LABEL_SIZE];
    describe_climb(session, climb);

    podium_open_plate(ui, scene_side_color(&session->scene, won ? 0 : 1), won ? confetti : NULL);
    picture_face(ui, (UiBox){.height = FILL_WITHIN(MIN_FACE_HEIGHT, MAX_FACE_HEIGHT)}, &rival->face,
                 mood, 0);
    podium_open_words(ui);
    ui_text(ui, (UiBox){0}, (TextStyle){TYPE_HEADING, COLOR_TEXT, ALIGN_CENTRE},
            ladder_name(game, session->rung));
    ui_text(ui, (UiBox){0}, (TextStyle){TYPE_SMALL, COLOR_TEXT, ALIGN_CENTRE, .wrap = true},
            _(rival->lines[mood]));
    ui_text(ui, (UiBox){0}, (TextStyle){TYPE_KEY, COLOR_ACCENT, ALIGN_CENTRE, .wrap = true}, climb);
    ui_close(ui);
    ui_close(ui);
}
