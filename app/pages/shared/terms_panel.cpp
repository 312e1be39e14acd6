#include "pages/shared/terms_panel.h"

#include "coach/activity_pictures.h"
#include "coach/pair_coach.h"
#include "coach/words/evening_remarks.h"
#include "family/family.h"
#include "games/new_game.h"
#include "games/pairs.h"
#include "games/tally.h"
#include "pages/services.h"
#include "pages/shared/clock_sheet.h"
#include "pages/shared/hands_sheet.h"
#include "pages/shared/help_cards.h"
#include "pages/shared/help_sheet.h"
#include "session/history.h"
#include "session/pace.h"
#include "table/evening_pictures.h"
#include "widgets/label.h"
#include "widgets/layouts.h"

#include <QGridLayout>
#include <QPainter>

#include <cstdlib>

namespace rookling {
namespace {

using Way = Evening::Way;

/// Where a way begins when it is chosen by hand.
constexpr int firstSize = 2;

art::Picture pictureOf(Way way)
{
    const auto piece = [](Color color, PieceType type) { return art::pieceName({color, type}); };
    return EnumArray<Way, art::Picture, allWays.size()>{
        {art::named("art/scales"), art::named("art/token"), art::named("art/quest-card"),
         art::scene(1, {{piece(Color::Black, PieceType::Queen), {}}, {"link/left-out", {}}})}}[way];
}

/// A player with her king, over what she plays with or without.
art::Picture pictureOf(const Persona& persona, Color color, const PictureRow& row, PieceStyle style)
{
    const art::Picture face = art::scene(1.15, {{persona.picture, {-0.08, 0}, 0.95},
                                                {art::pieceName({color, PieceType::King}, style), {0.36, 0.26}, 0.48}});
    return [face, row](QPainter& painter, const QRectF& bounds) {
        const qreal rowHeight = bounds.height() * 0.27;
        face(painter, bounds.adjusted(0, 0, 0, -rowHeight));
        if (!row.items.isEmpty()) {
            row.picture()(painter, bounds.adjusted(0, bounds.height() - rowHeight, 0, 0));
        }
    };
}

/// The steps of a way, in the order of their buttons.
QList<int> sizesOf(Way way)
{
    QList<int> sizes;
    for (int size = 1; size <= stepsOf(way); ++size) {
        sizes << size;
    }
    return way == Way::PieceCards ? sizes << 0 : sizes;
}

} // namespace

TermsPanel::TermsPanel(Services& services, const GameRecord& record, Role role)
    : m_services(services), m_record(record), m_role(role),
      m_left(record.sideOf(services.family.activePlayer().id).value_or(record.sideHere())),
      m_helped(weakerOf(services.family, record.seats)),
      m_grid(new QGridLayout(this)), m_sides{makeSide(true), makeSide(false)}, m_middle(new QWidget(this)),
      m_tally(new PictureView(pictureOfGame(variantOf(record)), 2.8)), m_rules(new Label({}, Label::Role::Note))
{
    const Family& family = services.family;
    m_words = EveningRemarks::explain(record.terms, personas());
    if (const std::optional<Proposal> proposal =
            role == Role::Settles ? proposalFor(family, record.seats, record.game.rules()) : std::nullopt;
        proposal && suits(proposal->next.way, variantOf(record)) && suits(proposal->last.way, variantOf(record))) {
        m_record = withTerms(record, record.seats, evened(record.terms, proposal->next));
        m_words = EveningRemarks::propose(*proposal, personas());
    } else if (m_words.isEmpty()) {
        m_words = tr("Are you ready to play %1?").arg(Names::ofGame(record.variantId));
    }
    m_helped = eveningOf(m_record.terms).helped().value_or(m_helped);

    m_grid->setContentsMargins({});
    QBoxLayout* column = layouts::fillWithColumn(m_middle);
    column->addWidget(m_tally, 2);
    if (role == Role::Settles) {
        addChoices(column);
    }
    m_rules->setAlignment(Qt::AlignCenter);
    column->addWidget(m_rules);
    m_middle->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_sides[1].column->raise(); // The last for a screen reader, as for the eye.
    connect(&family, &Family::helpChanged, this, [this] {
        if (!m_record.otherSeat().isFarAway()) {
            history::switchRules(m_record, sharedSwitches(m_services.family, m_record.seats));
        }
        refresh();
    });
    arrange();
    refresh();
}

TermsPanel::Side TermsPanel::makeSide(bool isLeft)
{
    const Side side{new QWidget(this), new Button(Button::Shape::Tile, QString(), {}),
                    new Button(Button::Shape::Pill, "icons/lock", {})};
    side.column->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QBoxLayout* column = layouts::fillWithColumn(side.column);
    side.tile->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    column->addWidget(side.tile, 1);
    column->addWidget(side.preset);
    connect(side.tile, &Button::clicked, this, [this, isLeft] { help(colorOn(isLeft)); });
    connect(side.preset, &Button::clicked, this, [this, isLeft] {
        HelpSheet::ask(this, m_services, m_record.seats[colorOn(isLeft)].playerId, m_record.game);
    });
    return side;
}

void TermsPanel::addChoices(QBoxLayout* column)
{
    const auto add = [](QBoxLayout* row, Button* button) {
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        row->addWidget(button, 1);
        return button;
    };
    if (const Variant variant = variantOf(m_record); suits(Way::FewerPieces, variant)) {
        QBoxLayout* ways = layouts::addRow(column, 5);
        for (const Way way : allWays) {
            if (suits(way, variant)) {
                m_ways[way] = add(ways, new Button(Button::Shape::Tile, pictureOf(way), EveningRemarks::nameOf(way)));
                m_ways[way]->setCheckable(true);
                connect(m_ways[way], &Button::clicked, this, [this, way] {
                    const Evening now = eveningOf(m_record.terms);
                    even(way, now.way == way && now.step != 0 ? std::abs(now.step) : firstSize);
                });
            }
        }
        QBoxLayout* steps = layouts::addRow(column, 2);
        steps->addStrut(theme::smallestTarget + 8);
        for (int index = 0; index < Evening::largestStep; ++index) {
            m_steps << add(steps, new Button(Button::Shape::Round, "art/token", {}));
            m_steps.last()->setCheckable(true);
            connect(m_steps.last(), &Button::clicked, this, [this, index] {
                const Way way = eveningOf(m_record.terms).way;
                even(way, sizesOf(way).at(index));
            });
        }
    }
    QBoxLayout* row = layouts::addRow(column, 3);
    const art::Picture kings = art::scene(2.2, {{art::pieceName({Color::White, PieceType::King}), {-0.65, 0}},
                                                {"icons/swap", {0, 0.1}, 0.5},
                                                {art::pieceName({Color::Black, PieceType::King}), {0.65, 0}}});
    connect(add(row, new Button(Button::Shape::Tile, kings, tr("Swap colours"))), &Button::clicked, this,
            &TermsPanel::swapColours);
    add(row, Button::make(Button::Shape::Tile, "art/hand-closed", tr("Hidden pawn"), this, &TermsPanel::drawColours));
    m_clock = add(row, new Button(Button::Shape::Tile, "icons/clock", {}));
    connect(m_clock, &Button::clicked, this, [this] {
        new ClockSheet(this, personas(), m_record.terms.clock, [this](const ClockSheet::Clocks& clocks) {
            Terms terms = m_record.terms;
            terms.clock = clocks;
            settle(m_record.seats, terms, {});
        });
    });
}

void TermsPanel::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void TermsPanel::arrange()
{
    const bool upright = window()->height() > window()->width();
    for (QWidget* part : {m_sides[0].column, m_middle, m_sides[1].column}) {
        m_grid->removeWidget(part);
    }
    m_grid->setSpacing(theme::em(this, 0.9));
    m_grid->addWidget(m_sides[0].column, 0, 0);
    m_grid->addWidget(m_middle, upright ? 1 : 0, upright ? 0 : 1, 1, upright ? 3 : 1);
    m_grid->addWidget(m_sides[1].column, 0, 2);
    m_grid->setColumnStretch(0, 1);
    m_grid->setColumnStretch(1, upright ? 0 : 2);
    m_grid->setColumnStretch(2, 1);
    m_grid->setRowStretch(0, 4);
    m_grid->setRowStretch(1, upright ? 5 : 0);
}

ByColor<Persona> TermsPanel::personas() const
{
    const auto of = [this](Color color) {
        return Names::of(m_record.seats[color], color, m_services.family.players());
    };
    return {{of(Color::White), of(Color::Black)}};
}

QString TermsPanel::spoken() const
{
    QStringList parts{m_words, EveningRemarks::explain(m_record.terms, personas()), rulesOff()};
    parts.removeDuplicates();
    parts.removeAll(QString());
    return parts.join(u'\n');
}

/// A rule that is off for one is off for both. What is off for nobody here is off for the child at the other computer.
QString TermsPanel::rulesOff() const
{
    const Switches used = m_record.game.rules().switches;
    QStringList sentences;
    const auto note = [&](bool Switches::*rule, const QString& sentence) {
        QStringList names;
        for (const Player* player : playersIn(m_services.family, m_record.seats)) {
            if (player->switches.*rule == used.*rule) {
                names << Names::of(*player).name;
            }
        }
        if (used.*rule != Switches().*rule && m_record.game.rules().kingDecides()) {
            sentences << sentence.arg(names.isEmpty() ? personas()[opposite(m_record.sideHere())].name
                                                      : locale().createSeparatedList(names));
        }
    };
    note(&Switches::enPassant, tr("There is no en passant in this game, because it is off for %1."));
    note(&Switches::castling, tr("There is no castling in this game, because it is off for %1."));
    if (used.castling) {
        note(&Switches::storybookCastling, tr("This game has storybook castling, because it is on for %1."));
    }
    return sentences.join(u' ');
}

void TermsPanel::even(Way way, int size)
{
    const Terms terms = evened(m_record.terms, {way, m_helped == Color::Black ? size : -size});
    QString words = way == Way::AsItIs ? tr("Nobody gets extra help.") : EveningRemarks::explain(terms, personas());
    if (way != Way::AsItIs && size > 0) {
        words += u' ' + tr("Tap a face to choose who gets the help.");
    }
    settle(m_record.seats, terms, words);
}

void TermsPanel::help(Color color)
{
    const Evening now = eveningOf(m_record.terms);
    m_helped = color;
    if (m_role == Role::Watches || now.way == Way::AsItIs) {
        Screen::tell(this, tileOf(color)->accessibleDescription());
    } else {
        even(now.way, now.step == 0 ? firstSize : std::abs(now.step));
    }
}

void TermsPanel::swapColours()
{
    m_left = opposite(m_left);
    m_helped = opposite(m_helped);
    settle(swapped(m_record.seats), m_record.terms.seenBy(Color::Black),
           Names::playsFor(personas()[Color::Black].name, Color::White, m_services.family.activePlayer().look.pieces) +
               u' ' + tr("%1 begins.").arg(personas()[opposite(m_record.game.start().sideToMove())].name));
}

void TermsPanel::drawColours()
{
    auto* sheet = new HandsSheet(this, personas()[m_left].name, m_services.family.activePlayer().look.pieces,
                                 allColors.at(m_services.pace.chance.bounded(2U)));
    connect(sheet, &HandsSheet::drawn, this, [this](Color color) {
        if (color != m_left) {
            swapColours();
        }
    });
}

void TermsPanel::settle(const Seats& seats, const Terms& terms, const QString& words)
{
    m_record = withTerms(m_record, seats, terms);
    m_words = words.isEmpty() ? m_words : words;
    refresh();
    if (!words.isEmpty() && isEnabled()) {
        Screen::tell(this, words);
    }
}

void TermsPanel::refresh()
{
    showSide(m_sides[0], m_left);
    showSide(m_sides[1], opposite(m_left));
    if (const std::optional<Tally> tally = tallyOf(m_services.family, m_record); tally && tally->games() > 0) {
        m_tally->setPicture(PairCoach::picture(*tally, personas(), m_left));
        m_tally->setAccessibleName(PairCoach::words(*tally, personas(), m_left));
    }
    m_rules->setText(rulesOff());
    m_rules->setVisible(!m_rules->text().isEmpty());
    if (m_clock != nullptr) {
        const ByColor<TimeControl>& clock = m_record.terms.clock;
        const bool isEqual = clock[Color::White] == clock[Color::Black];
        m_clock->setWord(isEqual ? EveningRemarks::nameOf(clock[Color::White]) : tr("Each their own"));
        m_clock->setPicture(isEqual ? clockPicture(clock[Color::White]) : art::named("icons/clock"));
        m_clock->setAccessibleDescription(tr("Choose the clock."));
    }
    showSteps();
    emit changed();
}

void TermsPanel::showSide(const Side& side, Color color)
{
    const Persona persona = personas()[color];
    const Terms& terms = m_record.terms;
    const Evening evening = eveningOf(terms);
    const PieceStyle style = m_services.family.activePlayer().look.pieces;
    const PictureRow row = termsRow(terms, color, style);
    QStringList notes;
    if (terms.headStarts[color].any()) {
        notes << EveningRemarks::nameOf(Way::FewerPieces);
    } else if (!row.items.isEmpty()) {
        notes << EveningRemarks::nameOfStep(evening.way, std::abs(evening.step));
    }
    if (m_record.clock) {
        notes << EveningRemarks::nameOf(terms.clock[color]);
    }
    side.tile->setPicture(pictureOf(persona, color, row, style));
    side.tile->setWord(persona.name);
    side.tile->setCaption(notes.isEmpty() ? tr("All the pieces") : notes.join(u'\n'));
    side.tile->setCaptionLines(2);
    side.tile->setTint(color == Color::White ? theme::honeyTint : theme::plumTint);
    side.tile->setCornerPicture(evening.helped() == color ? "icons/heart-filled" : "");
    notes.prepend(Names::playsFor(persona.name, color, style));
    side.tile->setAccessibleDescription(notes.join(u'\n'));

    const Player* player = m_services.family.findPlayer(m_record.seats[color].playerId);
    side.preset->setVisible(player != nullptr && !m_record.otherSeat().isFarAway());
    if (player != nullptr) {
        side.preset->setWord(HelpCards::nameOf(player->preset()));
        side.preset->setAccessibleDescription(side.preset->accessibleName());
        side.preset->setAccessibleName(HelpSheet::titleFor(*player));
    }
}

void TermsPanel::showSteps()
{
    const Evening now = eveningOf(m_record.terms);
    for (const Way way : allWays) {
        if (m_ways[way] != nullptr) {
            m_ways[way]->setChecked(way == now.way);
        }
    }
    const QList<int> sizes = sizesOf(now.way);
    for (qsizetype index = 0; index < m_steps.size(); ++index) {
        Button* button = m_steps[index];
        button->setVisible(index < sizes.size());
        if (index < sizes.size()) {
            const int size = sizes[index];
            const Terms terms = evened({}, {now.way, m_helped == Color::Black ? size : -size});
            button->setWord(EveningRemarks::nameOfStep(now.way, size));
            PictureRow row =
                termsRow(terms, now.way == Way::TurnTheBoard ? m_helped : opposite(m_helped), PieceStyle::Characters);
            row.step = row.items.size() > 2 ? 0.35 : 0.5; // Fanned out, so that each stays large.
            for (PictureRow::Item& item : row.items) {
                item.top.clear();
            }
            const art::Picture fan = size == 0 ? art::named("icons/people") : row.picture();
            button->setPicture([fan, isMissing = now.way == Way::FewerPieces](QPainter& painter, const QRectF& bounds) {
                fan(painter, bounds);
                if (isMissing) {
                    art::draw(painter, "link/left-out", bounds);
                }
            });
            button->setChecked(size == std::abs(now.step));
        }
    }
}

} // namespace rookling
