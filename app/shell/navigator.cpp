#include "shell/navigator.h"

#include "coach/names.h"
#include "disk/data_folder.h"
#include "family/family.h"
#include "family/play_timer.h"
#include "games/game_keeper.h"
#include "games/new_game.h"
#include "pages/book/rule_book_page.h"
#include "pages/castle/castle_page.h"
#include "pages/celebration/celebration_page.h"
#include "pages/editor/editor_page.h"
#include "pages/editor/puzzle_maker_page.h"
#include "pages/games/chooser_page.h"
#include "pages/games/games_page.h"
#include "pages/goodbye/goodbye_page.h"
#include "pages/grownups/grownups_page.h"
#include "pages/home/home_page.h"
#include "pages/home/who_page.h"
#include "pages/learn/demonstration_page.h"
#include "pages/learn/exercise_page.h"
#include "pages/learn/first_try_page.h"
#include "pages/learn/homework_page.h"
#include "pages/learn/journey_page.h"
#include "pages/learn/play_or_watch_page.h"
#include "pages/learn/playground_page.h"
#include "pages/learn/puzzles_page.h"
#include "pages/learn/rest_page.h"
#include "pages/link/link_page.h"
#include "pages/little/little_games_page.h"
#include "pages/opponents/before_game_page.h"
#include "pages/opponents/opponents_page.h"
#include "pages/play/play_page.h"
#include "pages/services.h"
#include "pages/shared/limit_guard.h"
#include "pages/shared/link_consent.h"
#include "pages/study/score_sheet_page.h"
#include "pages/study/study_page.h"
#include "pages/tale/tale_page.h"
#include "pages/welcome/welcome_page.h"
#include "shell/file_opener.h"
#include "voice/narrator.h"
#include "widgets/gate.h"

namespace rookling {

namespace {

template <typename... Cases> struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <typename... Cases> Overloaded(Cases...) -> Overloaded<Cases...>;

Page* buildLesson(Services& services, const to::Lesson& lesson)
{
    if (lesson.part == to::Lesson::Part::Demonstration) {
        return new DemonstrationPage(services, lesson);
    }
    if (PlayOrWatchPage::suits(lesson.exercise().task)) {
        return new PlayOrWatchPage(services, lesson);
    }
    return new ExercisePage(services, lesson);
}

} // namespace

Navigator::Navigator(Services& services, QWidget* window)
    : QStackedWidget(window), m_services(services), m_opener(new FileOpener(window, services)),
      m_loading(services.folder.diskThread())
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(m_opener, &FileOpener::opened, this, [this](const Destination& destination) { go(destination, 0); });
    connect(m_opener, &FileOpener::noticeRaised, this, &Navigator::raiseNotice);
    connect(&services.session, &GameSession::boardChanged, this, [this] {
        for (const Color color : allColors) {
            m_services.narrator.learn(Names::spoken(m_services.session.record().seats[color], color));
        }
    });
}

Page* Navigator::build(const Destination& destination)
{
    Services& services = m_services;
    const auto showGrownUps = [this] { push(new GrownUpsPage(m_services), 0); };
    return std::visit(
        Overloaded{
            [&](const to::Home&) -> Page* {
                if (services.limits.isAnyoneHere()) {
                    return new HomePage(services);
                }
                return new WhoPage(services);
            },
            [&](const to::Waiting& waiting) -> Page* {
                services.limits.meet(this, waiting.game.other, [this, waiting] { resume(waiting.game); });
                return nullptr;
            },
            [&](const to::Welcome&) -> Page* { return new WelcomePage(services); },
            [&](const to::FirstTry& first) -> Page* { return new FirstTryPage(services, first.index); },
            [&](const to::Rest& rest) -> Page* { return new RestPage(services, rest); },
            [&](const to::LittleGames&) -> Page* { return new LittleGamesPage(services); },
            [&](const to::Opponents& game) -> Page* { return new OpponentsPage(services, game); },
            [&](const to::BeforeGame& game) -> Page* { return new BeforeGamePage(services, game.record); },
            [&](const to::Link& link) -> Page* {
                if (services.family.settings().link.allowed) {
                    return buildLinkPage(services, link);
                }
                LinkConsent::ask(this, services, [this, link] { visit(link); });
                return nullptr;
            },
            [&](const to::Board& board) -> Page* {
                if (board.record) {
                    services.keeper.open(*board.record);
                }
                if (board.answer) {
                    services.session.penFriend().receive(*board.answer);
                }
                return new PlayPage(services);
            },
            [&](const to::Celebration& win) -> Page* { return new CelebrationPage(services, win); },
            [&](const to::Story& story) -> Page* { return new TalePage(services, story); },
            [&](const to::Journey& map) -> Page* { return new JourneyPage(services, map); },
            [&](const to::Puzzles&) -> Page* { return new PuzzlesPage(services); },
            [&](const to::Playground& playground) -> Page* { return new PlaygroundPage(services, playground); },
            [&](const to::Homework& homework) -> Page* { return new HomeworkPage(services, homework); },
            [&](const to::PuzzleMaker& puzzleMaker) -> Page* { return new PuzzleMakerPage(services, puzzleMaker); },
            [&](const to::FilePuzzles& puzzles) -> Page* {
                m_opener->openPuzzles(puzzles);
                return nullptr;
            },
            [&](const to::Lesson& lesson) -> Page* { return buildLesson(services, lesson); },
            [&](const to::MyGames& games) -> Page* { return new GamesPage(services, games); },
            [&](const to::Study& study) -> Page* { return new StudyPage(services, study); },
            [&](const to::ScoreSheet& sheet) -> Page* { return new ScoreSheetPage(services, sheet); },
            [&](const to::Editor&) -> Page* { return new EditorPage(services); },
            [&](const to::FileGames& games) -> Page* { return new ChooserPage(services, games); },
            [&](const to::RuleBook& book) -> Page* { return new RuleBookPage(services, book.topic); },
            [&](const to::MyCastle& own) -> Page* { return new CastlePage(services, own.playerId); },
            [&](const to::ChosenFile& file) -> Page* {
                file.isPastGate ? m_opener->chooseFilePastGate() : m_opener->chooseFile();
                return nullptr;
            },
            [&](const to::Clipboard&) -> Page* {
                m_opener->paste();
                return nullptr;
            },
            [&](const to::GrownUps&) -> Page* {
                services.gate.ask(this, showGrownUps);
                return nullptr;
            }},
        destination);
}

