#include "pgn/game_tags.h"

#include "notation/fen.h"
#include "notation/identifiers.h"
#include "pgn/text.h"
#include "rules/lookup.h"

namespace rookling::pgn {
namespace {

struct SwitchName {
    const char* name;
    bool Switches::*member;
};

/// Each names the setting that is not the default.
constexpr std::array switchNames{SwitchName{"no-en-passant", &Switches::enPassant},
                                 SwitchName{"no-castling", &Switches::castling},
                                 SwitchName{"storybook-castling", &Switches::storybookCastling}};

bool applySwitches(const QString& names, Switches& switches)
{
    QStringList unknown = names.split(u' ', Qt::SkipEmptyParts);
    for (const auto& [name, member] : switchNames) {
        if (unknown.removeAll(name) > 0) {
            switches.*member = !(Switches().*member);
        }
    }
    return unknown.empty();
}

std::string describeSwitches(const Switches& switches)
{
    std::string names;
    for (const auto& [name, member] : switchNames) {
        if (switches.*member != Switches().*member) {
            names.append(names.empty() ? "" : " ").append(name);
        }
    }
    return names;
}

/// Reads PGN's "time forfeit", and sentences such as "Anna won by resignation".
std::optional<Ending> endingInTermination(std::string_view termination)
{
    constexpr auto phrases = std::to_array<std::pair<QStringView, Ending>>({
        {u"timeforfeit", Ending::Time},
        {u"wonontime", Ending::Time},
        {u"timeout", Ending::Time},
        {u"resign", Ending::Resignation},
        {u"agree", Ending::Agreement},
        {u"repetition", Ending::ThreefoldRepetition},
        {u"50move", Ending::FiftyMoves},
        {u"fiftymove", Ending::FiftyMoves},
    });
    const QString key = keyOf(QString::fromUtf8(termination));
    const auto found = firstThat(phrases, [&key](const auto& each) { return key.contains(each.first); });
    return found ? std::optional(found->second) : std::nullopt;
}

bool explains(Ending ending, PgnResult result)
{
    switch (ending) {
    case Ending::Time:
    case Ending::Resignation:
    case Ending::Recorded: return true;
    case Ending::Agreement:
    case Ending::ThreefoldRepetition:
    case Ending::FiftyMoves: return result == PgnResult::Draw;
    default: return false;
    }
}

} // namespace

const Variant* variantNamed(QStringView name, const std::vector<Variant>& variants)
{
    static const QRegularExpression ordinaryNames =
        startPattern("(?:normal|classic|classical|orthodox|regular|standard|fide|"
                     "(?:from|custom)position|setup|thematic|puzzle|"
                     "bullet|blitz|rapid|daily|correspondence|"
                     "(?:queen|rook|bishop|knight|pawn|piece|material|time)?(?:odds|handicap))?(?:chess|game)?$");
    const QString written = keyOf(name.left(200));
    const QString key = matchStart(ordinaryNames, written).hasMatch() ? QString::fromUtf8(ordinaryChessId) : written;
    for (const Variant& variant : variants) {
        if (key == keyOf(QString::fromStdString(variant.id)) || key == keyOf(QString::fromStdString(variant.name))) {
            return &variant;
        }
    }
    return nullptr;
}

const Variant* kinglessVariant(const Position& position, const std::vector<Variant>& variants)
{
    const auto boardOf = [](const Position& each) {
        const std::string fen = toFen(each);
        return fen.substr(0, fen.find(' '));
    };
    const auto same =
        std::ranges::find_if(variants, [&](const Variant& each) { return boardOf(each.start) == boardOf(position); });
    return same != variants.end() ? &*same : entryWith(variants, &Variant::id, takeThemAllId);
}

std::string titleIn(const Tags& tags)
{
    for (const char* const name : {"ChapterName", "Event", "id"}) {
        const QString title = QString::fromUtf8(tagValue(tags, name)).simplified();
        if (!keyOf(title).isEmpty()) { // "?" and "-" stand for none.
            return title.toStdString();
        }
    }
    return {};
}

bool applyRuleTag(const TagText& tag, RuleSet& rules)
{
    bool known = true;
    if (rules.questSeed && tag.isNamed(u"QuestSeed")) {
        rules.questSeed = tag.value.value_or(u"").toUInt(&known);
    } else if (tag.isNamed(u"Switches")) {
        known = applySwitches(withoutInvisibles(tag.value.value_or(u"")), rules.switches);
    }
    return known;
}

std::optional<Outcome> recordedOutcome(PgnResult result, const Tags& tags)
{
    if (result == PgnResult::Unknown) {
        return std::nullopt;
    }
    Outcome outcome{Ending::Recorded};
    if (result != PgnResult::Draw) {
        outcome.winner = result == PgnResult::WhiteWins ? Color::White : Color::Black;
    }
    for (const auto ending :
         {endingInTermination(tagValue(tags, "Termination")), parseEnding(tagValue(tags, "Ending"))}) {
        if (ending && explains(*ending, result)) {
            outcome.ending = *ending;
        }
    }
    return outcome;
}

PgnResult resultOf(const std::optional<Outcome>& outcome)
{
    if (!outcome) {
        return PgnResult::Unknown;
    }
    if (!outcome->winner) {
        return PgnResult::Draw;
    }
    return outcome->winner == Color::White ? PgnResult::WhiteWins : PgnResult::BlackWins;
}

std::string_view resultText(PgnResult result)
{
    constexpr EnumArray<PgnResult, std::string_view, 4> texts{{"*", "1-0", "0-1", "1/2-1/2"}};
    return texts[result];
}

Tags tagsDescribing(const Variant& variant, const Game& game)
{
    Tags tags;
    if (variant.id != ordinaryChessId) {
        tags.push_back({"Variant", variant.name});
    }
    if (game.rules().switches != Switches()) {
        tags.push_back({"Switches", describeSwitches(game.rules().switches)});
    }
    if (const std::optional<std::uint32_t> seed = game.rules().questSeed) {
        tags.push_back({"QuestSeed", std::to_string(*seed)});
    }
    if (game.start() != Position::standardStart() || game.start() != variant.start) {
        tags.push_back({"SetUp", "1"});
        tags.push_back({"FEN", toFen(game.start())});
    }
    if (const std::optional<Outcome>& conclusion = game.conclusion()) {
        tags.push_back({"Ending", std::string(idOf(conclusion->ending))});
        if (conclusion->ending == Ending::Time) {
            tags.push_back({"Termination", "time forfeit"});
        }
    }
    return tags;
}

bool isDerivedTag(const QString& name)
{
    static const QStringList derived{"Result", "Variant", "Switches",    "QuestSeed", "SetUp",
                                     "FEN",    "Ending",  "Termination", "PlyCount"};
    return derived.contains(name, Qt::CaseInsensitive);
}

} // namespace rookling::pgn
