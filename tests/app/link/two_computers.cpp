#include "app/link/two_computers.h"

#include "coach/words/link_remarks.h"
#include "pages/shared/code_row.h"

namespace rookling::test {

void chooseAnotherComputer(const Driver& app, const QString& game)
{
    app.goHome();
    if (app.button(game) == nullptr) {
        app.press("Little games");
    }
    app.press(game);
    app.press("On another computer");
    if (!app.services().family.settings().link.allowed) {
        app.passGate();
        app.press("Allow");
    }
}

QStringList codeOn(const Driver& host)
{
    const QList<CodeRow*> rows = host.visible<CodeRow>();
    return rows.isEmpty() ? QStringList() : rows.first()->accessibleName().split(", ");
}

net::says::Knock knockFor(const Driver& host)
{
    net::says::Knock knock{{}, {"cat"}};
    const QStringList names = codeOn(host);
    for (int index = 0; index < net::codePictures; ++index) {
        if (const qsizetype place = names.indexOf(LinkRemarks::codePicture(index).name); place >= 0) {
            knock.code.at(static_cast<std::size_t>(place)) = index;
        }
    }
    return knock;
}

void tapPictures(const Driver& joiner, const QStringList& names)
{
    for (const QString& name : names) {
        joiner.press(name);
    }
}

TwoComputers::TwoComputers()
{
    joiner.services().family.changeSettings([](Settings& settings) { settings.activePlayer = "second"; });
    for (const Driver* each : {&host, &joiner}) {
        each->services().family.changeSettings([](Settings& settings) { settings.motion = false; });
    }
}

void TwoComputers::knock(const QString& game) const
{
    chooseAnotherComputer(host, game);
    host.press("Invite");
    chooseAnotherComputer(joiner);
    joiner.press("Join");
    QTRY_VERIFY(joiner.button("Table of Fox"));
    joiner.press("Table of Fox");
    tapPictures(joiner, codeOn(host));
    QTRY_VERIFY(host.button("Yes, play"));
}

void TwoComputers::pair(const QString& game) const
{
    knock(game);
    host.press("Yes, play");
    QTRY_VERIFY(!joiner.visible<BoardView>().isEmpty());
}

void TwoComputers::play(const QString& moves) const
{
    for (const QString& move : moves.split(u' ')) {
        const int plies = host.game().plyCount() + 1;
        (host.session().isTurnHere() ? host : joiner).drag(move);
        QTRY_COMPARE(host.game().plyCount(), plies);
        QTRY_COMPARE(joiner.game().plyCount(), plies);
    }
}

void TwoComputers::waitForLink() const
{
    QTRY_VERIFY_WITH_TIMEOUT(!host.session().isLinkDown(), 20'000);
    QTRY_VERIFY(!joiner.session().isLinkDown());
}

void TwoComputers::compareSaves() const
{
    const auto saved = [](const Driver& app) {
        const std::optional<GameRecord> record = app.services().games.load(app.session().record().id);
        return net::SharedGame{.record = record.value_or(GameRecord())}.toText();
    };
    QTRY_COMPARE(saved(joiner), saved(host));
    QCOMPARE(net::SharedGame::fromText(saved(joiner))->record.game.plyCount(), host.game().plyCount());
}

void Stranger::use(std::unique_ptr<net::Wire> wire)
{
    m_heard.clear();
    m_wire = std::move(wire);
    m_wire->watch({[this] { m_open = true; },
                   [this](const QByteArray& bytes) {
                       m_transcript += bytes;
                       m_heard << *net::readMessage(bytes);
                   },
                   [this](net::Wire::End /*how*/) { m_open = false; }});
}

void Stranger::call()
{
    m_open = false;
    use(m_access.network->dial(m_access.reach, net::mostMessageBytes, {"127.0.0.1", port()}));
    QTRY_VERIFY(m_open);
}

void Stranger::listen(const QByteArray& answer)
{
    m_listener = m_access.network->listen(m_access.reach, net::mostMessageBytes,
                                          {[answer](const QByteArray& /*question*/) { return answer; },
                                           [this](std::unique_ptr<net::Wire> wire) {
                                               m_open = true;
                                               use(std::move(wire));
                                           }});
    QVERIFY(m_listener);
}

std::optional<net::Fault> Stranger::refusal()
{
    const std::optional<net::says::Refusal> refused = next<net::says::Refusal>();
    return refused ? std::optional(refused->fault) : std::nullopt;
}

} // namespace rookling::test