void Navigator::visit(const Destination& destination)
{
    // Home is cheap to build, and is then never out of date.
    go(destination, qobject_cast<HomePage*>(page()) ? 0 : m_pages.size());
}

void Navigator::go(const Destination& destination, qsizetype pagesKept)
{
    const bool startsAfresh = std::holds_alternative<to::Home>(destination) ||
                              std::holds_alternative<to::Board>(destination) ||
                              std::holds_alternative<to::MyGames>(destination);
    const auto show = [this, destination, kept = startsAfresh ? 0 : pagesKept] {
        if (Page* built = build(destination)) {
            push(built, kept);
        }
    };
    const auto* board = std::get_if<to::Board>(&destination);
    const GameRecord& record = board && board->record ? *board->record : m_services.session.record();
    if (board && !LimitGuard::isForLookingAt(record)) {
        m_services.limits.seat(this, record.seats, show);
    } else {
        show();
    }
}

void Navigator::resume(const WaitingGame& game)
{
    if (m_services.session.record().id == game.id) {
        visit(to::Board{});
        return;
    }
    m_loading.start([games = m_services.games, id = game.id](const StopFlag&) { return games.load(id); },
                    [this, id = game.id](const std::optional<GameRecord>& record) {
                        if (!record) { // The data folder tells of a file that it cannot read.
                            m_services.keeper.stopWaiting(id);
                        }
                        visit(record ? Destination(to::Board{record}) : to::Home{});
                    });
}

void Navigator::goBack(ActivityEnd end)
{
    if (m_pages.size() < 2) {
        visit(to::Home{});
        return;
    }
    m_pages.removeLast();
    m_pages.constLast()->resume(end);
    showLast();
}

void Navigator::raiseNotice(const QString& sentences)
{
    emit noticeRaised(sentences, page());
}

void Navigator::adopt(Page* page)
{
    connect(page, &Page::visit, this, &Navigator::visit);
    connect(page, &Page::goOn, this, [this](const Destination& destination) { go(destination, m_pages.size() - 1); });
    connect(page, &Page::goBack, this, &Navigator::goBack);
    // A page may still tell of the one that has just taken its place.
    connect(page, &Page::noticeRaised, page, [this](const QString& sentences) { raiseNotice(sentences); });
    m_pages << page;
}

void Navigator::push(Page* page, qsizetype pagesKept)
{
    m_pages.resize(pagesKept);
    adopt(page);
    showLast();
}

QStringList Navigator::playersAtPage() const
{
    const Family& family = m_services.family;
    if (!page() || page()->isForGrownUps() || qobject_cast<GoodbyePage*>(page()) || family.isNew() ||
        !m_services.limits.isAnyoneHere()) {
        return {};
    }
    QStringList ids = page()->listeners();
    ids.removeIf([&family](const QString& id) { return family.findPlayer(id) == nullptr; });
    ids.removeDuplicates();
    return ids.isEmpty() ? QStringList{family.activePlayer().id} : ids;
}

void Navigator::showLast()
{
    if (const QStringList ids = m_services.playTimer.outOfTime(playersAtPage()); !ids.isEmpty()) {
        if (indexOf(page()) < 0) {
            addWidget(page()); // It waits underneath, for more time or the next day.
        }
        adopt(new GoodbyePage(m_services, ids));
    }
    Page* page = m_pages.constLast();
    Sheet::dismissAll(window());
    m_services.narrator.learn(Names::spoken(m_services.family.players()));
    m_services.narrator.setListeners(page->listeners());
    if (indexOf(page) < 0) {
        addWidget(page);
    }
    setCurrentWidget(page);
    page->setFocus();
    for (int index = count() - 1; index >= 0; --index) {
        if (QWidget* other = widget(index); !m_pages.contains(other)) {
            removeWidget(other);
            other->disconnect(this);
            other->deleteLater();
        }
    }
    emit pageShown();
}

void Navigator::openFile(const QString& path)
{
    m_opener->openFile(path);
}

void Navigator::rebuild()
{
    const auto* grownUps = qobject_cast<GrownUpsPage*>(currentWidget());
    push(new GrownUpsPage(m_services, grownUps ? grownUps->tab() : 0), 0);
}

} // namespace rookling
