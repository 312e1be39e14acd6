#include "cli/commands.h"
#include "cli/console.h"
#include "cli/messages.h"
#include "computer/review.h"
#include "computer/warnings.h"
#include "content/text.h"
#include "notation/coordinates.h"
#include "notation/identifiers.h"
#include "rules/legal_moves.h"

#include <QJsonArray>

#include <iostream>

namespace rookling::cli {
namespace {

Result<QJsonObject, QString> answerLine(const QString& line, const RuleSet& rules,
                                        QJsonObject (*answerFor)(const Game&))
{
    const QStringList words = line.split(u' ');
    const qsizetype fenLength = words.contains(u"moves") ? words.indexOf(u"moves") : words.size();
    const auto start = readFen(words.first(fenLength).join(u' ').toStdString(), rules);
    if (!start) {
        return describe(start.error());
    }
    Game game(*start, rules);
    for (const QString& word : words.mid(fenLength + 1)) {
        const std::optional<MoveRequest> request = parseUci(word.toLower().toStdString());
        if (!request) {
            return QString("\"%1\" is not a move such as e2e4 or e7e8q.").arg(word);
        }
        const std::optional<Move> move = game.findMove(*request);
        if (!move) {
            QJsonObject answer = answerFor(game);
            answer["refused"] = toQString(idOf(explainRefusal(game, *request).reason));
            return answer;
        }
        game.play(*move);
    }
    return answerFor(game);
}

/// Answers each input line "FEN [moves M1 M2 ...]" with one JSON line, and returns the exit status. If a move is
/// refused, the answer is about the game before it, and has the reason under "refused".
int answerPositionLines(const RuleSet& rules, QJsonObject (*answerFor)(const Game&))
{
    int status = 0;
    std::string bytes;
    for (int number = 1; std::getline(std::cin, bytes); ++number) {
        const QString line = toQString(bytes).remove(QChar::ByteOrderMark).simplified();
        if (line.isEmpty()) {
            continue;
        }
        // A bad line is answered too, so that a program that waits for each answer never hangs.
        const auto answer = answerLine(line, rules, answerFor);
        printJson(answer ? *answer : QJsonObject{{"error", answer.error()}});
        if (!answer) {
            status = fail(QString("Line %1: %2").arg(number).arg(answer.error()));
        }
    }
    return status;
}

QString nameOf(Move move)
{
    return toQString(toUci(move));
}

QJsonArray sortedArray(QStringList items)
{
    items.sort();
    return QJsonArray::fromStringList(items);
}

QJsonObject describeGame(const Game& game)
{
    QStringList moves;
    for (const Move move : game.legalMoves()) {
        moves << nameOf(move);
    }
    QStringList claims;
    for (const Ending claim : game.claims()) {
        claims << toQString(idOf(claim));
    }
    const std::optional<Outcome> outcome = game.outcome();
    return {{"fen", toQString(toFen(game.position()))},
            {"status", outcome ? toQString(idOf(outcome->ending)) : QString("playing")},
            {"winner", outcome && outcome->winner ? QJsonValue(toQString(idOf(*outcome->winner))) : QJsonValue()},
            {"claims", sortedArray(claims)},
            {"moves", sortedArray(moves)}};
}

QString reasonOf(const Hint& hint)
{
    return toQString(hint.reason == HintReason::UsesTactic ? idOf(hint.tactic->kind) : idOf(hint.reason));
}

QJsonObject advise(const Game& game)
{
    const StopFlag never(false);
    const Warnings warnings = findWarnings(game, never);
    QJsonObject risks;
    for (const auto& [move, risk] : warnings.risks) {
        risks[nameOf(move)] = toQString(idOf(risk.kind));
    }
    QJsonArray free;
    for (const Move capture : warnings.freeCaptures) {
        free << nameOf(capture);
    }
    const std::optional<Hint> hint = suggestHint(game, never);
    return {{"hint", hint ? QJsonObject{{"move", nameOf(hint->move)},
                                        {"reason", reasonOf(*hint)},
                                        {"line", toQString(toUci(hint->line))}}
                          : QJsonValue()},
            {"risks", risks},
            {"free", free}};
}

QJsonObject review(const Game& game)
{
    QJsonArray moments;
    for (const Moment& moment : reviewGame(game, StopFlag(false)).moments) {
        QJsonObject json{{"ply", moment.ply},
                         {"kind", toQString(idOf(moment.kind))},
                         {"move", nameOf(moment.played)},
                         {"reason", reasonOf(moment.better)}};
        if (moment.kind != Moment::Kind::GoodMove) {
            json["better"] = nameOf(moment.better.move);
        }
        moments << json;
    }
    return {{"moments", moments}};
}

} // namespace

int runPerft(const Invocation& invocation)
{
    constexpr int deepest = 64;
    const QString& text = invocation.operands.front();
    bool isNumber = false;
    const int depth = text.toInt(&isNumber);
    if (!isNumber || depth < 0 || depth > deepest) {
        return fail(QString("The depth must be a whole number from 0 to %1, not \"%2\".").arg(deepest).arg(text));
    }
    printLine(QString::number(perft(invocation.variant.start, invocation.variant.rules, depth)));
    return 0;
}

int runInspect(const Invocation& invocation)
{
    return answerPositionLines(invocation.variant.rules, describeGame);
}

int runAdvise(const Invocation& invocation)
{
    return answerPositionLines(invocation.variant.rules, advise);
}

int runReview(const Invocation& invocation)
{
    return answerPositionLines(invocation.variant.rules, review);
}

} // namespace rookling::cli
