#include "pages/link/join_page.h"

#include "coach/words/link_remarks.h"
#include "family/family.h"
#include "pages/link/network_help.h"
#include "pages/services.h"
#include "pages/shared/code_row.h"
#include "pages/shared/terms_panel.h"
#include "widgets/button.h"
#include "widgets/gate.h"
#include "widgets/label.h"
#include "widgets/tile_grid.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace rookling {

JoinPage::JoinPage(Services& services) : PairingPage(services)
{
    m_patience.setSingleShot(true);
    m_patience.callOnTimeout(this, [this] {
        // Only another version is still news by now.
        const bool isStale = !m_news.isEmpty() && m_news != LinkRemarks::explain(net::Fault::OtherVersion);
        if (isStale) {
            m_news.clear();
        }
        if (isStale || m_finder->tables().isEmpty()) {
            showTables();
        }
    });
}

void JoinPage::openSockets(const net::Access& access)
{
    m_access = access;
    seek();
}

void JoinPage::closeSockets()
{
    m_finder.reset();
    m_patience.stop();
    if (m_attempt) {
        m_attempt->disconnect(this);
        m_attempt.reset();
    }
}

void JoinPage::stepBack()
{
    if (m_finder || m_access.network == nullptr) {
        emit goBack();
    } else {
        seek();
    }
}

void JoinPage::seek(const QString& news)
{
    closeSockets();
    m_news = news;
    QList<net::Endpoint> known;
    for (const QString& address : services().family.settings().link.lastHosts) {
        known << net::Endpoint{address};
    }
    m_finder = std::make_unique<net::Finder>(m_access, QString(), known);
    connect(m_finder.get(), &net::Finder::changed, this, &JoinPage::showTables);
    connect(m_finder.get(), &net::Finder::otherVersionAnswered, this, [this] {
        if (const QString words = LinkRemarks::explain(net::Fault::OtherVersion); m_news != words) {
            m_news = words;
            showTables();
        }
    });
    m_patience.start(5 * m_access.beat);
    showTables();
}

void JoinPage::showTables()
{
    const QList<net::FoundTable>& tables = m_finder->tables();
    QBoxLayout* column = beginStep();
    auto* grid = new TileGrid(tables.size() <= 8 ? TileGrid::Columns{4, 2} : TileGrid::Columns{6, 4});
    column->addLayout(grid, 1);
    Button* first = nullptr;
    for (const net::FoundTable& found : tables) {
        const Persona host = Names::ofPicture(found.table.picture);
        auto* tile = new Button(Button::Shape::Tile,
                                art::scene(1, {{host.picture, {0, -0.17}, 0.62}, {"art/table", {0, 0.24}, 1}}),
                                tr("Table of %1").arg(host.name));
        tile->setCaption(Names::ofGame(found.table.variantId));
        tile->setCaptionLines(1);
        tile->setTint(theme::honeyTint);
        connect(tile, &Button::clicked, this, [this, endpoint = found.host] {
            m_host = endpoint;
            showPictures();
        });
        grid->addWidget(tile);
        first = first ? first : tile;
    }

    NextStep next{first, {tr("Tap your friend's table.")}};
    QString words = next.words.constFirst();
    QString more;
    if (!first) {
        auto* glass = new PictureView(art::named("link/search"), 6);
        words = tr("I am looking for your friend's table.");
        glass->setAccessibleName(words);
        grid->addWidget(glass);
        more = tr("Your friend taps the waving hand, to invite you.");
        next = {glass, {more}, true};
    }
    if (!first && !m_patience.isActive()) {
        words = tr("I cannot find a table yet.");
        more = tr("Has your friend invited you? If so, please fetch a grown-up.");
    }
    auto* type = new Button(Button::Shape::Pill, "icons/lock", tr("Type an address"));
    connect(type, &Button::clicked, this, [this] { services().gate.ask(this, [this] { askForAddress(); }); });
    auto* footer = new QHBoxLayout;
    column->addLayout(footer);
    footer->addWidget(NetworkHelp::makeButton(this), 1);
    footer->addWidget(type, 1);
    present(m_news.isEmpty() ? words : m_news, next, m_news.isEmpty() ? more : QString());
}

