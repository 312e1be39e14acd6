#include "pages/link/invite_page.h"

#include "coach/words/link_remarks.h"
#include "family/family.h"
#include "games/pairs.h"
#include "pages/link/network_help.h"
#include "pages/services.h"
#include "pages/shared/code_row.h"
#include "pages/shared/terms_panel.h"
#include "session/pace.h"
#include "widgets/button.h"
#include "widgets/label.h"
#include "widgets/sheet.h"

#include <QBoxLayout>

#include <utility>

namespace rookling {

void InvitePage::openSockets(const net::Access& access)
{
    m_access = access;
    m_wrongTriesTold = 0;
    m_invitation.reset();
    m_invitation =
        std::make_unique<net::Invitation>(access, services().family, m_variant, services().pace.chance.generate());
    connect(m_invitation.get(), &net::Invitation::changed, this, &InvitePage::showState);
    connect(m_invitation.get(), &net::Invitation::otherVersionCalled, this, [this] {
        if (m_invitation->state() == net::Invitation::State::Open) {
            showCode(LinkRemarks::explain(net::Fault::OtherVersion));
        }
    });
    showState();
}

void InvitePage::showState()
{
    using enum net::Invitation::State;
    Sheet::dismissAll(window()); // A clock that was being chosen is for a guest who has gone.
    const bool missed = std::exchange(m_wrongTriesTold, m_invitation->wrongTries()) != m_invitation->wrongTries();
    switch (m_invitation->state()) {
    case Open:
        showCode(missed ? tr("That try did not match. Here are three new pictures.")
                        : tr("Show your friend these three pictures."));
        break;
    case Asking: showGuest(); break;
    case Closed: showClosed(tr("Three tries did not match, so I have closed the table.")); break;
    case NoPort: showClosed(LinkRemarks::noPort()); break;
    }
}

void InvitePage::showCode(const QString& words)
{
    QBoxLayout* column = beginStep();
    const Player& player = services().family.activePlayer();
    // The table as the other computer shows it, which knows no name and no hat.
    column->addWidget(new PictureView(art::scene(1, {{Names::ofPicture(player.picture).picture, {0, -0.17}, 0.62},
                                                     {"art/table", {0, 0.24}, 1}}),
                                      3),
                      2);
    const net::PictureCode& code = m_invitation->code();
    auto* row = new CodeRow({code.begin(), code.end()});
    column->addWidget(row, 4);
    auto* names = new Label(tr("Picture code: %1").arg(row->names()), Label::Role::Strong);
    names->setAlignment(Qt::AlignCenter);
    column->addWidget(names);
    row->setAccessibleName(row->names());

    QStringList addresses;
    for (const net::Endpoint& each : m_invitation->endpoints()) {
        addresses << (each.port == m_access.reach.firstPort ? each.address
                                                            : each.address + u':' + QString::number(each.port));
    }
    auto* note =
        new Label(tr("For grown-ups: if the table does not show on the other computer, type this address there: %1")
                      .arg(addresses.join(", ")),
                  Label::Role::Note);
    auto* footer = new QHBoxLayout;
    column->addLayout(footer);
    footer->addWidget(note, 1);
    footer->addWidget(NetworkHelp::makeButton(this));
    present(words, {row, {tr("Your friend taps Join, then your table, and then these pictures.")}, true}, row->names());
}

void InvitePage::showGuest()
{
    QBoxLayout* column = beginStep();
    Family& family = services().family;
    const GameRecord first = toldApart(m_invitation->proposed());
    const Seats seats = inUsualColours(family, first.seats);
    const Terms terms = rememberedTerms(family, seats).value_or(first.terms);
    auto* panel = new TermsPanel(services(), withTerms(first, seats, terms), TermsPanel::Role::Settles);
    column->addWidget(panel, 5);
    m_invitation->propose(panel->record());
    connect(panel, &TermsPanel::changed, m_invitation.get(), [this, panel] {
        if (!panel->isHidden()) {
            m_invitation->propose(panel->record());
        }
    });
    auto* row = new QHBoxLayout;
    column->addLayout(row, 1);
    auto* no = new Button(Button::Shape::Tile, "icons/no", tr("Not now"));
    auto* yes = new Button(Button::Shape::Tile, "icons/yes", tr("Yes, play"));
    yes->setTint(theme::mintTint);
    row->addWidget(no, 1);
    row->addWidget(yes, 2);
    connect(no, &Button::clicked, m_invitation.get(), &net::Invitation::decline);
    connect(yes, &Button::clicked, this, [this] {
        rememberTerms(services().family, m_invitation->proposed());
        play(m_invitation->accept());
    });
    present(tr("%1 would like to play with you!").arg(Names::ofPicture(first.otherSeat().picture).name), {yes},
            panel->spoken() + u'\n' + tr("If that is your friend, tap the tick."));
}

void InvitePage::showClosed(const QString& words)
{
    auto* again = new Button(Button::Shape::Tile, "link/say-hello", tr("Invite again"));
    again->setTint(theme::honeyTint);
    beginStep()->addWidget(again, 1);
    connect(again, &Button::clicked, this, [this] { openSockets(m_access); });
    present(words, {again});
}

} // namespace rookling
