#include "app/link/two_computers.h"
#include "content/variants.h"
#include "session/pace.h"

namespace rookling::test {

/// What a second Rookling that is broken, old or uninvited gets to hear, and that the game is none the worse.
class LinkRefusalTest : public QObject {
    Q_OBJECT

    using Fault = net::Fault;

    static void invite(const Driver& host)
    {
        chooseAnotherComputer(host);
        host.press("Invite");
    }

    static net::says::Welcome keepOpenFor(const Driver& host, Stranger& joiner)
    {
        joiner.call();
        joiner.send(knockFor(host));
        std::ignore = joiner.next<net::says::Proposal>();
        std::ignore = QTest::qWaitFor([&host] { return host.button("Yes, play") != nullptr; });
        host.press("Yes, play");
        return joiner.next<net::says::Welcome>().value_or(net::says::Welcome());
    }

    static QByteArray ofAnotherVersion(const net::Message& message)
    {
        return net::writeMessage(message).replace("\"rookling\":2", "\"rookling\":1");
    }

    /// The app joins `host`, which has the white pieces.
    static net::SharedGame welcome(const Driver& joiner, Stranger& host, const QString& moves = {})
    {
        const net::says::Table table{net::newToken(), "cat", "standard", host.port()};
        host.listen(net::writeMessage(table));
        joiner.press("Join");
        std::ignore = QTest::qWaitFor([&joiner] { return joiner.button("Table of Cat") != nullptr; });
        joiner.press("Table of Cat");
        tapPictures(joiner, {"Apple", "Apple", "Boat", "Oops", "Car", "Sun"});
        const net::says::Knock knock = host.next<net::says::Knock>().value_or(net::says::Knock());
        net::SharedGame game{
            .record = net::agreedGame(joiner.services().family, *findVariant(standardChessId), knock.wishes, 1)};
        game = after(game, moves);
        host.send(net::says::Welcome{table.table, net::newToken(), game});
        return game;
    }

    static net::SharedGame after(net::SharedGame game, const QString& moves)
    {
        for (const QString& move : moves.split(u' ', Qt::SkipEmptyParts)) {
            game.record.game.play(*game.record.game.findMove(request(move)));
            ++game.revision;
        }
        return game;
    }

private slots:
    void aWrongCodeChangesItAndThreeCloseTheTable()
    {
        const TwoComputers two;
        invite(two.host);
        chooseAnotherComputer(two.joiner);
        two.joiner.press("Join");
        QTRY_VERIFY(two.joiner.button("Table of Fox"));
        two.joiner.press("Table of Fox");
        for (int tries = 1; tries <= 3; ++tries) {
            QTRY_VERIFY(two.joiner.button("Apple"));
            const QStringList code = codeOn(two.host);
            tapPictures(two.joiner, {code[1], code[0], code[2]});
            QTRY_VERIFY(two.joiner.shows(tries < 3 ? "Those were not the pictures." : "the table has closed"));
            QVERIFY(codeOn(two.host) != code);
        }
        QTRY_VERIFY(two.host.button("Invite again"));
        two.host.press("Invite again");
        QTRY_VERIFY(two.joiner.button("Table of Fox"));
    }

    void aThirdComputerIsTurnedAway()
    {
        const TwoComputers two;
        two.knock();
        Stranger third(two.host);
        third.call();
        third.send(net::says::Knock{{0, 1, 2}, {"cat"}});
        QVERIFY(third.refusal() == Fault::TableFull);
        two.host.press("Yes, play");
        QTRY_VERIFY(!two.joiner.visible<BoardView>().isEmpty());

        third.call();
        third.send(net::says::Knock{{0, 1, 2}, {"cat"}});
        QVERIFY(third.refusal() == Fault::TableFull);
        third.call();
        third.send(net::says::Resume{net::newToken(), {.record = two.host.session().record()}});
        QVERIFY(third.refusal() == Fault::UnknownSeat);
        third.call();
        third.send(net::says::Resign{});
        QVERIFY(third.refusal() == Fault::TableFull);

        // Callers that say nothing are only kept until others come.
        Stranger first(two.host);
        first.call();
        std::vector<std::unique_ptr<Stranger>> crowd;
        while (crowd.size() < 8) {
            crowd.emplace_back(std::make_unique<Stranger>(two.host))->call();
        }
        QTRY_VERIFY(!first.isConnected());
        two.play("e2e4 e7e5");
    }

