#include "pages/play/link_play.h"

#include "coach/words/link_remarks.h"
#include "content/variants.h"
#include "family/family.h"
#include "family/play_timer.h"
#include "link/link.h"
#include "link/side.h"
#include "pages/page.h"
#include "pages/play/play_tools.h"
#include "pages/services.h"
#include "pages/shared/link_consent.h"
#include "session/game_session.h"
#include "voice/narrator.h"
#include "widgets/sheet.h"

#include <QEvent>

#include <utility>

namespace rookling {

LinkPlay::LinkPlay(Page* page, Services& services, GameSession& session) : OtherSide(page, services, session)
{
    if (hasTimeLeft()) {
        services.link.keepOpenFor(page);
    }
    m_wasHeld = services.session.isLinkDown();
    page->installEventFilter(this);
    connect(&services.link, &net::Link::sideChanged, this, [this] {
        watchSide();
        noteChange();
    });
    watchSide();
    for (const Color color : allColors) {
        m_fading[color] = new QTimer(this);
        m_fading[color]->setSingleShot(true);
        m_fading[color]->callOnTimeout(this, [this, color] {
            m_said[color] = {};
            emit phraseShown();
        });
    }
}

Color LinkPlay::here() const
{
    return session().record().sideHere();
}

bool LinkPlay::hasTimeLeft() const
{
    return services().playTimer.outOfTime({session().record().seats[here()].playerId}).isEmpty();
}

void LinkPlay::fitTools(PlayTools& tools)
{
    connect(&tools, &PlayTools::talkRequested, this, &LinkPlay::showPhrases);
    tools.useForLink(hasPhrases());
}

bool LinkPlay::isAwaited() const
{
    return session().isLinkDown() || !session().isTurnHere();
}

void LinkPlay::watchSide()
{
    const net::Side* side = services().link.side();
    if (!side) {
        return;
    }
    connect(side, &net::Side::changed, this, &LinkPlay::noteChange);
    connect(side, &net::Side::roundBegan, this,
            [this](const GameRecord& record) { emit page()->visit(to::Board{record}); });
    connect(side, &net::Side::refused, this, [this](net::Fault fault) {
        emit remarked({.title = LinkRemarks::explain(fault),
                       .text = tr("The game stays just as it is."),
                       .mood = Mood::Thinking});
    });
    connect(side, &net::Side::heard, this, [this](net::Phrase phrase) {
        if (hasPhrases() && !services().link.isMuted() && page()->isVisible()) {
            show(opposite(here()), phrase);
        }
    });
}

void LinkPlay::noteChange()
{
    const bool isBack = std::exchange(m_wasHeld, session().isLinkDown()) && !session().isLinkDown();
    emit changed();
    if (isBack && session().record().link && session().game().plyCount() > 0 && !session().game().isOver() &&
        page()->isVisible()) {
        services().narrator.say(tr("%1 is here. Let's play on!").arg(persona().name));
    }
}

Remark LinkPlay::situation(Remark usual)
{
    if (!session().isLinkDown() || session().isLookingBack()) {
        return usual;
    }
    if (!session().game().isOver()) {
        return whyHeld();
    }
    if (!session().record().link->settled) {
        usual.text += u'\n' + tr("%1 may not have seen the end yet, so I am looking for them.").arg(persona().name);
    }
    return usual;
}

Remark LinkPlay::whyHeld()
{
    const net::Side* side = services().link.side();
    const bool left = side != nullptr && side->state() == net::Side::State::Left;
    Remark remark = left ? LinkRemarks::left(persona()) : LinkRemarks::seeking(persona());
    if (!services().family.settings().link.allowed) {
        remark.title = tr("Please fetch a grown-up.");
        remark.text = tr("Games between two computers are switched off.");
        const auto switchOn = [this] {
            LinkConsent::ask(page(), services(), [this] {
                services().link.keepOpenFor(page());
                emit changed();
            });
        };
        remark.choices << Choice{"icons/lock", tr("Switch on"), switchOn, true};
    } else if (services().link.lacksPlugin()) {
        remark.text = LinkConsent::pluginMissing();
    } else if (side != nullptr && side->state() == net::Side::State::NoPort) {
        remark.text = LinkRemarks::noPort();
    } else if (side != nullptr && side->fault()) {
        remark.text = LinkRemarks::explain(*side->fault()) + u' ' + tr("The game stays just as it is.");
    }
    if (remark.choices.isEmpty()) {
        remark.choices << Choice{"icons/home", tr("Other games"), [this] { emit page()->visit(to::Home{}); }, true};
    }
    return remark;
}

bool LinkPlay::hasPhrases() const
{
    return services().family.settings().link.phrases;
}

void LinkPlay::showPhrases()
{
    net::Link& link = services().link;
    auto* sheet = new Sheet(page(), tr("What would you like to say?"));
    sheet->startGrid(3, {8, 7});
    for (int index = 0; index < net::phraseCount; ++index) {
        const auto phrase = static_cast<net::Phrase>(index);
        const Persona shown = LinkRemarks::phrase(phrase);
        sheet->addChoice(shown.picture, shown.name, [this, &link, phrase] {
            if (session().isLinkDown()) {
                return;
            }
            if (link.side()->mayTalk()) {
                link.side()->send(net::says::Talk{phrase});
                show(here(), phrase);
            } else {
                services().narrator.say(tr("Let's give your friend a moment."));
            }
        });
    }
    const bool muted = link.isMuted();
    sheet->addPill(muted ? "icons/speaker" : "icons/speaker-off", muted ? tr("Hear my friend") : tr("Mute my friend"),
                   [&link, muted] { link.setMuted(!muted); });
    sheet->open();
}

void LinkPlay::show(Color color, net::Phrase phrase)
{
    constexpr double childsPitch = 0.4;
    const Persona shown = LinkRemarks::phrase(phrase);
    services().narrator.chat(shown.name, childsPitch);
    m_said[color] = {shown.picture, shown.name};
    m_fading[color]->start(std::chrono::seconds(4));
    emit phraseShown();
}

void LinkPlay::playAgain(const Seats& /*seats*/)
{
    if (session().isLinkDown()) {
        emit page()->visit(to::Link{*findVariant(session().record().variantId)});
    } else {
        session().offer({Offer::Kind::NewGame, here()});
    }
}

/// A page that lies over this one, such as the rule book, keeps the link. The goodbye does not.
bool LinkPlay::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Show && !event->spontaneous()) {
        services().link.keepOpenFor(page());
    } else if (event->type() == QEvent::Hide && !event->spontaneous() && !hasTimeLeft()) {
        services().link.release(page());
    }
    return QObject::eventFilter(watched, event);
}

} // namespace rookling
