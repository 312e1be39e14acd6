#include "reading.h"
#include "respelling.h"
#include "support/test_runner.h"

namespace rookling::test {

class RespellingTest : public QObject {
    Q_OBJECT

    /// Between them: both castlings, en passant, promotions, rival knights and rooks, and each result. No piece goes
    /// where the pawn of its letter's file could, since in lower case that would be the pawn's move.
    static QStringList cleanGames()
    {
        return {"e4 e5 Nf3 Nc6 Bc4 Bc5 O-O Nf6 d3 d6 Nbd2 Be6 a3 Qd7 b4 Bb6 Re1 O-O-O Kh1 Rhe8 Bxe6 Qxe6 1/2-1/2",
                "e4 a6 e5 d5 exd6 Nf6 dxc7 e6 cxb8=N Rxb8 Ke2 Bd6 Nf3 O-O d4 Qe7 Bg5 h6 Bxf6 Qxf6 1-0",
                "g3 h5 Bg2 h4 Bxb7 hxg3 Bxa8 gxh2 Nc3 hxg1=Q+ Rxg1 e5 f4 Qh4+ Kf1 Ba6 a3 Bc5 b3 Qf2# 0-1"};
    }

    static void check(Ways ways, Random& random)
    {
        std::vector<Game> games;
        for (const QString& text : cleanGames()) {
            games.push_back(firstGameIn(text.toUtf8())->game);
        }
        const QByteArray bytes = respelled(games, ways, random);
        const QString read = gamesIn(bytes);
        QVERIFY2(read == cleanGames().join(" | "), read.toUtf8() + "\n" + QByteArray(bytes).replace('\0', ""));
    }

private slots:
    void eachWayChangesNothing()
    {
        Random random(1);
        for (std::size_t round = 0; round < 20 * Ways().size() && !QTest::currentTestFailed(); ++round) {
            check(Ways().set(round % Ways().size()), random);
        }
    }

    void combinationsChangeNothing()
    {
        Random random(2);
        for (int round = 0; round < 1000 && !QTest::currentTestFailed(); ++round) {
            check(Ways(random.next()), random);
        }
    }
};

ROOKLING_TEST(RespellingTest)

} // namespace rookling::test

#include "respelling_test.moc"
