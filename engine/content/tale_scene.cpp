#include "content/tale_scene.h"

#include "notation/coordinates.h"
#include "rules/attacks.h"
#include "rules/legal_moves.h"
#include "rules/lookup.h"
#include "rules/setup.h"

#include <QMap>
#include <QRegularExpression>

namespace rookling {
namespace {

using Gesture = StageFigure::Gesture;

/// Follows the stage directions of one scene, such as "move knight f3". docs/tale.md lists them.
class Director {
public:
    Director(QJsonObject roles, std::optional<BoardPatch> board)
        : m_roles(std::move(roles)), m_squares(board ? board->squares() : SquareSet())
    {
    }

    const Tableau& tableau() const { return m_now; }

    void beginBeat()
    {
        settle();
        m_now = {m_now.figures};
    }

    /// Directions that are joined by semicolons happen at the same time.
    bool followTogether(const QString& directions)
    {
        settle();
        return std::ranges::all_of(directions.split(u';'), [this](const QString& direction) {
            return follow(direction.split(u' ', Qt::SkipEmptyParts));
        });
    }

    /// `words` are a figure's name and, for a drag, its goal.
    std::optional<Cue> cueFor(const QString& prompt, const QStringList& words)
    {
        const StageFigure* figure = find(words.value(0));
        if (!figure || !figure->shown || prompt.isEmpty()) {
            return std::nullopt;
        }
        return Cue{prompt, static_cast<std::size_t>(figure - m_now.figures.data()), readPlace(words.mid(1), *figure)};
    }

private:
    void settle()
    {
        m_now.isPause = false;
        for (StageFigure& figure : m_now.figures) {
            figure.gesture = Gesture::Still;
        }
    }

    StageFigure* find(const QString& name) { return entryWith(m_now.figures, &StageFigure::name, name); }

    StageFigure* standingOn(Square square)
    {
        const auto found = std::ranges::find_if(
            m_now.figures, [square](const StageFigure& each) { return each.shown && each.place.square == square; });
        return found == m_now.figures.end() ? nullptr : &*found;
    }

    /// "pawn2" plays the role "pawn". A name that is no role is a picture in resources/tale.
    void cast(StageFigure& figure, QString role) const
    {
        static const QRegularExpression number("\\d+$");
        const QJsonObject json = m_roles.value(role.remove(number)).toObject();
        figure.picture = json["picture"].toString("tale/" + role);
        figure.piece = std::nullopt;
        const QChar letter = json["piece"].toString(" ").at(0);
        if (const std::optional<PieceType> type = parsePieceLetter(letter.toLatin1())) {
            figure.piece = Piece{letter.isUpper() ? Color::White : Color::Black, *type};
        }
    }

    /// "e4", "X Y SIZE", "X Y SIZE front", or "X Y" for a figure that keeps its size.
    std::optional<StagePlace> readPlace(const QStringList& words, const StageFigure& figure) const
    {
        if (words.size() == 1) {
            const std::optional<Square> square = parseSquare(words[0].toStdString());
            return square && m_squares.contains(*square) ? std::optional(StagePlace{square}) : std::nullopt;
        }
        bool hasX = false;
        bool hasY = false;
        const QPointF feet(words.value(0).toDouble(&hasX), words.value(1).toDouble(&hasY));
        const qreal size = words.size() == 2 ? figure.place.size : words.value(2).toDouble();
        return hasX && hasY && size > 0
                   ? std::optional(StagePlace{std::nullopt, feet, size, words.value(3) == u"front"})
                   : std::nullopt;
    }

    bool follow(const QStringList& words)
    {
        static const QMap<QString, Gesture> onTheSpot{
            {"hop", Gesture::Hop}, {"shake", Gesture::Shake}, {"spin", Gesture::Spin}, {"hide", Gesture::Vanish}};
        const QString verb = words.value(0);
        if (verb == u"wait") {
            m_now.isPause = true;
            return true;
        }
        if (verb == u"show") {
            return show(words.value(1), words.mid(2));
        }
        StageFigure* figure = find(words.value(1));
        if (!figure || !figure->shown) {
            return false;
        }
        if (onTheSpot.contains(verb)) {
            figure->gesture = onTheSpot[verb];
            figure->shown = figure->gesture != Gesture::Vanish;
            return true;
        }
        if (verb == u"become") {
            cast(*figure, words.value(2));
            figure->gesture = Gesture::Hop;
            return true;
        }
        if (verb == u"move" || verb == u"fly") {
            return travel(*figure, words.mid(2), verb == u"fly" ? Gesture::Fly : Gesture::Slide);
        }
        return figure->piece && figure->place.square && mark(verb, *figure->place.square, *figure->piece);
    }

    /// `who` is a name, or NAME=ROLE.
    bool show(const QString& who, const QStringList& where)
    {
        const QString name = who.section(u'=', 0, 0);
        StageFigure* figure = find(name);
        if (!figure) {
            figure = &m_now.figures.emplace_back(StageFigure{name});
            cast(*figure, who.section(u'=', -1));
        }
        figure->shown = false;
        figure->shown = travel(*figure, where, Gesture::Appear);
        return figure->shown;
    }

    bool travel(StageFigure& figure, const QStringList& where, Gesture gesture)
    {
        const std::optional<StagePlace> goal = readPlace(where, figure);
        if (goal && goal->square && figure.shown && figure.piece && figure.place.square) {
            return play(figure, *figure.piece, {*figure.place.square, *goal->square});
        }
        if (!goal || (goal->square && standingOn(*goal->square))) {
            return false;
        }
        figure.place = *goal;
        figure.gesture = gesture;
        return true;
    }

