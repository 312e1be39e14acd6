#include "pages/grownups/games_report.h"

#include "coach/names.h"
#include "computer/review.h"
#include "content/text.h"
#include "content/variants.h"

#include <QMap>
#include <QSet>

namespace rookling {

QList<GamesReport::Line> GamesReport::results() const
{
    const QList<GameResult> games = m_player.results.games();
    const auto count = [&games](GameResult::Score score) {
        return std::ranges::count(games, score, &GameResult::score);
    };
    const int minutes = m_player.playTime.totalSeconds / 60;
    return {{"art/small-board", tr("Games finished: %L1. Won: %L2. Drawn: %L3. Lost: %L4.")
                                    .arg(games.size())
                                    .arg(count(GameResult::Score::Won))
                                    .arg(count(GameResult::Score::Drawn))
                                    .arg(count(GameResult::Score::Lost))},
            {"art/hourglass", tr("Time played, lessons included: %L1 h %L2 min.").arg(minutes / 60).arg(minutes % 60)}};
}

QStringList GamesReport::weekUpTo(QDate today) const
{
    using enum GameResult::Score;
    const QList<GameResult> games = m_player.results.games();
    const QDateTime from = RecentDays::firstOfWeek(today).startOfDay().toUTC();
    const QDateTime until = today.endOfDay().toUTC();
    QStringList sentences;
    for (const auto& [score, sentence] :
         {std::pair(Won, tr("Games won: %L1.")), std::pair(Drawn, tr("Games drawn: %L1.")),
          std::pair(Lost, tr("Games lost: %L1."))}) {
        const auto counts = [&, wanted = score](const GameResult& game) {
            const QDateTime begun = game.score == wanted ? timeOfGameId(game.gameId) : QDateTime();
            return begun.isValid() && from <= begun && begun <= until;
        };
        if (const auto count = std::ranges::count_if(games, counts); count > 0) {
            sentences << sentence.arg(count);
        }
    }
    return sentences;
}

QList<GamesReport::Line> GamesReport::firsts() const
{
    QList<Line> lines;
    QSet<QString> seen;
    for (const GameResult& game : m_player.results.games()) {
        const auto note = [&](const QString& picture, const QString& what, const QString& skill) {
            if (!seen.contains(what)) {
                seen << what;
                lines << Line{picture, dated(what, game), skill};
            }
        };
        note("art/tick", tr("First finished game"), tr("Can play a game to its end."));
        if (game.score != GameResult::Score::Won) {
            continue;
        }
        note("art/star", tr("First win"), tr("Can win a game."));
        if (game.wholeGame && game.variantId == standardChessId) {
            note("art/castle", tr("First win at Standard Chess"), tr("Can win at Standard Chess."));
        }
        if (game.wholeGame && game.friendLevel > 0) {
            const Persona beaten = Names::ofFriend(game.friendLevel);
            note(beaten.picture, tr("First win against %1").arg(beaten.name),
                 tr("Can win against %1.").arg(beaten.name));
        }
    }
    return lines;
}

QString GamesReport::dated(const QString& what, const GameResult& game) const
{
    const QDate day = timeOfGameId(game.gameId).toLocalTime().date();
    //: Something that a child did for the first time, and its date.
    return day.isValid() ? tr("%1: %2").arg(what, m_locale.toString(day, QLocale::LongFormat)) : what;
}

QList<GamesReport::Line> GamesReport::mistakes() const
{
    constexpr qsizetype mostKinds = 3;
    QList<Line> lines;
    for (const auto& [kind, games] : m_player.mistakes.gamesByKind()) {
        if (const std::optional<Fault> fault = faultNamed(kind); fault && lines.size() < mostKinds) {
            //: %1 is a kind of mistake, as a sentence.
            lines << Line{"icons/warning", tr("%1 Recent games with this mistake: %L2.").arg(fault->name).arg(games)};
        }
    }
    int puzzles = 0;
    int learnt = 0;
    for (const OwnMistake& mistake : m_player.mistakes.all()) {
        puzzles += mistake.puzzle ? 1 : 0;
        learnt += mistake.timesRight == OwnMistake::timesToGetRight ? 1 : 0;
    }
    if (puzzles > 0) {
        lines << Line{"icons/look-back",
                      tr("Mistakes come back in Puzzles until they are solved twice without help. Learnt: %L1 of %L2.")
                          .arg(learnt)
                          .arg(puzzles)};
    }
    return lines;
}

std::optional<GamesReport::Fault> GamesReport::commonestFault() const
{
    for (const auto& [kind, games] : m_player.mistakes.gamesByKind()) {
        if (std::optional<Fault> fault = faultNamed(kind)) {
            return fault;
        }
    }
    return std::nullopt;
}

QString GamesReport::commonestMistake() const
{
    return commonestFault().value_or(Fault()).name;
}

QString GamesReport::woodenBoard() const
{
    if (const std::optional<Fault> fault = commonestFault()) {
        return fault->remedy;
    }
    return m_player.results.games().isEmpty()
               ? tr("On a wooden board: set up only the pawns, and race. The first to reach the far side wins.")
               : tr("On a wooden board: play a game, and swap sides whenever your child asks.");
}

std::optional<GamesReport::Fault> GamesReport::faultNamed(const QString& kind)
{
    using enum Moment::Kind;
    const QString tactics = tr(
        "On a wooden board: scatter a king and a rook, and let your child find a square where a knight attacks both.");
    const QString king = tr("On a wooden board: before each move, both of you point at any piece that attacks a king.");
    const QMap<Moment::Kind, Fault> faults{
        {AllowedMate,
         {tr("Letting the king be checkmated or trapped."),
          tr("On a wooden board: aim your queen and bishop at the pawn in front of the king's bishop, and let your child find ways to guard it. Then swap.")}},
        {GaveAwayPiece,
         {tr("Leaving a piece where it can be taken."),
          tr("On a wooden board: before letting go of a piece, both of you ask aloud, “Who can take it here?”")}},
        {MissedFreePiece,
         {tr("Overlooking a piece that could be won."),
          tr("On a wooden board: leave a piece unguarded on purpose now and then, and cheer when your child spots it.")}},
        {MissedMate,
         {tr("Overlooking a checkmate."),
          tr("On a wooden board: keep only your king, and let your child catch it with two rooks.")}},
        {Stalemated,
         {tr("Giving stalemate when ahead."),
          tr("On a wooden board: play a lone king against king and queen. Before each move, your child points at a square where your king can still go.")}},
        {AllowedTactic, {tr("Walking into a fork, a pin or a similar trick."), tactics}},
        {MissedTactic, {tr("Overlooking a fork, a pin or a similar trick."), tactics}},
        {LeftKingInDanger, {tr("Leaving the king where he can be taken."), king}},
        {MissedKingCapture, {tr("Overlooking that the other king could be taken."), king}}};
    for (auto each = faults.begin(); each != faults.end(); ++each) {
        if (toQString(idOf(each.key())) == kind) {
            return *each;
        }
    }
    return std::nullopt;
}

} // namespace rookling
