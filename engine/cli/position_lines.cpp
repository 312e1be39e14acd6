#include "cli/commands.h"

#include "cli/console.h"
#include "cli/messages.h"
#include "content/text.h"
#include "notation/coordinates.h"
#include "notation/identifiers.h"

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

} // namespace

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

} // namespace rookling::cli