void JoinPage::askForAddress()
{
    auto* sheet = new Sheet(this, tr("The other computer's address"));
    sheet->setForGrownUps();
    Label* advice = sheet->addText(tr("It stands under the three pictures on the computer that invites."));
    auto* field = new QLineEdit(services().family.settings().link.lastHosts.value(0));
    field->setAccessibleName(tr("Address"));
    field->setLayoutDirection(Qt::LeftToRight);
    field->setMaxLength(40);
    field->setMinimumHeight(theme::smallestTarget);
    field->selectAll();
    sheet->addWidget(field);
    auto* go = new Button(Button::Shape::Pill, "icons/yes", tr("Go on"));
    go->setTint(theme::mintTint);
    sheet->addWidget(go);
    connect(field, &QLineEdit::returnPressed, go, &Button::click);
    connect(go, &Button::clicked, this, [this, sheet, field, advice] {
        if (const std::optional<net::Endpoint> typed = net::typedEndpoint(field->text(), m_access.reach.firstPort)) {
            m_host = *typed;
            sheet->dismiss();
            showPictures();
        } else {
            advice->setText(tr("An address is four numbers with dots between them, such as 192.168.1.20."));
            tell(sheet, advice->text());
        }
    });
    sheet->open(field);
}

void JoinPage::showPictures(const QString& news)
{
    closeSockets();
    m_tapped.clear();
    QBoxLayout* column = beginStep();
    auto* top = new QHBoxLayout;
    column->addLayout(top, 1);
    auto* row = new CodeRow;
    row->setAccessibleName(tr("Your three pictures"));
    auto* erase = new Button(Button::Shape::Tool, "icons/eraser", tr("Oops"));
    erase->setEnabled(false);
    top->addStretch(1);
    top->addWidget(row, 4);
    top->addWidget(erase, 1, Qt::AlignCenter);
    const auto showTapped = [this, row, erase] {
        row->setPictures(m_tapped);
        row->setAccessibleDescription((row->names() + u' ' + NextStep::label()).trimmed());
        erase->setEnabled(!m_tapped.isEmpty() && !m_attempt);
    };
    connect(erase, &Button::clicked, this, [this, showTapped] {
        m_tapped.removeLast();
        showTapped();
    });

    auto* grid = new TileGrid({6, 4});
    column->addLayout(grid, 2);
    for (int index = 0; index < net::codePictures; ++index) {
        const Persona picture = LinkRemarks::codePicture(index);
        auto* tile = new Button(Button::Shape::Tile, picture.picture, picture.name);
        grid->addWidget(tile);
        connect(tile, &Button::clicked, this, [this, index, showTapped] {
            // No code has a picture twice, so a double tap costs no try.
            if (!m_attempt && !m_tapped.contains(index)) {
                m_tapped << index;
                if (m_tapped.size() == std::ssize(net::PictureCode())) {
                    knock({m_tapped[0], m_tapped[1], m_tapped[2]});
                }
                showTapped();
            }
        });
    }
    present(news.isEmpty() ? tr("Tap the three pictures that your friend has.") : news,
            {row, {tr("Look at your friend's screen, and tap the same pictures in the same order.")}, true});
    grid->itemAt(0)->widget()->setFocus();
}

void JoinPage::knock(const net::PictureCode& code)
{
    m_attempt.reset(new net::JoinAttempt(m_access, services().family, m_host, code));
    connect(m_attempt.get(), &net::JoinAttempt::failed, this, &JoinPage::noteFailure);
    connect(m_attempt.get(), &net::JoinAttempt::welcomed, this, &JoinPage::keepOpenFor);
    connect(m_attempt.get(), &net::JoinAttempt::proposed, this, [this](const GameRecord& record) {
        const QString host = Names::ofPicture(record.seats[opposite(record.sideHere())].picture).name;
        const QString words = tr("That's it! Now %1 has to say yes.").arg(host);
        QBoxLayout* column = beginStep();
        auto* panel = new TermsPanel(services(), toldApart(record), TermsPanel::Role::Watches);
        column->addWidget(panel, 1);
        column->addWidget(new PictureView(art::named("art/hourglass"), 6));
        present(words, {panel->tileOf(opposite(record.sideHere())), {words}, true}, panel->spoken());
    });
    present(tr("Knock, knock!"), nextStep());
}

void JoinPage::noteFailure(std::optional<net::Fault> fault)
{
    if (fault == net::Fault::WrongCode) {
        showPictures(LinkRemarks::explain(*fault));
    } else {
        seek(fault ? LinkRemarks::explain(*fault) : tr("That table does not answer. Let's look again."));
    }
}

void JoinPage::keepOpenFor()
{
    services().family.changeSettings([this](Settings& settings) {
        QStringList& hosts = settings.link.lastHosts;
        hosts.removeAll(m_host.address);
        hosts = (QStringList{m_host.address} + hosts).mid(0, LinkSettings::mostHosts);
    });
    play(m_attempt->takePairing());
}

} // namespace rookling
