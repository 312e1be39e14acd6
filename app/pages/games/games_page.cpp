#include "pages/games/games_page.h"

#include "family/family.h"
#include "games/game_keeper.h"
#include "pages/games/card_list.h"
#include "pages/services.h"
#include "pages/shared/limit_guard.h"
#include "pages/shared/sharing.h"
#include "widgets/card.h"
#include "widgets/gate.h"
#include "widgets/label.h"
#include "widgets/sheet.h"
#include "widgets/tool_row.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QShortcut>

namespace rookling {

namespace {

/// Nobody in particular, if the active player has no seat.
Seat partnerIn(const Family& family, const GameRecord& record)
{
    const std::optional<Color> side = record.sideOf(family.activePlayer().id);
    return side ? record.seats[opposite(*side)] : Seat();
}

} // namespace

GamesPage::GamesPage(Services& services, const to::MyGames& games)
    : Page(services), m_model(new SavedGamesModel(services, this)), m_list(new CardList(m_model, tr("Saved games")))
{
    setIntroduction(tr("These are your games. Tap one to play on, or to watch it again."));
    QBoxLayout* column = addColumn();
    addTools(column);
    column->addWidget(m_list, 1);
    addEmptyNote(column);
    addUndoBar(column);
    addShortcuts();
    m_list->setAccessibleDescription(tr("The arrow keys choose a game. Enter shows what you can do with it."));
    connect(m_list, &CardList::rowChosen, this, &GamesPage::showChoices);
    connect(m_model, &SavedGamesModel::listChanged, this, &GamesPage::refresh);
    connect(&services.keeper, &GameKeeper::savedAside, m_model, &SavedGamesModel::put);
    if (!games.ofEveryone && services.family.players().size() > 1) {
        showOwn();
    }
    refresh();
}

void GamesPage::addTools(QBoxLayout* column)
{
    m_top = new QHBoxLayout;
    column->addLayout(m_top);
    m_home = qobject_cast<Button*>(addHeader(m_top, tr("My games"))->itemAt(0)->widget());
    auto* tools = new ToolRow;
    m_top->addWidget(tools);
    m_player = tools->add("icons/people", {}, [this] { choosePlayer(); });
    m_player->setAccessibleDescription(tr("Choose whose games to show."));
    m_everyone = tools->add("icons/people", tr("Everyone"),
                            [this] { m_everyone->isChecked() ? filterByPlayer({}, {}) : showOwn(); });
    m_everyone->setCheckable(true);
    m_favourites = tools->add("icons/heart-filled", tr("Favourites"), [this] {
        m_model->setFilter({filter().playerId, filter().name, m_favourites->isChecked(), filter().withStrangers});
    });
    m_favourites->setCheckable(true);
    tools->add("icons/edit", tr("Set up"), [this] { emit visit(to::Editor{}); })
        ->setAccessibleDescription(tr("Put pieces on the board, and play from there."));
    tools->add("art/homework", tr("Score sheet"), [this] { emit visit(to::ScoreSheet{}); })
        ->setAccessibleDescription(tr("Enter a game that you played on a real board."));
    tools->add("icons/open", tr("Open"), [this] { emit visit(to::ChosenFile{}); })
        ->setAccessibleDescription(tr("Open a PGN or FEN file."));
    tools->add("icons/paste", tr("Paste"), [this] { emit visit(to::Clipboard{}); })
        ->setAccessibleDescription(tr("Open a game or a position that you have copied."));
    m_exportAll = tools->add("icons/export", tr("Export all"), [this] { Sharing::exportAll(this, services()); });
}

void GamesPage::addEmptyNote(QBoxLayout* column)
{
    m_empty = new QWidget;
    m_emptyWords = new Label({}, Label::Role::Heading);
    m_emptyWords->setAlignment(Qt::AlignCenter);
    auto* middle = new QVBoxLayout(m_empty);
    middle->addStretch(2);
    middle->addWidget(new PictureView(art::named("art/coach-thinking"), 11));
    middle->addWidget(m_emptyWords);
    middle->addStretch(3);
    column->addWidget(m_empty, 1);
}

void GamesPage::addUndoBar(QBoxLayout* column)
{
    m_undoBar = new Card;
    m_undoBar->setTint(theme::skyTint);
    auto* undo = new Button(Button::Shape::Pill, "icons/undo", tr("Bring it back"));
    connect(undo, &Button::clicked, this, &GamesPage::bringBack);
    new QShortcut(QKeySequence::Undo, undo, undo, &Button::click);
    auto* row = new QHBoxLayout(m_undoBar);
    row->setContentsMargins(16, 8, 12, 10);
    row->addWidget(new PictureView(art::named("icons/remove"), 2));
    row->addWidget(new Label(tr("A game was deleted."), Label::Role::Strong), 1);
    row->addWidget(undo);
    column->addWidget(m_undoBar);
}

void GamesPage::addShortcuts()
{
    const auto add = [this](QKeySequence::StandardKey key, Qt::ShortcutContext context,
                            const std::function<void(const GameRecord&)>& action) {
        const auto onCurrentGame = [this, action] {
            if (const std::optional<GameRecord> record = m_model->recordAt(m_list->currentIndex().row())) {
                action(*record);
            }
        };
        (new QShortcut(key, m_list, this, onCurrentGame, context))->setAutoRepeat(false);
    };
    add(QKeySequence::Delete, Qt::WidgetShortcut, [this](const GameRecord& record) {
        if (!isAnothersGame(services().family, record)) {
            remove(record);
        }
    });
    add(QKeySequence::Copy, Qt::WindowShortcut,
        [this](const GameRecord& record) { Sharing::copyGame(services().family, record); });
}

void GamesPage::showChoices(int row)
{
    const std::optional<GameRecord> record = m_model->recordAt(row);
    if (!record) {
        return;
    }
    const GameCard card = GameCard::of(*record, services().family);
    auto* sheet = new Sheet(this, card.players());
    const bool hasMoves = record->game.plyCount() > 0;
    const bool mayChange = !isAnothersGame(services().family, *record);
    const bool isSheet = record->origin.purpose == Origin::Purpose::ScoreSheet;
    // The other player may still be waiting for the last move.
    const bool goesOn = !isSheet && (card.unfinished || !hasMoves || record->otherSeat().isFarAway());
    sheet->startGrid((mayChange && (isSheet || goesOn) ? 1 : 0) + (hasMoves ? 2 : 1), {9, 8});
    if (mayChange && goesOn) {
        sheet
            ->addChoice(art::named("icons/play"), card.unfinished ? tr("Keep playing") : tr("Open"),
                        [this, record] { goOnWith(*record); })
            ->setTint(theme::leafTint);
    }
    const auto study = [this, record](to::Study::Begin begin) { emit visit(to::Study{*record, 0, begin}); };
    if (hasMoves) {
        sheet
            ->addChoice(art::named("icons/look-back"), tr("Look back"), [study] { study(to::Study::Begin::AtMoments); })
            ->setTint(theme::honeyTint);
    }
    sheet->addChoice(art::named("art/small-board"), tr("Study"), [study] { study(to::Study::Begin::AtPly); })
        ->setTint(theme::skyTint);
    if (mayChange && isSheet) {
        sheet->addChoice(art::named("art/homework"), tr("Score sheet"),
                         [this, record] { emit visit(to::ScoreSheet{record}); });
    }
    const auto share = [this, record] { Sharing::showWays(this, services(), *record, record->game); };
    if (!mayChange) {
        sheet->addChoice(art::named("icons/export"), tr("Share"), share);
        sheet->addText(tr("This is not your game, so you can only look at it."));
        sheet->open();
        return;
    }
    sheet->startGrid(3, {8, 6});
    Button* heart = sheet->addChoice(art::named(card.favourite ? "icons/heart-filled" : "icons/heart"), tr("Favourite"),
                                     [this, changed = *record]() mutable {
                                         changed.favourite = !changed.favourite;
                                         services().keeper.saveAside(changed);
                                     });
    heart->setCheckable(true);
    heart->setChecked(card.favourite);
    sheet->addChoice(art::named("icons/export"), tr("Share"), share);
    sheet->addChoice(art::named("icons/remove"), tr("Delete"), [this, record] { remove(*record); });
    sheet->open();
}

void GamesPage::goOnWith(const GameRecord& record)
{
    services().limits.meet(this, partnerIn(services().family, record),
                           [this, record] { emit visit(to::Board{record}); });
}

/// With the games from files, since she may be the one who opened them.
void GamesPage::showOwn()
{
    m_model->setFilter({services().family.activePlayer().id, {}, filter().favouritesOnly, true});
}

void GamesPage::choosePlayer()
{
    auto* sheet = new Sheet(this, tr("Whose games shall we show?"));
    sheet->startGrid(services().family.players().size() > 5 ? 5 : 3, {7, 7});
    for (const Player& player : services().family.players()) {
        const Persona persona = Names::of(player);
        sheet->addChoice(art::named(persona.picture), persona.name, [this, id = player.id] { filterByPlayer(id, {}); });
    }
    auto* name = new QLineEdit(filter().name);
    name->setPlaceholderText(tr("Or type any name, and press Enter"));
    name->setAccessibleName(name->placeholderText());
    name->setMaxLength(Player::longestName);
    name->setMinimumHeight(theme::smallestTarget);
    connect(name, &QLineEdit::returnPressed, this, [this, sheet, name] {
        sheet->dismiss();
        filterByPlayer({}, name->text().simplified());
    });
    sheet->addWidget(name);
    sheet->open();
}

void GamesPage::filterByPlayer(const QString& playerId, const QString& name)
{
    m_model->setFilter({playerId, name, filter().favouritesOnly});
}

void GamesPage::remove(const GameRecord& record)
{
    const auto moveToBin = [this, record] {
        const int row = m_model->rowOf(record.id);
        services().keeper.remove(record);
        m_model->drop(record.id);
        m_list->goToRow(row);
        tell(this, tr("The game is deleted. You can still bring it back."));
    };
    // A game for two is the other child's as well.
    if (record.favourite || services().limits.mayBeAway(partnerIn(services().family, record))) {
        services().gate.ask(this, moveToBin);
    } else {
        moveToBin();
    }
}

void GamesPage::bringBack()
{
    const GameRecord record = services().keeper.bringBack();
    m_model->put(record);
    if (m_model->rowOf(record.id) < 0) {
        m_model->setFilter({});
    }
    m_list->goToRow(m_model->rowOf(record.id));
    setFocus();
    tell(this, tr("The game is back."));
}

void GamesPage::refresh()
{
    const Player* player = services().family.findPlayer(filter().playerId);
    const Persona shown =
        player ? Names::of(*player) : Persona{filter().name.isEmpty() ? tr("Whose?") : filter().name, "icons/person"};
    m_everyone->setChecked(player == nullptr && filter().name.isEmpty());
    m_player->setWord(shown.name);
    m_player->setPicture(art::named(shown.picture));
    m_player->setTint(player || !filter().name.isEmpty() ? theme::litTint : theme::plainTint);
    m_favourites->setChecked(filter().favouritesOnly);
    m_exportAll->setEnabled(m_model->hasGames());
    m_undoBar->setVisible(services().keeper.canBringBack());

    const bool empty = m_model->rowCount() == 0;
    QString words = m_model->hasGames() ? tr("No game like that is here yet.")
                                        : tr("Every game that you play will wait for you here.");
    words = m_model->isSearching() ? tr("Looking through your games…") : words;
    const bool newWords = words != m_emptyWords->text();
    m_emptyWords->setText(words);
    m_empty->setVisible(empty);
    m_list->setVisible(!empty);
    // The list arrives after the page does, and takes over the focus that the page began with.
    const bool focusAtStart = focusProxy() != nullptr && focusProxy()->hasFocus();
    setFocusProxy(empty ? static_cast<QWidget*>(m_home) : m_list);
    if (focusAtStart) {
        setFocus();
    }
    setNextStep(empty ? NextStep{m_home} : m_list->firstCardStep());
    if (empty && newWords && !m_model->isSearching()) {
        tell(this, words);
    }
}

void GamesPage::resizeEvent(QResizeEvent* /*event*/)
{
    const bool narrow = width() < theme::em(this, 60);
    m_top->setDirection(narrow ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    m_top->setStretch(0, narrow ? 0 : 2);
    m_top->setStretch(1, narrow ? 0 : 3);
}

} // namespace rookling