    void anotherVersionIsNamedOnBothSides()
    {
        const Driver app;
        invite(app);
        Stranger other(app);
        other.call();
        other.sendBytes(ofAnotherVersion(knockFor(app)));
        QVERIFY(other.refusal() == Fault::OtherVersion);
        QVERIFY(app.shows("a different version of Rookling"));

        app.press("Back");
        other.listen(ofAnotherVersion(net::says::Table{net::newToken(), "cat", "standard", other.port()}));
        app.press("Join");
        QTRY_VERIFY(app.shows("a different version of Rookling"));
        QVERIFY(!app.button("Table of Cat"));
    }

    void illegalAndOutOfTurnMovesChangeNothing()
    {
        const Driver host;
        host.services().family.changePlayer("first", [](Player& player) { player.name = "Zoë Example"; });
        invite(host);
        Stranger joiner(host);
        const net::says::Welcome welcome = keepOpenFor(host, joiner);
        joiner.send(net::says::Play{0, request("e2e4")});
        QVERIFY(joiner.refusal() == Fault::OutOfTurn);
        QVERIFY(host.shows("A move came out of turn."));
        host.drag("e2e4");
        joiner.send(net::says::Play{1, request("e7e4")});
        QVERIFY(joiner.refusal() == Fault::IllegalMove);
        QVERIFY(host.shows("the rules do not allow"));
        joiner.send(net::says::Answer{1, Offer::Kind::Draw, true});
        joiner.send(net::says::Claim{});
        joiner.send(net::says::Play{0, request("e7e5")});

        // A game of the joiner's own making lacks the host's seal.
        joiner.call();
        joiner.send(net::says::Resume{welcome.token, after(welcome.game, "f2f3 e7e5 g2g4 d8h4")});
        QVERIFY(joiner.next<net::says::WholeGame>());
        QCOMPARE(namesOf(host.game().moves()), "e2e4");
        QVERIFY(!host.game().isOver());
        for (const QString& secret :
             {QString("Example"), QString("first"), host.session().record().id, host.session().record().link->secret}) {
            QVERIFY2(!joiner.transcript().contains(secret.toUtf8()), qPrintable(secret));
        }
    }

    void badMessagesEndTheCallAndNotTheGame_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("times");
        QTest::addColumn<QString>("words");
        const QString puzzled = "did not understand each other";
        QTest::newRow("not JSON") << QByteArray("e7e5") << 1 << puzzled;
        QTest::newRow("unknown") << QByteArray("{\"rookling\":2,\"type\":\"chat\"}") << 1 << puzzled;
        QTest::newRow("out of range") << QByteArray("{\"rookling\":2,\"type\":\"talk\",\"phrase\":6}") << 1 << puzzled;
        QTest::newRow("out of place") << net::writeMessage(net::says::Find{}) << 1 << puzzled;
        QTest::newRow("oversized") << QByteArray(net::mostMessageBytes + 1, ' ') << 1 << "was too big";
        QTest::newRow("flood") << net::writeMessage(net::says::Talk{}) << 2000 << "Too many messages";
    }

