#include "content/catalogue.h"
#include "content/friends.h"
#include "content/journey.h"
#include "content/stickers.h"
#include "content/variants.h"
#include "support/chess.h"
#include "support/test_runner.h"

#include <QJsonDocument>

namespace rookling::test {

class DeedsTest : public QObject {
    Q_OBJECT

    static QString idsOf(const Deeds& deeds)
    {
        QStringList ids;
        for (const Deed deed : deeds) {
            ids << idOf(deed);
        }
        return ids.join(u' ');
    }

    static bool exists(StickerGoal::Kind kind, const QString& id, int count)
    {
        switch (kind) {
        case StickerGoal::Kind::Friend:
            return std::ranges::any_of(friends(), [&id](const Friend& each) { return each.level == id.toInt(); });
        case StickerGoal::Kind::Land:
            return std::ranges::any_of(journey().lands, [&id](const Land& each) { return each.id == id; });
        case StickerGoal::Kind::Lesson:
            return findChapter(id) != nullptr && std::ssize(findChapter(id)->exercises) >= count;
        case StickerGoal::Kind::Win: return findVariant(id) != nullptr;
        default: return kind == StickerGoal::Kind::Deed; // Reading has checked it.
        }
    }

private slots:
    void eachSideGetsItsOwnDeeds_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("white");
        QTest::addColumn<QString>("black");
        const auto row = [](const char* name, const char* moves, const char* white, const char* black,
                            const char* rules = "standard") {
            QTest::newRow(name) << rules << moves << white << black;
        };
        row("nothing yet", "e2e4 e7e5", "", "");
        row("fool's mate", "f2f3 e7e5 g2g4 d8h4", "", "check checkmate");
        row("castling", "e2e4 e7e5 g1f3 b8c6 f1e2 g8f6 e1g1", "castling", "");
        row("en passant", "e2e4 a7a6 e4e5 d7d5 e5d6", "capture en-passant", "");
        row("a fork", "b1c3 e7e6 c3b5 d8f6 b5c7", "capture check fork", "");
        row("no fork when the knight is simply taken", "b1c3 e7e6 c3b5 a7a6 b5c7", "capture check", "");
        row("a knight mates", "e2e4 c7c6 d2d4 d7d5 b1c3 d5e4 c3e4 b8d7 d1e2 g8f6 e4d6",
            "capture check checkmate knight-mate", "capture");
        row("a queen down", "e2e4 e7e5 g1f3 d7d6 f1c4 c8g4 b1c3 g7g6 f3e5 g4d1 c4f7 e8e7 c3d5",
            "capture check checkmate knight-mate comeback", "capture pin");
        row("no check without the rule", "f2f3 e7e5 g2g4 d8h4 a2a3 h4e1", "", "capture king-capture",
            "capture-the-king");
    }

    void eachSideGetsItsOwnDeeds()
    {
        QFETCH(QString, rules);
        QFETCH(QString, moves);
        const Game game = gameOf(startFen, moves, rulesOf(rules));
        QTEST(idsOf(deedsOfGame(game, Color::White)), "white");
        QTEST(idsOf(deedsOfGame(game, Color::Black)), "black");
    }

    void aTradeIsNoComeback()
    {
        Game game = gameOf(startFen, "e2e4 e7e5 d2d3 d7d6 d3d4 d6d5 d4e5 d5e4 a2a3 d8d1 e1d1");
        game.conclude({Ending::Resignation, Color::White});
        QCOMPARE(idsOf(deedsOfEnding(game, Color::White)), "");
    }

    void everyStickerCanBeEarned()
    {
        QCOMPARE(allStickers().size(), 50U);
        for (const Sticker* sticker : allStickers()) {
            QCOMPARE(findSticker(sticker->id), sticker);
            for (const QString& id : sticker->goal.ids) {
                QVERIFY2(exists(sticker->goal.kind, id, sticker->goal.count), qPrintable(sticker->id));
            }
            if (const std::optional<StickerExample>& example = sticker->example) {
                const QString done = idsOf(deedsOfMove(example->position, example->rules, example->move));
                QVERIFY2(done.split(u' ').contains(sticker->goal.ids.first()), qPrintable(sticker->id + ": " + done));
            }
        }
    }

    void aFaultyStickerIsNamed()
    {
        for (
            const char* entry :
            {R"({"id": "odd", "goal": {"kind": "luck"}})", R"({"id": "odd", "goal": {"kind": "deed", "of": "luck"}})",
             R"({"id": "odd", "goal": {"kind": "land"}})", R"({"id": "odd", "goal": {"kind": "stars", "count": 0}})",
             R"({"id": "odd", "goal": {"kind": "draw"}, "example": {"fen": "4k3/8/8/8/8/8/7P/4K3 w - -", "move": "e1e3"}})"}) {
            const auto sticker = stickerFromJson(QJsonDocument::fromJson(entry).object());
            QVERIFY2(!sticker, entry);
            QVERIFY(sticker.error().contains("\"odd\""));
        }
    }
};

ROOKLING_TEST(DeedsTest)

} // namespace rookling::test

#include "deeds_test.moc"
