#include "pages/book/rule_book_page.h"

#include "family/family.h"
#include "pages/book/panel_row.h"
#include "pages/book/print_sheet.h"
#include "pages/services.h"
#include "voice/narrator.h"
#include "widgets/gate.h"
#include "widgets/layouts.h"
#include "widgets/tile_grid.h"

#include <QKeyEvent>

namespace rookling {
namespace {

/// Pages that belong together share a colour.
theme::Tint tintOf(Topic topic)
{
    if (topic <= Topic::Capturing) {
        return topic <= Topic::SetUp || topic == Topic::Capturing ? theme::leafTint : theme::skyTint;
    }
    if (topic <= Topic::Draws) {
        return theme::roseTint;
    }
    if (topic <= Topic::PieceCards) {
        return topic <= Topic::EnPassant ? theme::plumTint : theme::honeyTint;
    }
    if (topic <= Topic::RemoveDefender) {
        return topic <= Topic::MatingPatterns ? theme::roseTint : theme::leafTint;
    }
    if (topic <= Topic::Sacrifice) {
        return topic <= Topic::Opposition ? theme::skyTint : theme::plumTint;
    }
    return topic <= Topic::Perpetual ? theme::mintTint : theme::honeyTint;
}

/// A piece's value for a child who cannot read: a row of that many pawns.
art::Picture rowOfPawns(int count)
{
    constexpr qreal spacing = 0.55;
    QList<art::Figure> pawns;
    for (int index = 0; index < count; ++index) {
        pawns.append({art::pieceName({Color::White, PieceType::Pawn}), {(index - (count - 1) / 2.0) * spacing, 0}});
    }
    return count > 0 ? art::scene(count * spacing + 0.2, pawns) : art::named("art/crown");
}

} // namespace

RuleBookPage::RuleBookPage(Services& services, std::optional<Topic> topic)
    : Page(services), m_book(services.family.activePlayer().switches, services.family.activePlayer().look.pieces),
      m_title(new Label({}, Label::Role::Title)), m_body(new QVBoxLayout), m_bottomRow(new QWidget),
      m_back(Button::pill("icons/undo", tr("Back"), this, [this] { emit goBack(); })),
      m_previous(Button::pill("icons/back", tr("Previous"), this, [this] { turnBy(-1); })),
      m_next(Button::pill("icons/next", tr("Next"), this, [this] { turnBy(1); }))
{
    setAccessibleName(RuleBook::title());
    QBoxLayout* column = addColumn();
    addTopRow(column);
    column->addLayout(m_body, 1);
    addBottomRow(column);
    turnTo(topic);
}

void RuleBookPage::addTopRow(QBoxLayout* column)
{
    // Printing leads to the system's dialogs, which are no place for a small child.
    Button* print = Button::make(Button::Shape::Round, "icons/print", tr("Print"), this, [this] {
        services().gate.ask(this, [this] { new PrintSheet(this, RuleBook(player().switches), m_topic); });
    });

    QBoxLayout* row = layouts::addRow(column);
    row->addWidget(m_back);
    row->addWidget(m_title, 1);
    row->addWidget(makeVoiceButton());
    row->addWidget(print);
}

void RuleBookPage::addBottomRow(QBoxLayout* column)
{
    m_next->setTint(theme::leafTint);

    column->addWidget(m_bottomRow);
    QBoxLayout* row = layouts::fillWithRow(m_bottomRow);
    row->addWidget(m_previous);
    row->addStretch();
    row->addWidget(Button::pill("icons/book", tr("All pages"), this, [this] { turnTo(std::nullopt); }));
    row->addStretch();
    row->addWidget(m_next);
}

void RuleBookPage::turnTo(std::optional<Topic> topic)
{
    m_topic = topic;
    // The page itself takes the focus from a button that is about to go, and then has the arrow keys.
    const bool staysUsable = topic && ((m_next->hasFocus() && topic != RuleBook::topics().constLast()) ||
                                       (m_previous->hasFocus() && topic != RuleBook::topics().constFirst()));
    if (!staysUsable && isVisible()) {
        setFocus();
    }
    clearLayout(m_body);
    m_bottomRow->setVisible(topic.has_value());
    m_previous->setEnabled(topic != RuleBook::topics().constFirst());
    m_next->setEnabled(topic != RuleBook::topics().constLast());
    if (topic) {
        showArticle(m_book.article(*topic));
    } else {
        showContents();
    }
    if (isVisible()) {
        services().narrator.hush();
        tell(this, introduction());
    }
}

void RuleBookPage::turnBy(int pages)
{
    const QList<Topic> topics = RuleBook::topics();
    const qsizetype index = (m_topic ? topics.indexOf(*m_topic) : -1) + pages;
    if (index >= 0 && index < topics.size()) {
        turnTo(topics[index]);
    }
}

void RuleBookPage::showContents()
{
    m_title->setText(RuleBook::title());
    auto* contents = new QWidget;
    auto* grid = new TileGrid({8, 6}, contents);
    for (const Topic each : RuleBook::topics()) {
        const Article article = m_book.article(each);
        auto* tile = new Button(Button::Shape::Tile, article.picture, article.title, contents);
        tile->setTint(tintOf(each));
        connect(tile, &Button::clicked, this, [this, each] { turnTo(each); });
        grid->addWidget(tile);
    }
    m_body->addWidget(contents, 1);
    setNextStep({contents->findChild<Button*>()});
}

void RuleBookPage::showArticle(const Article& article)
{
    m_title->setText(article.title);
    setNextStep({m_next->isEnabled() ? m_next : m_back});
    QBoxLayout* opening = layouts::addRow(m_body);
    opening->addWidget(new PictureView(art::named(article.picture), 3.6));
    opening->addWidget(new Label(article.summary, Label::Role::Strong), 1);
    if (!article.worth.isEmpty()) {
        QBoxLayout* worth = layouts::addColumn(opening);
        worth->setSpacing(0);
        worth->addWidget(new PictureView(rowOfPawns(article.pawns), 2.3));
        worth->addWidget(new Label(article.worth, Label::Role::Note));
    }
    m_body->addWidget(new PanelRow(article.panels, player().look), 1);
}

QString RuleBookPage::introduction() const
{
    if (!m_topic) {
        return RuleBook::title() + u'\n' + tr("Pick a picture to see its rule.");
    }
    const Article article = m_book.article(*m_topic);
    QStringList lines{article.title, article.summary, article.worth};
    for (const Panel& panel : article.panels) {
        lines << panel.heading << panel.text;
    }
    lines.removeAll(QString());
    return lines.join(u'\n');
}

void RuleBookPage::keyPressEvent(QKeyEvent* event)
{
    const int right = isRightToLeft() ? -1 : 1;
    switch (event->key()) {
    case Qt::Key_Escape: emit goBack(); break;
    case Qt::Key_PageDown: turnBy(1); break;
    case Qt::Key_PageUp: turnBy(-1); break;
    case Qt::Key_Right: turnBy(right); break;
    case Qt::Key_Left: turnBy(-right); break;
    default: Page::keyPressEvent(event);
    }
}

} // namespace rookling
