#include "app/driver.h"
#include "book/rule_book.h"
#include "pages/book/panel_row.h"
#include "pages/book/rule_book_page.h"
#include "pages/home/home_page.h"
#include "rules/legal_moves.h"
#include "voice/narrator.h"

#include <QSignalSpy>

namespace rookling::test {

class RuleBookTest : public QObject {
    Q_OBJECT

    static BoardScene sceneOf(Topic topic, int panel, Switches switches = {})
    {
        return RuleBook(switches).article(topic).panels.at(panel).scene;
    }

    static std::optional<Ending> endingOf(const BoardScene& scene)
    {
        const std::optional<Outcome> outcome = Game(scene.position).outcome();
        return outcome ? std::optional(outcome->ending) : std::nullopt;
    }

    static QString arrowsOf(const BoardScene& scene)
    {
        QStringList names;
        for (const Attack& arrow : scene.marks.arrows) {
            names << namesOf(SquareSet(arrow.from)) + namesOf(SquareSet(arrow.to));
        }
        return names.join(u' ');
    }

    static std::optional<Topic> openTopic(const Driver& app)
    {
        const QList<RuleBookPage*> books = app.visible<RuleBookPage>();
        return books.isEmpty() ? std::nullopt : books.first()->topic();
    }

    static void verifyFits(const Driver& app)
    {
        QCoreApplication::processEvents();
        for (const Label* label : app.visible<Label>()) {
            QVERIFY2(label->heightForWidth(label->width()) <= label->height() + 1, qPrintable(label->text()));
        }
        QVERIFY(!app.visible<DiagramView>().isEmpty());
        for (const DiagramView* view : app.visible<DiagramView>()) {
            QVERIFY2(view->width() >= 140, qPrintable(view->accessibleName()));
            QVERIFY(app.window().rect().contains(QRect(view->mapTo(&app.window(), QPoint()), view->size())));
            QVERIFY(!view->accessibleDescription().isEmpty());
        }
    }

private slots:
    void everyTopicOpensAndFits_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("small") << QSize(800, 600);
        QTest::newRow("portrait") << QSize(600, 800);
        QTest::newRow("large") << QSize(1920, 1080);
    }

    void everyTopicOpensAndFits()
    {
        QFETCH(const QSize, size);
        const Driver app;
        app.window().resize(size);
        app.press("Rule book");
        for (const Topic topic : RuleBook::topics()) {
            const Article article = RuleBook({}, PieceStyle::Characters).article(topic);
            app.press(article.title);
            QCOMPARE(openTopic(app), topic);
            QVERIFY(app.shows(article.summary));
            verifyFits(app);
            app.press("All pages");
        }
    }

    void pagesTurnByButtonAndKey()
    {
        const Driver app;
        app.press("Rule book");
        app.press("What you need");
        QVERIFY(app.lacksButton("Previous"));
        app.press("Next");
        app.press("Next");
        QVERIFY(app.shows("Worth 1 point\n"));
        QVERIFY(app.shows("white pawn e4"));
        app.key(Qt::Key_Right);
        QVERIFY(app.shows("Worth 3 points"));
        app.press("Previous");
        QCOMPARE(openTopic(app), Topic::Pawn);
        for (qsizetype page = 0; page < RuleBook::topics().size(); ++page) {
            app.key(Qt::Key_PageDown);
        }
        QCOMPARE(openTopic(app), Topic::Questions);
        QVERIFY(app.lacksButton("Next"));
        app.key(Qt::Key_Escape);
        QCOMPARE(app.visible<HomePage>().size(), 1);
    }

