#include "shell/letter_box.h"

#include "coach/words/post_remarks.h"
#include "disk/data_folder.h"
#include "family/family.h"
#include "games/saved_games.h"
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
    post::Meaning meaning = {};
    /// Else a letter of Rookling's for a game that is not here.
    std::optional<post::Letter> stranger = std::nullopt;
};

/// A game can be here twice, if one copy came back from the bin. The letter is for the one that it tells most.
SortedPost sortPost(const std::vector<GameRecord>& games, const post::Message& message)
{
    SortedPost sorted;
    for (const post::Letter& letter : message.letters) {
        if (letter.key.isEmpty()) {
            continue;
        }
        sorted.stranger = sorted.stranger.value_or(letter);
        for (const GameRecord& game : games) {
            if (game.postKey != letter.key) {
                continue;
            }
            if (const post::Meaning meaning = post::judge(game, message);
                !sorted.record || meaning.kind < sorted.meaning.kind) {
                sorted.record = game;
                sorted.meaning = meaning;
            }
        }
    }
    return sorted;
}

Persona senderOf(const GameRecord& record)
{
    return Names::of(record.seats[penFriendIn(record)], penFriendIn(record), {});
}

/// Such text is no game to open, and whoever has pasted it needs to be shown the way.
bool isBareMoveAtTheBoard(const GameSession& session, const QString& text)
{
    constexpr qsizetype slashesOfAFen = 7;
    return !session.isHeld(Hold::OutOfSight) && session.record().isByPost() && text.count(u'/') < slashesOfAFen &&
           post::judge(session.record(), post::unwrap(text)).isBare;
}

} // namespace

LetterBox::LetterBox(QWidget* window, Services& services) : QObject(window), m_window(window), m_services(services) {}

ProgressSheet* LetterBox::sort(const QString& text, const std::function<void()>& otherwise)
{
    const auto work = [text, games = m_services.games](const ProgressSheet::Report&) {
        return sortPost(games.loadThoseByPost(), post::unwrap(text));
    };
    const auto deliver = [this, otherwise, text](const SortedPost& sorted) {
        if (sorted.record && !sorted.meaning.isBare) {
            answer(*sorted.record, sorted.meaning);
        } else if (sorted.stranger && !sorted.record) {
            askToJoin(*sorted.stranger);
        } else if (sorted.record || isBareMoveAtTheBoard(m_services.session, text)) {
            showMessage(m_window, tr("The game stays as it is"),
                        tr("To enter a move that came by post, press Answer and put it in there."));
        } else {
            otherwise();
        }
    };
    return ProgressSheet::run(m_window, tr("Reading the games…"), m_services.folder.diskThread(), work, deliver);
}

void LetterBox::answer(const GameRecord& record, const post::Meaning& meaning)
{
    GameSession& session = m_services.session;
    if (meaning.kind != post::Meaning::Kind::Answer) {
        showMessage(m_window, tr("The game stays as it is"), PostRemarks::describe(meaning, senderOf(record)));
    } else if (!session.isHeld(Hold::OutOfSight) && session.record().id == record.id) {
        session.penFriend().receive(meaning.answer);
    } else {
        emit opened(to::Board{record, meaning.answer});
    }
}

void LetterBox::askToJoin(const post::Letter& letter)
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
