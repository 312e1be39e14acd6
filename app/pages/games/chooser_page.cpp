#include "pages/games/chooser_page.h"

#include "content/text.h"
#include "disk/data_folder.h"
#include "family/family.h"
#include "games/game_formats.h"
#include "games/game_intake.h"
#include "games/new_game.h"
#include "pages/games/broken_game_sheet.h"
#include "pages/games/card_list.h"
#include "pages/games/read_messages.h"
#include "pages/services.h"
#include "pages/shared/game_card.h"
#include "teaching/puzzle.h"
#include "widgets/label.h"
#include "widgets/progress_sheet.h"

#include <QBoxLayout>
#include <QCache>
#include <QLocale>

namespace rookling {
namespace {

class FileGamesModel : public GameCardModel {
public:
    FileGamesModel(const Family& family, std::shared_ptr<const pgn::ChessFile> file, QObject* parent)
        : GameCardModel(parent), m_family(family), m_file(std::move(file))
    {
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_file->size());
    }

    std::optional<GameCard> cardAt(int row) const override
    {
        if (const GameCard* known = m_cards.object(row)) {
            return *known;
        }
        GameCard card;
        if (const auto game = m_file->game(static_cast<std::size_t>(row))) {
            card = GameCard::of(recordFromPgn(*game), m_family);
            if (card.day.isEmpty()) {
                card.day = toQString(pgn::tagValue(game->tags, "Date")).left(4).remove(u'?'); // The year alone.
            }
            if (teaching::isPuzzle(*game)) {
                card.showPuzzle(game->game.start(), toQString(game->title));
            }
        } else {
            card.fault = ReadMessages::describe(game.error());
        }
        m_cards.insert(row, new GameCard(card));
        return card;
    }

private:
    const Family& m_family;
    std::shared_ptr<const pgn::ChessFile> m_file;
    mutable QCache<int, GameCard> m_cards{200};
};

/// The first broken game after `row`, going round. There must be one.
int nextBrokenGame(const pgn::ChessFile& file, int row)
{
    std::size_t index = static_cast<std::size_t>(row + 1) % file.size();
    while (!file.isBroken(index)) {
        index = (index + 1) % file.size();
    }
    return static_cast<int>(index);
}

} // namespace

ChooserPage::ChooserPage(Services& services, const to::FileGames& games)
    : Page(services), m_file(games.file), m_name(games.name), m_showsAnswers(games.showsAnswers),
      m_list(new CardList(new FileGamesModel(services.family, m_file, this), tr("Games in this file")))
{
    const auto& [file, name, showsAnswers] = games;
    QBoxLayout* column = addColumn();
    QBoxLayout* header = addHeader(column, tr("Choose a game"));
    auto* keepAll = new Button(Button::Shape::Pill, "icons/add", tr("Keep all"));
    keepAll->setAccessibleDescription(tr("Add all of these games to My games."));
    keepAll->setTint(theme::skyTint);
    keepAll->setEnabled(file->brokenCount() < file->size());
    connect(keepAll, &Button::clicked, this, &ChooserPage::keepAll);
    header->addWidget(keepAll);
    if (showsAnswers) {
        keepAll->hide();
        auto* back = new Button(Button::Shape::Pill, "icons/back", tr("Back"));
        connect(back, &Button::clicked, this, [this] { emit goBack(); });
        header->addWidget(back);
    }

    auto* facts = new QHBoxLayout;
    column->addLayout(facts);
    const QString count = QLocale().toString(static_cast<qulonglong>(file->size()));
    facts->addWidget(
        new Label(name.isEmpty() ? tr("Games in this text: %1").arg(count) : tr("Games in %1: %2").arg(name, count)),
        1);
    if (file->brokenCount() > 0) {
        auto* broken =
            new Button(Button::Shape::Pill, "icons/warning", tr("Cannot be read: %L1").arg(file->brokenCount()));
        broken->setAccessibleDescription(tr("Go to the next game that cannot be read."));
        broken->setTint(theme::roseTint);
        connect(broken, &Button::clicked, this, [this] {
            m_list->goToRow(nextBrokenGame(*m_file, m_list->currentIndex().row()));
            m_list->setFocus();
        });
        facts->addWidget(broken);
    }

    column->addWidget(m_list, 1);
    setFocusProxy(m_list);
    m_list->goToRow(0);
    setIntroduction(tr("Here are some new games. Tap one to watch it."));
    setNextStep(m_list->firstCardStep());
    connect(m_list, &CardList::rowChosen, this, [this, file = m_file](int row) {
        if (const auto index = static_cast<std::size_t>(row); file->isBroken(index)) {
            BrokenGameSheet::explain(this, tr("This game cannot be read"), file->game(index).error(),
                                     this->services().family.activePlayer().look,
                                     [this](const pgn::ImportedGame& soFar) { openGame(soFar); });
        } else {
            choose(index);
        }
    });
}

void ChooserPage::choose(std::size_t index)
{
    const pgn::ImportedGame game = *m_file->game(index);
    if (m_showsAnswers) {
        emit visit(
            to::Study{.record = recordFromPgn(game), .isSaved = false, .bottom = game.game.start().sideToMove()});
        return;
    }
    if (teaching::isPuzzle(game)) {
        emit visit(to::FilePuzzles{m_file, m_name, index});
        return;
    }
    openGame(game);
}

void ChooserPage::openGame(const pgn::ImportedGame& game)
{
    const auto keep = [game, games = services().games, seats = seatsForTwo(services().family)](
                          const ProgressSheet::Report&) { return GameIntake(games, seats).keep(game); };
    ProgressSheet::run(this, tr("Keeping the games…"), services().folder.diskThread(), keep,
                       [this, remarks = ReadMessages::remarksOn(game)](const GameRecord& record) {
                           const int plies = record.game.plyCount();
                           emit visit(plies == 0 ? Destination(to::Board{record}) : to::Study{record, plies});
                           emit noticeRaised(remarks);
                       });
}

void ChooserPage::keepAll()
{
    const auto keep = [file = m_file, games = services().games,
                       seats = seatsForTwo(services().family)](const ProgressSheet::Report& report) {
        GameIntake intake(games, seats);
        QStringList remarks;
        const auto count = static_cast<qsizetype>(file->size());
        // The file's first game is kept last, which puts it at the top of the list.
        for (qsizetype done = 0; done < count && report(done, count); ++done) {
            if (const auto game = file->game(static_cast<std::size_t>(count - 1 - done))) {
                remarks << ReadMessages::remarksOn(*game);
                intake.keep(*game);
            }
        }
        remarks.removeDuplicates();
        remarks.removeAll(QString());
        return remarks.mid(0, 3); // They may quote a move, and so differ for every game.
    };
    ProgressSheet::run(this, tr("Keeping the games…"), services().folder.diskThread(), keep,
                       [this](const QStringList& remarks) {
                           emit visit(to::MyGames{.ofEveryone = true});
                           emit noticeRaised(remarks.join(u'\n'));
                       });
}

} // namespace rookling