    void switchesChangeTheWords_data()
    {
        QTest::addColumn<QString>("control");
        QTest::addColumn<QString>("page");
        QTest::addColumn<QString>("words");
        QTest::newRow("no en passant") << "En passant"
                                       << "En passant"
                                       << "without en passant";
        QTest::newRow("no en passant, in a game") << "En passant"
                                                  << "Capture the King"
                                                  << "without en passant";
        QTest::newRow("no castling") << "Castling"
                                     << "Castling"
                                     << "without castling";
        QTest::newRow("no castling, asked about") << "Castling"
                                                  << "Questions"
                                                  << "without castling";
        QTest::newRow("storybook") << "Storybook castling"
                                   << "Castling"
                                   << "only the rook crosses";
        QTest::newRow("storybook, in a game") << "Storybook castling"
                                              << "Standard Chess"
                                              << "storybook castling";
    }

    void switchesChangeTheWords()
    {
        QFETCH(const QString, control);
        QFETCH(const QString, page);
        QFETCH(const QString, words);
        Driver app;
        for (const bool switched : {false, true}) {
            if (switched) {
                app.setForChild("Fox", {control});
            }
            app.press("Rule book");
            app.press(page);
            QCOMPARE(app.shows(words), switched);
            verifyFits(app);
            app.press("Back");
        }
    }

    void theCoachOpensItsPageOverTheGame()
    {
        const Driver app;
        app.carryOverClocks();
        app.startFrom(startFen);
        app.drag("e2e4 f7f6 d1h5");
        const BoardView* board = &app.board();
        QVERIFY(app.session().isClockRunning());
        app.press("Rule");
        QCOMPARE(openTopic(app), Topic::Check);
        QVERIFY(!app.session().isClockRunning());
        app.press("Next");
        app.press("Back");
        QCOMPARE(&app.board(), board);
        QVERIFY(app.window().findChildren<RuleBookPage*>().isEmpty());
        QCOMPARE(app.game().plyCount(), 3);
        QVERIFY(board->hasFocus());
    }

    void readsAloudByItselfAndAgainOnRequest()
    {
        const Driver app;
        app.press("Rule book");
        const QSignalSpy said(&app.services().narrator, &Narrator::said);
        app.press("Rook");
        app.press("Read aloud");
        app.press("Next");
        QCOMPARE(said.size(), 3);
        QVERIFY(said[0][0].toString().contains("Worth 5 points"));
        QCOMPARE(said[1], said[0]);
        QVERIFY(said[2][0].toString().startsWith("Queen"));
    }

    void piecesShowTheirMoves_data()
    {
        QTest::addColumn<Topic>("topic");
        QTest::addColumn<int>("panel");
        QTest::addColumn<int>("dots");
        QTest::addColumn<QString>("rings");
        QTest::newRow("pawn") << Topic::Pawn << 0 << 1 << "";
        QTest::newRow("pawn at home") << Topic::Pawn << 1 << 2 << "";
        QTest::newRow("pawn capturing") << Topic::Pawn << 2 << 0 << "d5 f5";
        QTest::newRow("knight") << Topic::Knight << 0 << 8 << "";
        QTest::newRow("knight hemmed in") << Topic::Knight << 1 << 7 << "e6";
        QTest::newRow("bishop") << Topic::Bishop << 0 << 13 << "";
        QTest::newRow("bishop blocked") << Topic::Bishop << 1 << 8 << "c6";
        QTest::newRow("rook") << Topic::Rook << 0 << 14 << "";
        QTest::newRow("rook blocked") << Topic::Rook << 1 << 8 << "d6";
        QTest::newRow("queen") << Topic::Queen << 0 << 27 << "";
        QTest::newRow("king") << Topic::King << 0 << 7 << "e5";
        QTest::newRow("king kept out") << Topic::King << 1 << 5 << "";
    }

    void piecesShowTheirMoves()
    {
        QFETCH(const Topic, topic);
        QFETCH(const int, panel);
        QTEST(sceneOf(topic, panel).quietTargets.size(), "dots");
        QTEST(namesOf(sceneOf(topic, panel).captureTargets), "rings");
    }

