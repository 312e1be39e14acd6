#include "teaching/teachers_words.h"

#include <QRegularExpression>

#include <array>

namespace rookling::teaching {
namespace {

/// Each is a pattern of whole words.
struct Phrases {
    const char* white;
    const char* black;
    /// What follows a side's name.
    const char* toMove;
    /// What begins a sentence that gives an order.
    const char* orders;
    const char* wrong;
    const char* right;
};

constexpr std::array languages{
    Phrases{
        "white", "black", "(is )?to (move|play|win|mate|draw)|('s|’s) (move|turn)|moves and|plays and|wins|mates|draws",
        "find|give|take|capture|win|mate|checkmate|castle|play|promote|stop|save|defend|escape|attack|fork|pin|"
        "skewer|trap|draw|hold|move|make|get|try|show|solve|practi[sc]e|convert|bring|push|queen the|your (move|turn)",
        "no(?=[,.!])|nope|wrong|incorrect|not (right|correct|quite|good|the|this|that|best)|try again|mistake|"
        "blunder|bad|too slow|fails|but|however",
        "yes|correct|right too|also (right|good|works|wins|fine|possible|mates?)|(works|wins|good|fine|mates?) "
        "(too|as well)|just as good|well done|good (job|move)|great|excellent|bravo|that( i|'|’)s right"},
    Phrases{"wei(ß|ss)", "schwarz", "(ist )?am zuge?|zieht|gewinnt|setzt",
            "finde|gib|schlage?|gewinne|setze?|matt|rochiere|spiele?|ziehe?|rette|verteidige|halte",
            "nein|falsch|leider|fehler|nicht (richtig|gut)|noch einmal|aber",
            "ja|richtig|auch gut|gut gemacht|geht auch|super|prima"},
    Phrases{"blancs", "noirs", "jouent|gagnent|au trait|matent",
            "trouve[zr]?|donnez?|prends|prenez|gagnez?|mate?|roquez?|jouez?|sauvez?|défends|trait aux",
            "non|faux|erreur|réessa[iy]ez?|mais", "oui|bien joué|aussi (bon|bien)|juste"},
    Phrases{"blancas|brancas", "negras|pretas", "juegan|mueven|ganan|jogam|ganham",
            "encuentra|encontre|busca|captura|gana|ganhe|enroca|juega|jogue|juegan|jogam|mueve|salva|defiende",
            "não|incorrect[oa]|errado|error?|otra vez|de novo|pero|mas",
            "sí|sim|correc?t[oa]|muy bien|muito bem|también|também"},
    Phrases{"wit|bianco", "zwart|nero", "aan zet|speelt|muove", "vind|geef|sla|speel|trova|cattura|matto",
            "nee|fout|sbagliato|maar", "goed|giusto|esatto"},
    Phrases{"белые|белых", "ч[её]рные|ч[её]рных", "начинают|выигрывают|ходят",
            "найди(те)?|поставь(те)?|мат|возьми(те)?|выиграй(те)?|сделай(те)?|ход", "нет|неверно|неправильно|ошибка|но",
            "да|верно|правильно|молодец|отлично"},
    Phrases{"الأبيض", "الأسود", "يلعب|يفوز|يبدأ", "ابحث|جد|أوجد|اعثر|العب|اكسب|احم|دافع|كش مات|مات في",
            "لا|خطأ|خاطئة|لكن", "نعم|صحيح|صحيحة|أحسنت|جيد أيضا"},
    // Japanese and Chinese have no gaps between words, so these take the whole run of letters.
    Phrases{"\\w*白", "\\w*黒|\\w*黑", "(番|の番|の手番|先|方先|棋先|方走)\\w*",
            "[\\w、，]*(見つけ|探し|探そう|詰ま|手詰|ください|ましょう|找出|找到|请|步杀|将死)\\w*",
            "\\w*(いいえ|ちがい|違い|まちがい|不正解|残念|もう一度|不对|错|再试)\\w*",
            "\\w*(正解|はい|よくでき|正确|对了|很好|也可以)\\w*"},
};

QString anyOf(const char* Phrases::*column)
{
    QStringList patterns;
    for (const Phrases& language : languages) {
        patterns << QString::fromUtf8(language.*column);
    }
    return "(?:" + patterns.join(u'|') + ')';
}

QRegularExpression patternOf(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption |
                                           QRegularExpression::UseUnicodePropertiesOption);
}

} // namespace

std::optional<Color> sideNamedIn(const QString& words)
{
    static const QString side = "(?:(?<white>" + anyOf(&Phrases::white) + ")|" + anyOf(&Phrases::black) + ')';
    static const std::array forms{
        patternOf("\\b" + side + " ?" + anyOf(&Phrases::toMove) + "\\b"),
        patternOf("\\b(?:you (?:are|play|have)|trait aux|juegan(?: las)?|jogam(?: as)?|ход) " + side + "\\b")};
    for (const QRegularExpression& form : forms) {
        if (const QRegularExpressionMatch found = form.match(words); found.hasMatch()) {
            return found.hasCaptured(u"white") ? Color::White : Color::Black;
        }
    }
    return std::nullopt;
}

bool setsTask(const QString& words)
{
    static const QRegularExpression task =
        patternOf(R"([?？؟]\W*$|\b(?:can you|mat(?:e|t|to)? (?:in|en|em))\b|(?:^|[.!?:\n])\W*(?:now,? )?)" +
                  anyOf(&Phrases::orders) + "\\b(?! (?:is|are|means)\\b)");
    return words.contains(task) || sideNamedIn(words);
}

bool isSentence(const QString& name)
{
    static const QRegularExpression smallWord(
        R"(^[^,]* (?!(?:v[ao]n|de[rnl]?|d[aiou]s?|l[ae]|te[rn]?|[ae]l|bin|y)\b)\p{Ll})");
    return name.contains(smallWord) || (name.contains(u' ') && !name.contains(u',') && setsTask(name));
}

std::optional<bool> verdictIn(const QString& words)
{
    static const QRegularExpression wrong = patternOf("\\b" + anyOf(&Phrases::wrong) + "\\b");
    static const QRegularExpression right = patternOf("\\b" + anyOf(&Phrases::right) + "\\b");
    if (words.contains(wrong)) {
        return false;
    }
    return words.contains(right) ? std::optional(true) : std::nullopt;
}

} // namespace rookling::teaching
