#include "coach/words/study_remarks.h"

#include "coach/words/reason_words.h"
#include "content/text.h"

namespace rookling {

QString StudyRemarks::lastMove(const Game& line, Sign sign)
{
    const Position& before = line.positionAt(line.plyCount() - 1);
    // The isolate keeps a number and its move in their order amid Arabic.
    return QString("\u2066%1%2 %3%4\u2069")
        .arg(QString::number(before.moveNumber()), before.sideToMove() == Color::White ? "." : "…",
             Names::written(before, line.moves().back(), line.rules()), toQString(textOf(sign)));
}

QString StudyRemarks::played(Move move, const Game& before)
{
    //: %1 is a move such as Nf3.
    return tr("The move was: %1.").arg(Names::written(before.position(), move, before.rules()));
}

Remark StudyRemarks::mistake(const Moment& moment, const Game& line)
{
    const Position& before = line.positionAt(moment.ply);
    const QString better = tr("A better move: %1.").arg(Names::written(before, moment.better.move, line.rules()));
    Remark remark{.title = {}, .text = better, .mood = Mood::Thinking, .marks = {.doubted = moment.played.to()}};
    if (moment.risk) {
        remark.text.prepend(ReasonWords::punishment(*moment.risk, line.position(), line.rules()) + u' ');
        remark.marks.threats = {moment.risk->attack};
    } else if (moment.better.reason != HintReason::GoodMove) {
        remark.text += u' ' + ReasonWords::of(moment.better, before).text;
    }
    if (!moment.punishment.empty()) {
        remark.line.assign(moment.punishment.begin() + 1, moment.punishment.end());
    }
    return remark;
}

Remark StudyRemarks::bestMove(const Hint& best, const Game& line, const QString& name)
{
    const Reason reason = ReasonWords::of(best, line.position());
    //: A player's name, and a move such as Nf3.
    const QString move =
        tr("The best move for %1: %2.").arg(name, Names::written(line.position(), best.move, line.rules()));
    return {.title = {},
            .text = best.reason == HintReason::GoodMove ? move : move + u' ' + reason.text,
            .marks = reason.marks,
            .line = best.line};
}

QString StudyRemarks::whoIsAhead(Centipawns lead, const ByColor<Persona>& sides)
{
    constexpr Centipawns clearLead = 100;
    return std::abs(lead) < clearLead ? tr("The game is about even.")
                                      : tr("%1 is ahead.").arg(sides[lead > 0 ? Color::White : Color::Black].name);
}

} // namespace rookling