    void endingsAreWhatTheyClaim()
    {
        for (const Panel& panel : RuleBook({}).article(Topic::Checkmate).panels) {
            QCOMPARE(endingOf(panel.scene), Ending::Checkmate);
        }
        QCOMPARE(endingOf(sceneOf(Topic::StandardChess, 2)), Ending::Checkmate);
        QCOMPARE(endingOf(sceneOf(Topic::Stalemate, 0)), Ending::Stalemate);
        QCOMPARE(endingOf(sceneOf(Topic::Questions, 1)), Ending::Stalemate);
        QCOMPARE(endingOf(sceneOf(Topic::Stalemate, 1)), Ending::Stalemate);
        for (const Topic topic : {Topic::LadderMate, Topic::QueenMate, Topic::RookMate}) {
            QCOMPARE(endingOf(sceneOf(topic, 1)), Ending::Checkmate);
        }
        for (const Panel& panel : RuleBook({}).article(Topic::MatingPatterns).panels) {
            QCOMPARE(endingOf(panel.scene), Ending::Checkmate);
        }
        QCOMPARE(namesOf(sceneOf(Topic::Stalemate, 2).quietTargets), "h7");
        QCOMPARE(endingOf(sceneOf(Topic::Draws, 0)), Ending::InsufficientMaterial);
        const BoardScene shuffle = sceneOf(Topic::Draws, 1);
        QVERIFY(gameOf(fenOf(shuffle.position), arrowsOf(shuffle) + u' ' + arrowsOf(shuffle)).claims() ==
                std::vector{Ending::ThreefoldRepetition});
        QVERIFY(Game(sceneOf(Topic::Draws, 2).position).claims() == std::vector{Ending::FiftyMoves});
    }

    void movesAreWhatTheyClaim()
    {
        QVERIFY(sceneOf(Topic::SetUp, 2).position == Position::standardStart());
        QCOMPARE(namesOf(sceneOf(Topic::SetUp, 0).marks.stars & SquareSet::lightSquares()), "a8 h1");
        QVERIFY(sceneOf(Topic::Capturing, 1).marks.threats.empty());
        QCOMPARE(sceneOf(Topic::Capturing, 2).marks.threats.size(), std::size_t{1});
        QVERIFY(isInCheck(sceneOf(Topic::Check, 0).position, {}));
        QCOMPARE(arrowsOf(sceneOf(Topic::Check, 0)), "c4e6");
        QCOMPARE(arrowsOf(sceneOf(Topic::Check, 1)), "c4e2");
        QCOMPARE(sceneOf(Topic::Check, 2).marks.arrows.size(), std::size_t{4});
        QCOMPARE(namesOf(sceneOf(Topic::StandardChess, 1).marks.crossed), "e1");
        QCOMPARE(namesOf(sceneOf(Topic::CaptureTheKing, 1).captureTargets), "d3");
        QCOMPARE(namesOf(sceneOf(Topic::Promotion, 1).position.pieces(PieceType::Queen)), "c8");
    }

    void switchesChangeTheDiagrams()
    {
        QCOMPARE(arrowsOf(sceneOf(Topic::Castling, 0)), "e1g1");
        QCOMPARE(namesOf(sceneOf(Topic::Castling, 2).marks.crossed), "f1");
        const BoardScene storybook = sceneOf(Topic::Castling, 2, {.storybookCastling = true});
        QCOMPARE(namesOf(storybook.marks.crossed), "b1");
        QVERIFY(findLegalMove(storybook.position, {}, request("e1c1")).has_value());
        QCOMPARE(namesOf(sceneOf(Topic::Castling, 0, {.castling = false}).quietTargets), "d1 d2 e2 f1");
        QCOMPARE(namesOf(sceneOf(Topic::EnPassant, 1).captureTargets), "d5");
        QVERIFY(sceneOf(Topic::EnPassant, 0, {.enPassant = false}).captureTargets.empty());
    }
};

ROOKLING_TEST(RuleBookTest)

} // namespace rookling::test

#include "rule_book_test.moc"
