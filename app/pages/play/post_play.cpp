#include "pages/play/post_play.h"

#include "coach/words/post_remarks.h"
#include "games/new_game.h"
#include "pages/page.h"
#include "pages/play/answer_sheet.h"
#include "pages/play/letter_sheet.h"
#include "pages/services.h"
#include "session/game_session.h"
#include "voice/narrator.h"
#include "widgets/gate.h"

#include <utility>

namespace rookling {

Remark PostPlay::situation(Remark usual)
{
    Remark remark = std::move(usual);
    const GameRecord& record = session().record();
    if (session().isLookingBack() || session().openOffer()) {
        return remark;
    }
    const PostStage stage = postStageOf(record);
    if (stage == PostStage::Finished || (stage == PostStage::OwnTurn && record.game.plyCount() == 0)) {
        return remark;
    }
    // News such as a check or a win keeps its words.
    if (remark.quiet || (record.game.plyCount() == 0 && !record.game.isOver())) {
        Remark own = PostRemarks::situation(stage, record.game, persona());
        if (stage == PostStage::OwnTurn && (session().person().hasQuestion() || record.game.quests())) {
            return remark; // The promotion's words, or her quest.
        }
        own.quiet = stage == PostStage::OwnTurn && std::exchange(m_toldAt, record.length()) == record.length();
        own.choices = remark.choices;
        own.banner = remark.banner;
        own.bannerWords = remark.bannerWords;
        remark = own;
    }
    if (stage == PostStage::OwnTurn) {
        return remark;
    }
    for (Choice& choice : remark.choices) {
        choice.suggested = false;
    }
    const bool unsent = stage == PostStage::ToSend;
    if (!record.game.isOver()) {
        remark.choices.prepend({"icons/letter-in", tr("Answer"), [this] { enterAnswer(); }});
    }
    remark.choices.prepend({"icons/letter-out", unsent ? tr("Send") : tr("Send again"), [this] { send(); }, unsent});
    if (!unsent) {
        remark.choices << Choice{"icons/play", tr("Other games"), [this] { emit page()->visit(to::Home{}); }, true};
    }
    remark.isProposal = true;
    return remark;
}

void PostPlay::askGrownUp(const QString& reason, const std::function<void()>& passed)
{
    services().gate.ask(page(), passed, reason);
    services().narrator.say(tr("Please fetch a grown-up."));
}

void PostPlay::send()
{
    const auto showLetter = [this] {
        connect(new LetterSheet(page(), services(), session()), &Sheet::dismissed, this, &PostPlay::changed);
    };
    if (std::exchange(m_answeredAt, std::nullopt) == session().record().length() - 1) {
        showLetter();
    } else {
        askGrownUp(tr("A grown-up sends each move by post."), showLetter);
    }
}

void PostPlay::enterAnswer()
{
    askGrownUp(tr("A grown-up enters the answer."), [this] {
        const GameRecord& record = session().record();
        auto* sheet = new AnswerSheet(page(), record, persona(), leadPlayerOf(services().family, record.seats).look);
        connect(sheet, &AnswerSheet::answered, &session().penFriend(), &PenFriend::receive);
        connect(sheet, &AnswerSheet::answered, this, [this] { m_answeredAt = session().record().length(); });
    });
}

void PostPlay::addChoices(Sheet& sheet)
{
    if (session().penFriend().canUndoAnswer()) {
        const auto ask = [this] { askGrownUp(tr("A grown-up undoes a wrong answer."), [this] { askToUndoAnswer(); }); };
        sheet.addChoice("icons/letter-in", tr("Undo the answer"), ask)->setCornerPicture("icons/lock");
    }
}

void PostPlay::askToUndoAnswer()
{
    const Game& game = session().game();
    const Persona sender = persona();
    const bool hasReplied = game.position().sideToMove() == penFriendIn(session().record());
    PostAnswer last{.conclusion = game.conclusion()};
    if (!last.conclusion) {
        last.move = game.moveAt(game.plyCount() - (hasReplied ? 2 : 1));
    }
    auto* sheet = new Sheet(page(), tr("Undo this answer?"));
    sheet->setForGrownUps();
    sheet->addText(PostRemarks::describe({post::Meaning::Kind::Answer, last}, sender));
    if (last.move && hasReplied) {
        sheet->addText(tr("The move that was played after it comes back too."));
    }
    sheet->startGrid(2, {11, 7});
    sheet->addChoice("icons/no", tr("Not now"));
    sheet->addChoice("icons/undo", tr("Yes, undo it"), [this] { session().penFriend().undoAnswer(); });
    sheet->open();
}

} // namespace rookling
