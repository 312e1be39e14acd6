#include "content/openings.h"

#include "content/catalogue.h"
#include "notation/coordinates.h"

#include <QJsonArray>

namespace rookling {
namespace {

std::vector<std::pair<QString, Game>> linesUnder(QStringView key)
{
    std::vector<std::pair<QString, Game>> lines;
    for (const QJsonValue line : readJsonObject(":/activities/openings.json")->value(key).toArray()) {
        playUci(lines.emplace_back(line["title"].toString(), Game()).second, line["moves"].toString().toStdString());
    }
    return lines;
}

} // namespace

const OpeningBook& openingBook()
{
    static const OpeningBook book = [] {
        OpeningBook read;
        for (const auto& [title, game] : linesUnder(u"openings")) {
            for (int ply = 0; ply < game.plyCount(); ++ply) {
                read.emplace(game.positionAt(ply).hash(), game.moveAt(ply));
            }
        }
        return read;
    }();
    return book;
}

QString openingOf(const Game& game)
{
    static const auto names = [] {
        QHash<std::uint64_t, QString> read;
        for (const auto& [title, line] : linesUnder(u"names")) {
            read[line.position().hash()] = title;
        }
        return read;
    }();
    QString name;
    for (int ply = game.plyCount(); ply > 0 && name.isEmpty(); --ply) {
        name = names.value(game.positionAt(ply).hash());
    }
    return name;
}

} // namespace rookling