    void badMessagesEndTheCallAndNotTheGame()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const int, times);
        QFETCH(const QString, words);
        const Driver host;
        invite(host);
        Stranger joiner(host);
        const net::says::Welcome welcome = keepOpenFor(host, joiner);
        host.drag("e2e4");
        for (int count = 0; count < times; ++count) {
            joiner.sendBytes(bytes);
        }
        QTRY_VERIFY2(host.shows(words), qPrintable(host.remark().text));
        QTRY_VERIFY(!joiner.isConnected());
        joiner.call();
        joiner.send(net::says::Resume{welcome.token, welcome.game});
        joiner.send(net::says::Play{1, request("e7e5")});
        QTRY_COMPARE(namesOf(host.game().moves()), "e2e4 e7e5");
    }

    void silenceHoldsTheGameAndCostsNoTime()
    {
        const Driver host;
        host.services().pace.linkBeat = std::chrono::milliseconds(500);
        invite(host);
        Stranger joiner(host);
        joiner.call();
        net::says::Knock knock = knockFor(host);
        knock.wishes.handicap.minutes = 10;
        joiner.send(knock);
        QTRY_VERIFY(host.button("Yes, play"));
        host.press("Yes, play");
        host.session().requestMove(Square::E2, Square::E4);
        QVERIFY(host.session().isClockRunning());
        QTRY_VERIFY(host.shows("I am looking for Cat."));
        QVERIFY(!host.session().isClockRunning());
        QVERIFY(host.session().record().clock->remaining[Color::Black] == std::chrono::minutes(10));
    }

    void theGuestSendsItsMoveUntilTheHostHasIt()
    {
        const Driver joiner;
        chooseAnotherComputer(joiner);
        Stranger host(joiner);
        const net::SharedGame game = after(welcome(joiner, host), "e2e4");
        host.send(net::says::WholeGame{game});
        QTRY_COMPARE(joiner.game().plyCount(), 1);
        joiner.drag("e7e5");
        QVERIFY(host.next<net::says::Play>());
        host.hangUp();
        QVERIFY(host.next<net::says::Resume>());
        host.send(net::says::WholeGame{game});
        const std::optional<net::says::Play> again = host.next<net::says::Play>();
        QVERIFY(again);
        QVERIFY(again->move == request("e7e5"));
        QCOMPARE(joiner.game().plyCount(), 2);
    }

    void theGuestTrustsNoGameThatWasNotPlayed_data()
    {
        QTest::addColumn<QString>("change");
        for (const char* change : {"moves for her", "takes back", "resigns for her", "draws", "starts again",
                                   "changes a rule", "gives itself a token"}) {
            QTest::newRow(change) << change;
        }
    }

    void theGuestTrustsNoGameThatWasNotPlayed()
    {
        QFETCH(const QString, change);
        const Driver joiner;
        chooseAnotherComputer(joiner);
        Stranger host(joiner);
        const net::SharedGame start = welcome(joiner, host);
        net::SharedGame game = after(start, "e2e4");
        host.send(net::says::WholeGame{game});
        if (change == "moves for her") {
            game = after(game, "f7f6");
        } else if (change == "takes back" || change == "starts again") {
            game = start;
            game.round = change == "starts again" ? 1 : 0;
        } else if (change == "gives itself a token") {
            game.record.terms.tokens[Color::White] = 1;
        } else if (change == "changes a rule") {
            game.record.game = Game(Position::standardStart(), {.switches = {.enPassant = false}});
            game = after(game, "e2e4");
        } else {
            game.record.game.conclude(change == "draws" ? Outcome{Ending::Agreement}
                                                        : Outcome{Ending::Resignation, Color::White});
        }
        game.revision = 5;
        host.send(net::says::WholeGame{game});
        QVERIFY(host.refusal() == Fault::Unfair);
        QVERIFY(joiner.shows("not the one that you both agreed on"));
        QCOMPARE(namesOf(joiner.game().moves()), "e2e4");
        QVERIFY(!joiner.game().isOver());
    }

    void theGuestSitsDownOnlyAtANewGame()
    {
        const Driver joiner;
        chooseAnotherComputer(joiner);
        Stranger host(joiner);
        welcome(joiner, host, "e2e4 f7f6");
        QVERIFY(host.refusal() == Fault::Unfair);
        QVERIFY(joiner.services().games.ids().isEmpty());
    }
};

ROOKLING_TEST(LinkRefusalTest)

} // namespace rookling::test

#include "link_refusal_test.moc"
