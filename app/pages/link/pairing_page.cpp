#include "pages/link/pairing_page.h"

#include "coach/activity_pictures.h"
#include "coach/words/link_remarks.h"
#include "content/variants.h"
#include "family/family.h"
#include "link/invitation.h"
#include "link/link.h"
#include "pages/services.h"
#include "pages/shared/link_consent.h"
#include "voice/narrator.h"
#include "widgets/button.h"
#include "widgets/card.h"
#include "widgets/label.h"
#include "widgets/tile_grid.h"

#include <QBoxLayout>
#include <QEvent>

namespace rookling {
namespace {

QWidget* makeTermCard(const art::Picture& picture, const QString& title, const QStringList& notes,
                      const theme::Tint& tint)
{
    auto* card = new Card;
    card->setTint(tint);
    card->setAccessibleName(title);
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(12, 12, 12, 14);
    column->addWidget(new PictureView(picture, 4), 1);
    auto* name = new Label(title, Label::Role::Heading);
    name->setAlignment(Qt::AlignCenter);
    column->addWidget(name);
    if (!notes.isEmpty()) {
        auto* details = new Label(notes.join(u'\n'));
        details->setAlignment(Qt::AlignCenter);
        column->addWidget(details);
    }
    return card;
}

/// A player with their king, over the pieces that they leave out and their clock.
art::Picture playerWithTerms(const Persona& persona, Color color, const GameRecord& record)
{
    QStringList extras;
    for (const Square square : record.terms.headStarts[color]) {
        if (const std::optional<Piece> piece = Position::standardStart().pieceAt(square)) {
            extras << art::pieceName({color, piece->type});
        }
    }
    if (record.clock) {
        extras << "icons/clock";
    }
    const qreal lift = extras.isEmpty() ? 0 : -0.13;
    QList<art::Figure> figures{{persona.picture, {-0.04, lift}, 0.66},
                               {art::pieceName({color, PieceType::King}), {0.28, lift + 0.16}, 0.38}};
    const qreal step = std::min(0.26, 1.0 / static_cast<qreal>(std::max<qsizetype>(1, extras.size())));
    QPointF place(-step * static_cast<qreal>(extras.size() - 1) / 2, 0.37);
    for (const QString& extra : std::as_const(extras)) {
        figures << art::Figure{extra, place, step};
        if (extra.startsWith(u"pieces/")) {
            figures << art::Figure{"link/left-out", place, step};
        }
        place.rx() += step;
    }
    return art::scene(1, figures);
}

/// Two children may well have the same picture, and the coach must tell them apart.
Seats toldApart(Seats seats)
{
    if (Seat& other = seats[seats[Color::White].isHere() ? Color::Black : Color::White];
        seats[Color::White].picture == seats[Color::Black].picture) {
        other.name = Names::ofPicture(other.picture).name + u' ' + QLocale().toString(2);
    }
    return seats;
}

} // namespace

PairingPage::PairingPage(Services& services)
    : Page(services), m_body(new QVBoxLayout), m_back(new Button(Button::Shape::Round, "icons/back", tr("Back")))
{
    QBoxLayout* column = addColumn();
    auto* header = new QHBoxLayout;
    column->addLayout(header);
    header->addWidget(makeHomeButton());
    header->addWidget(m_back);
    m_words = addBubble(header, {});
    column->addLayout(m_body, 1);
    connect(m_back, &Button::clicked, this, [this] { stepBack(); });
    setFocusProxy(m_back);
}

QBoxLayout* PairingPage::beginStep()
{
    clearLayout(m_body);
    return m_body;
}

void PairingPage::present(const QString& words, const NextStep& next, const QString& more)
{
    const QString spoken = (words + u'\n' + more).trimmed();
    const bool isNews = spoken != introduction();
    setAccessibleName(words);
    m_words->setText(words);
    setIntroduction(spoken);
    setNextStep(next);
    if (isEnabled()) {
        (qobject_cast<Button*>(next.widget) ? next.widget.data() : m_back)->setFocus();
    }
    if (isNews && isEnabled()) {
        services().narrator.hush();
        tell(this, spoken);
    }
}

QWidget* PairingPage::addTerms(QBoxLayout* column, const GameRecord& record)
{
    auto* row = new TileGrid({3, 1});
    column->addLayout(row, 1);
    ByColor<QWidget*> cards;
    for (const Color color : allColors) {
        const Persona persona = Names::of(toldApart(record.seats)[color], color, services().family.players());
        QStringList notes;
        if (record.terms.headStarts[color].any()) {
            notes << tr("Starts with fewer pieces");
        }
        if (record.clock) {
            const auto minutes = std::chrono::duration_cast<std::chrono::minutes>(record.clock->remaining[color]);
            notes << tr("%n minute(s) on the clock", nullptr, static_cast<int>(minutes.count()));
        }
        cards[color] = makeTermCard(playerWithTerms(persona, color, record), persona.name, notes,
                                    color == Color::White ? theme::honeyTint : theme::plumTint);
    }
    const Switches switches = record.game.rules().switches;
    QStringList notes;
    if (!switches.castling || switches.storybookCastling) {
        notes << (switches.castling ? tr("Storybook castling") : tr("No castling"));
    }
    if (!switches.enPassant) {
        notes << tr("No en passant");
    }
    row->addWidget(cards[Color::White]);
    row->addWidget(makeTermCard(pictureOfGame(*findVariant(record.variantId)), Names::ofGame(record.variantId), notes,
                                theme::plainTint));
    row->addWidget(cards[Color::Black]);
    return cards[record.seats[Color::White].isHere() ? Color::Black : Color::White];
}

void PairingPage::play(net::Pairing pairing)
{
    GameRecord record = pairing.record;
    record.seats = toldApart(record.seats);
    services().link.expect(std::move(pairing));
    emit visit(to::Board{record});
}

bool PairingPage::event(QEvent* event)
{
    if (event->type() == QEvent::Show && !event->spontaneous()) {
        if (const std::optional<net::Access> access = services().link.access()) {
            openSockets(*access);
        } else {
            beginStep()->addWidget(new PictureView(art::named("link/apart"), 8), 1);
            present(LinkConsent::pluginMissing(), {m_back});
        }
    } else if (event->type() == QEvent::Hide && !event->spontaneous()) {
        closeSockets();
    }
    return Page::event(event);
}

} // namespace rookling
