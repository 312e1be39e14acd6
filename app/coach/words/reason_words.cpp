#include "coach/words/reason_words.h"

namespace rookling {
namespace {

BoardMarks marksOfTactic(const Tactic& tactic)
{
    using enum Tactic::Kind;
    switch (tactic.kind) {
    case Fork: return {.threats = {{tactic.attacker, tactic.target}, {tactic.attacker, tactic.second}}};
    case Skewer:
    case Pin: return {.threats = {{tactic.attacker, tactic.target}, {tactic.target, tactic.second}}};
    case BackRankThreat:
    case MateThreat: return {.threats = {{tactic.attacker, tactic.second}}, .startled = tactic.target};
    case DoubleCheck: return {.threats = {{tactic.attacker, tactic.target}, {tactic.second, tactic.target}}};
    case LuresDefender: return {.threats = {{tactic.second, tactic.target}}};
    case TrapsPiece:
    case BackRankMate:
    case DiscoveredAttack:
    case RemovesDefender: break;
    }
    return {.threats = {{tactic.attacker, tactic.target}}};
}

QString joined(const QStringList& sentences)
{
    return sentences.join(u' ');
}

} // namespace

Reason ReasonWords::of(const Hint& hint, const Position& position)
{
    Reason reason{why(hint, position), {.arrows = {arrowFor(hint.move)}}};
    if (hint.tactic && hint.tacticPly == 0) {
        reason.marks += marksOfTactic(*hint.tactic);
    }
    // A dotted arrow is an attack, so any other piece that the reason is about gets a frame.
    using enum HintReason;
    constexpr std::array framing{Guards, KingNearsPawn, FreesPiece, MakesRoomForKing, KeepsOut, GuardsLoose};
    if (hint.threat && std::ranges::count(framing, hint.reason) > 0) {
        reason.marks.framed = hint.threat->to;
    } else if (hint.threat) {
        reason.marks.threats.push_back(*hint.threat);
    }
    return reason;
}

Reason ReasonWords::of(const Risk& risk, Move move, const Position& position, const RuleSet& rules)
{
    Reason reason{punishment(risk, position.after(move), rules),
                  {.threats = risk.net, .framed = move.from(), .crossed = move.to()}};
    if (risk.kind != Risk::Kind::Stalemates) {
        reason.marks.threats.insert(reason.marks.threats.begin(), risk.attack);
    }
    if (risk.kind == Risk::Kind::AllowsTactic) {
        reason.marks += {.threats = marksOfTactic(*risk.tactic).threats};
    }
    if (risk.piece == PieceType::King) {
        reason.marks.startled = position.pieces(position.sideToMove(), PieceType::King) - move.from();
    }
    return reason;
}

QString ReasonWords::why(const Hint& hint, const Position& position)
{
    using enum HintReason;
    const Position after = position.after(hint.move);
    if (hint.reason >= UsesTactic && hint.reason <= PromotesLater && !hint.line.empty()) {
        return combination(hint, position);
    }
    if (hint.tactic) {
        return ownTactic(*hint.tactic, after);
    }
    const QString taken = theirs(position.capturedBy(hint.move).value_or(Piece()).type);
    const PieceType moved = position.typeAt(hint.move.from());
    const PieceType other = hint.threat ? after.typeAt(hint.threat->to) : moved;
    switch (hint.reason) {
    case GivesMate: return tr("This move gives checkmate!");
    case TakesKing: return tr("This move captures the king!");
    case WinsGame: return tr("This move wins the game!");
    case FinishesCard: return tr("This move finishes your card.");
    case HelpsCard: return tr("This move helps with your card.");
    case LeadsToMate:
        return tr("Start with this move, and you give checkmate in %n move(s).", nullptr,
                  static_cast<int>(hint.line.size() + 1) / 2);
    case WinsPawnEnding: return tr("After the trade, only kings and pawns are left, and you are well ahead.");
    case LeadsToWin: return tr("This move leads to a win.");
    case HoldsOut: return tr("Your king is in big trouble. This move holds on the longest.");
    case StopsMate: return tr("This move stops a checkmate.");
    case StopsPawn: return tr("This move stops a pawn from reaching the far side.");
    case SavesKing: return tr("This move saves your king.");
    //: %1 is a piece, such as "the rook".
    case WinsPiece: return tr("This move wins %1.").arg(taken);
    //: %1 is a piece, such as "the rook".
    case WinsTrade: return tr("This move takes %1. You get more than you give.").arg(taken);
    //: %1 is a piece, such as "the rook", that has just captured.
    case TakesBack: return tr("This move takes %1 right back.").arg(taken);
    case EscapesCheck: return tr("This move gets your king out of check.");
    case Promotes: return tr("This move turns your pawn into a stronger piece.");
    //: %1 is a piece, such as "your rook".
    case SavesPiece: return tr("This move saves %1.").arg(yours(position.typeAt(hint.threat->to)));
    case Castles: return tr("This move tucks your king away by castling.");
    case Trades: return tr("This move makes a fair trade.");
    //: %1 is a piece, such as "your knight".
    case BringsPieceOut: return tr("This move brings %1 out to play.").arg(yours(after.typeAt(hint.move.to())));
    case GivesCheck: return tr("This move gives check.");
    case AimsAtPiece:
    case AttacksPiece: return attack(after, hint.threat->from, hint.threat->to);
    case TakesCentre: return tr("This move puts a pawn in the middle.");
    case EscortsPawn: return tr("From there, your king can walk your pawn safely to the far side.");
    case AdvancesPawn: return tr("This move brings a pawn nearer to the far side.");
    case PushesPassedPawn: return tr("This is a passed pawn: no pawn can stop it. Push it on!");
    case BlocksPassedPawn: return tr("This move gets in the way of their passed pawn.");
    case Unpins: return tr("This move frees %1 from a pin.").arg(yours(other));
    case TakesOpenFile: return tr("Your rook gets a file with none of your pawns in the way.");
    case TakesSeventhRank: return tr("Your rook breaks into the row where their pawns start.");
    case Guards: return tr("This move guards %1.").arg(yours(other));
    case StepsAway: return tr("This move takes %1 to a square that nobody attacks.").arg(yours(moved));
    case ActivatesKing: return tr("Few pieces are left, so your king can come to the middle and help.");
    case KingNearsPawn: return tr("Few pieces are left, so your king can walk towards that pawn.");
    case FreesPiece: return tr("This move makes room for %1.").arg(yours(other));
    case AimsAtKing: return tr("From there, your piece aims at a square beside their king.");
    case MakesRoomForKing: return tr("This move gives your king a way off the back row.");
    case ReachesMore: return tr("From there, your piece reaches more squares.");
    case SheltersKing: return tr("Your king steps off the line that their piece looks along.");
    case KeepsOut: return tr("Your pawn keeps %1 off a square.").arg(theirs(other));
    case GuardsLoose: return tr("This move guards %1. It had no guard before.").arg(yours(other));
    default: return tr("It is one of the best moves here.");
    }
}

/// The idea, and then what it wins.
QString ReasonWords::combination(const Hint& hint, const Position& position)
{
    const Position after = position.after(hint.move);
    const bool isDoubleCheck = hint.tactic && hint.tactic->kind == Tactic::Kind::DoubleCheck && hint.tacticPly == 0;
    QStringList sentences;
    if (after.kingAttackers(after.sideToMove()).any() && !isDoubleCheck &&
        (!hint.tactic || hint.tacticPly > 0 || hint.tactic->kind == Tactic::Kind::LuresDefender)) {
        sentences << tr("Their king is attacked!");
    }
    if (hint.tactic) {
        sentences << (hint.tacticPly == 0 ? ownTactic(*hint.tactic, after) : laterTactic(hint.tactic->kind));
    } else if (sentences.isEmpty()) {
        sentences << tr("Start with this move.");
    }
    if (!hint.prize) {
        sentences << tr("In the end, your pawn becomes a stronger piece.");
    } else {
        sentences << (hint.hasPrice ? tr("In the end you take %1, and get more than you give.")
                                    : tr("In the end you win %1."))
                         .arg(theirs(*hint.prize));
    }
    return joined(sentences);
}

QString ReasonWords::laterTactic(Tactic::Kind kind)
{
    using enum Tactic::Kind;
    switch (kind) {
    case Fork: return tr("A fork comes next.");
    case Skewer: return tr("A skewer comes next.");
    case Pin: return tr("A pin comes next.");
    case DiscoveredAttack: return tr("A discovered attack comes next.");
    case DoubleCheck: return tr("A double check comes next.");
    case TrapsPiece: return tr("Soon one of their pieces has nowhere to go.");
    default: return tr("Soon one of their pieces loses its guard.");
    }
}

QString ReasonWords::ownTactic(const Tactic& tactic, const Position& after)
{
    using enum Tactic::Kind;
    const PieceType attacker = after.typeAt(tactic.attacker);
    const QString target = theirs(after.typeAt(tactic.target));
    const QString second = theirs(after.pieceAt(tactic.second).value_or(Piece()).type);
    const QString attacks = attack(after, tactic.attacker, tactic.target);
    switch (tactic.kind) {
    case BackRankMate: return tr("Checkmate on the back row! The king is shut in by his own pieces.");
    case Fork:
        return joined(
            {tr("A fork!"),
             ByPieceType<QString>{
                 {tr("Your pawn attacks %1 and %2 at once!"), tr("Your knight attacks %1 and %2 at once!"),
                  tr("Your bishop attacks %1 and %2 at once!"), tr("Your rook attacks %1 and %2 at once!"),
                  tr("Your queen attacks %1 and %2 at once!"), tr("Your king attacks %1 and %2 at once!")}}[attacker]
                 .arg(target, second)});
    case Skewer:
        return joined({tr("A skewer!"), attacks, tr("When that piece steps aside, you can take %1.").arg(second)});
    case Pin: return joined({tr("A pin!"), attacks, tr("That piece is stuck, because it shields %1.").arg(second)});
    case DiscoveredAttack: return joined({tr("A discovered attack! This move opens the way."), attacks});
    case DoubleCheck: return tr("A double check! Two pieces attack the king, so he has to move.");
    case LuresDefender: return tr("The piece that guards %1 is drawn away.").arg(target);
    case TrapsPiece: return tr("This move traps %1. It has nowhere safe to go.").arg(target);
    case RemovesDefender: return tr("This move takes away the piece that guards %1.").arg(target);
    case BackRankThreat:
    case MateThreat: break;
    }
    const QString threat = ByPieceType<QString>{
        {tr("Your pawn threatens checkmate!"), tr("Your knight threatens checkmate!"),
         tr("Your bishop threatens checkmate!"), tr("Your rook threatens checkmate!"),
         tr("Your queen threatens checkmate!"), tr("One step by your king would give checkmate!")}}[attacker];
    return tactic.kind == MateThreat ? threat : joined({threat, tr("The king is shut in on the back row.")});
}

QString ReasonWords::punishment(const Risk& risk, const Position& after, const RuleSet& rules)
{
    using enum Risk::Kind;
    switch (risk.kind) {
    case Stalemates: return tr("The other team would have no move left. That is stalemate, and nobody wins.");
    case AllowsTactic: return theirTactic(*risk.tactic, after);
    case LosesGame: return lostGame(risk.attack, after, rules);
    case LosesPoints:
        return tr("After that move, the other team has a strong answer. You would lose more than you win.");
    case LeadsToMate:
        return rules.hasCheck() ? tr("After that move, your king could be chased into checkmate.")
                                : tr("After that move, your king could be chased and caught.");
    case AllowsMate:
        if (!rules.hasCheck()) {
            return tr("After that move, your king could be trapped, with nowhere to run!");
        }
        return joined(
            {ByPieceType<QString>{
                 {tr("After that move, their pawn could give checkmate!"),
                  tr("After that move, their knight could give checkmate!"),
                  tr("After that move, their bishop could give checkmate!"),
                  tr("After that move, their rook could give checkmate!"),
                  tr("After that move, their queen could give checkmate!"),
                  tr("After that move, the other team could give checkmate!")}}[after.typeAt(risk.attack.from)],
             risk.tactic ? tr("Your king is shut in on the back row.") : tr("Your king has nowhere to run.")});
    case LosesPiece:
    case LosesKing: break;
    }
    return ByPieceType<QString>{
        {tr("After that move, your pawn could be taken."), tr("After that move, your knight could be taken."),
         tr("After that move, your bishop could be taken."), tr("After that move, your rook could be taken."),
         tr("After that move, your queen could be taken."),
         tr("After that move, your king could be taken!")}}[risk.piece];
}

QString ReasonWords::lostGame(Attack reply, const Position& after, const RuleSet& rules)
{
    const Color them = after.sideToMove();
    if (rules.farRank == FarRankRule::Wins && after.typeAt(reply.from) == PieceType::Pawn &&
        farRank(them).contains(reply.to)) {
        return tr("After that move, their pawn could reach the finish line and win!");
    }
    return after.pieces(opposite(them)) == reply.to ? tr("After that move, your last piece could be taken!")
                                                    : tr("After that move, the other team could win at once!");
}

/// The pieces that the reply aims at stand where they do in `after`.
QString ReasonWords::theirTactic(const Tactic& tactic, const Position& after)
{
    using enum Tactic::Kind;
    const QString target = yours(after.typeAt(tactic.target));
    const QString second = yours(after.pieceAt(tactic.second).value_or(Piece()).type);
    switch (tactic.kind) {
    case Fork: return tr("After that move, a fork could attack %1 and %2 at once.").arg(target, second);
    case Skewer: return tr("After that move, a skewer could chase %1 away and win %2.").arg(target, second);
    case Pin: return tr("After that move, a pin could hold %1 still.").arg(target);
    case DiscoveredAttack:
        return tr("After that move, one piece could step aside so that another attacks %1.").arg(target);
    case RemovesDefender: return tr("After that move, they could take the piece that guards %1.").arg(target);
    default: break;
    }
    return tr("After that move, they could threaten checkmate, and stopping it would cost you a piece.");
}

QString ReasonWords::attack(const Position& position, Square from, Square to)
{
    const ByPieceType<QString> sentences{{tr("Your pawn attacks %1."), tr("Your knight attacks %1."),
                                          tr("Your bishop attacks %1."), tr("Your rook attacks %1."),
                                          tr("Your queen attacks %1."), tr("Your king attacks %1.")}};
    return sentences[position.typeAt(from)].arg(theirs(position.typeAt(to)));
}

// Both lists only ever stand as a verb's direct object, so one form of each serves in a language with cases.
QString ReasonWords::theirs(PieceType type)
{
    return ByPieceType<QString>{{tr("the pawn", "direct object"), tr("the knight", "direct object"),
                                 tr("the bishop", "direct object"), tr("the rook", "direct object"),
                                 tr("the queen", "direct object"), tr("the king", "direct object")}}[type];
}

QString ReasonWords::yours(PieceType type)
{
    return ByPieceType<QString>{{tr("your pawn", "direct object"), tr("your knight", "direct object"),
                                 tr("your bishop", "direct object"), tr("your rook", "direct object"),
                                 tr("your queen", "direct object"), tr("your king", "direct object")}}[type];
}

} // namespace rookling
