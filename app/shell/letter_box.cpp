#include "shell/letter_box.h"

#include "coach/post_remarks.h"
#include "disk/data_folder.h"
#include "family/family.h"
#include "family/post_games.h"
#include "pages/services.h"
#include "session/game_session.h"
#include "widgets/gate.h"
#include "widgets/progress_sheet.h"

#include <algorithm>

namespace rookling {
namespace {

struct SortedPost {
    /// The game that the message is about, if any.
    std::optional<GameRecord> record = std::nullopt;
    post::Verdict verdict = {};
    /// Else a letter of Rookling's for a game that is not here.
    std::optional<post::Letter> stranger = std::nullopt;
};

/// Text without a key is for the game that is showing, or else for the only game that it could answer.
SortedPost sortWithoutKey(const std::vector<GameRecord>& games, const post::Message& message, const QString& showingId)
{
    std::vector<SortedPost> fitting;
    int waiting = 0;
    for (const GameRecord& record : games) {
        const PostStage stage = postStageOf(record);
        if (record.game.isOver()) {
            continue;
        }
        const post::Verdict verdict = post::judge(record, message);
        if (record.id == showingId) {
            return {record, verdict};
        }
        waiting += stage == PostStage::OwnTurn ? 0 : 1;
        if (verdict.kind == post::Verdict::Kind::Answer) {
            fitting.push_back({record, verdict});
        }
    }
    return fitting.size() == 1 && (waiting == 1 || !fitting[0].verdict.isBare) ? fitting[0] : SortedPost();
}

SortedPost sortPost(const std::vector<GameRecord>& games, const post::Message& message, const QString& showingId)
{
    std::optional<post::Letter> stranger;
    for (const post::Letter& letter : message.letters) {
        if (letter.key.isEmpty()) {
            continue;
        }
        const auto game =
            std::ranges::find(games, letter.key, [](const GameRecord& each) { return post::keyOf(each.id); });
        if (game != games.end()) {
            return {*game, post::judge(*game, message)};
        }
        stranger = stranger.value_or(letter);
    }
    return stranger ? SortedPost{.stranger = stranger} : sortWithoutKey(games, message, showingId);
}

Persona senderOf(const GameRecord& record)
{
    return Names::of(record.seats[penFriendIn(record)], penFriendIn(record), {});
}

} // namespace

LetterBox::LetterBox(QWidget* window, Services& services) : QObject(window), m_window(window), m_services(services) {}

ProgressSheet* LetterBox::sort(const QString& text, const std::function<void()>& otherwise)
{
    const GameSession& session = m_services.session;
    const auto work =
        [text, games = m_services.games, showingId = session.isOnScreen() ? session.record().id : QString()](
            const ProgressSheet::Report&) { return sortPost(post::gamesIn(games), post::unwrap(text), showingId); };
    const auto deliver = [this, otherwise](const SortedPost& sorted) {
        using enum post::Verdict::Kind;
        if (sorted.stranger) {
            offerToJoin(*sorted.stranger);
        } else if (!sorted.record || sorted.verdict.kind == NoMoves) {
            otherwise();
        } else if (sorted.verdict.kind == Foreign) {
            emit noticeRaised(PostRemarks::describe(sorted.verdict, senderOf(*sorted.record)));
            otherwise();
        } else {
            answer(*sorted.record, sorted.verdict);
        }
    };
    return ProgressSheet::run(m_window, tr("Reading the games…"), m_services.folder.diskThread(), work, deliver);
}

void LetterBox::answer(const GameRecord& record, const post::Verdict& verdict)
{
    GameSession& session = m_services.session;
    if (verdict.kind != post::Verdict::Kind::Answer) {
        showMessage(m_window, tr("The game stays as it is"), PostRemarks::describe(verdict, senderOf(record)));
    } else if (session.isOnScreen() && session.record().id == record.id) {
        session.receive(verdict.answer);
    } else {
        emit opened(to::Board{record, verdict.answer});
    }
}

void LetterBox::offerToJoin(const post::Letter& letter)
{
    const Player& player = m_services.family.activePlayer();
    const std::optional<GameRecord> record = post::gameToJoin(letter, player.seat());
    const QString unknown = tr("This letter is from another game");
    if (!record) {
        showMessage(m_window, unknown,
                    tr("That game is not on this computer, and cannot be played on from this letter."));
        return;
    }
    const bool invites = record->game.plyCount() <= 1;
    auto* sheet =
        new Sheet(m_window, invites ? tr("%1 invites you to a game by post").arg(senderOf(*record).name) : unknown);
    sheet->addText(tr("This game is not on this computer yet. Shall %1 play it, against %2?")
                       .arg(Names::of(player).name, senderOf(*record).name));
    sheet->startGrid(2, {11, 7});
    Button* no = sheet->addChoice(art::named("icons/no"), tr("No, thanks"));
    Button* yes = sheet->addChoice(art::named("art/envelope"), tr("Play by post"), [this, record] {
        m_services.gate.ask(m_window, [this, record] { emit opened(to::Board{record}); });
    });
    yes->setCornerPicture("icons/lock");
    (invites ? yes : no)->setTint(theme::mintTint);
    sheet->open(invites ? yes : no);
}

} // namespace rookling