    /// Either side may move twice running. A thing that is no piece counts as one of the other side's: it blocks the
    /// way, and is taken by landing on it.
    Position positionFor(Color mover) const
    {
        Position position;
        for (const StageFigure& figure : m_now.figures) {
            if (figure.shown && figure.place.square) {
                position.put(*figure.place.square, figure.piece.value_or(Piece{opposite(mover), PieceType::Knight}));
            }
        }
        position.setSideToMove(mover);
        position.setCastlingRooks(Position::standardStart().castlingRooks());
        return normalized(position, rulesIn(position));
    }

    /// A board with both kings follows Standard Chess.
    static RuleSet rulesIn(const Position& position)
    {
        return {.kings = position.pieces(PieceType::King).hasSeveral() ? KingRule::Check : KingRule::Ordinary};
    }

    bool play(StageFigure& figure, Piece piece, MoveRequest request)
    {
        const Position position = positionFor(piece.color);
        if (piece.type == PieceType::Pawn && farRank(piece.color).contains(request.to)) {
            request.promotion = PieceType::Queen;
        }
        const RuleSet rules = rulesIn(position);
        const auto move = findProblem(position, rules) ? std::nullopt : findLegalMove(position, rules, request);
        if (!move) {
            return false;
        }
        if (StageFigure* taken = standingOn(move->to())) {
            taken->shown = false;
            taken->gesture = Gesture::Vanish;
        }
        if (move->kind() == Move::Kind::Castling) {
            const CastlingPath path = CastlingPath::towards(move->to());
            StageFigure* rook = standingOn(path.rookFrom);
            rook->place = {path.rookTo};
            rook->gesture = Gesture::Jump;
        }
        figure.place = {move->to()};
        figure.gesture = piece.type == PieceType::Knight ? Gesture::Jump : Gesture::Slide;
        m_now.trail.push_back(*move);
        return true;
    }

    bool mark(const QString& verb, Square square, Piece piece)
    {
        const Position position = positionFor(piece.color);
        const RuleSet rules = rulesIn(position);
        if (findProblem(position, rules)) {
            return false;
        }
        const MoveList moves = legalMoves(position, rules);
        SquareSet reach;
        for (const Move move : moves) {
            reach |= move.from() == square ? SquareSet(move.to()) : SquareSet();
        }
        const SquareSet empty = m_squares - position.occupied();
        if (verb == u"reach") {
            m_now.reach = reach & empty;
            return true;
        }
        const bool inCheck = isInCheck(position, rules);
        m_now.guarded = (kingAttacks(square) & empty) - reach;
        m_now.checked = inCheck ? SquareSet(square) : SquareSet();
        const QString truth = !inCheck ? "fence" : moves.empty() ? "checkmate" : "check";
        return piece.type == PieceType::King && verb == truth;
    }

    QJsonObject m_roles;
    SquareSet m_squares;
    Tableau m_now;
};

std::optional<BoardPatch> readBoardPatch(const QString& corners)
{
    const std::optional<Square> nearLeft = parseSquare(corners.section(u' ', 0, 0).toStdString());
    const std::optional<Square> farRight = parseSquare(corners.section(u' ', 1).toStdString());
    return nearLeft && farRight ? std::optional(BoardPatch{*nearLeft, *farRight}) : std::nullopt;
}

/// The error is the direction that could not be followed.
Result<std::vector<Beat>, QString> readScene(const QJsonObject& json, const QJsonObject& roles)
{
    const Scenery scenery{json["land"].toString(), readBoardPatch(json["board"].toString()), json["dark"].toString()};
    Director director(roles, scenery.board);
    for (const auto& entry : json["cast"].toArray()) {
        if (!director.followTogether("show " + entry.toString())) {
            return entry.toString();
        }
    }
    std::vector<Beat> beats;
    // What the child drags at the end of one beat is the first thing to happen in the next.
    QStringList directions;
    for (const auto& item : json["beats"].toArray()) {
        const QJsonObject written = item.toObject();
        director.beginBeat();
        Beat& beat = beats.emplace_back(Beat{textOfBeat(written), scenery, {director.tableau()}});
        directions += written["do"].toVariant().toStringList();
        for (const QString& direction : std::exchange(directions, {})) {
            if (!director.followTogether(direction)) {
                return direction;
            }
            beat.tableaux.push_back(director.tableau());
        }
        if (const QString cue = written["drag"].toString(written["tap"].toString()); !cue.isEmpty()) {
            beat.cue = director.cueFor(written["prompt"].toString(), cue.split(u' '));
            if (!beat.cue || beat.cue->goal.has_value() != written.contains("drag")) {
                return cue;
            }
            directions << (beat.cue->goal ? "move " : "shake ") + cue;
        }
    }
    if (!directions.isEmpty()) {
        return directions.first();
    }
    return beats;
}

} // namespace

SquareSet BoardPatch::squares() const
{
    SquareSet all;
    for (int rank = rankOf(nearLeft); rank <= rankOf(farRight); ++rank) {
        for (int file = fileOf(nearLeft); file <= fileOf(farRight); ++file) {
            all |= squareAt(file, rank);
        }
    }
    return all;
}

Result<std::vector<Beat>, QString> readBeats(const TalePart& part)
{
    std::vector<Beat> beats;
    for (const auto& scene : part.scenes) {
        const auto read = readScene(scene.toObject(), part.roles);
        if (!read) {
            return QString("In the part \"%1\", \"%2\" cannot be done.").arg(part.id, read.error());
        }
        beats.insert(beats.end(), read->begin(), read->end());
    }
    return beats;
}

} // namespace rookling
