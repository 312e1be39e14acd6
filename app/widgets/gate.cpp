#include "widgets/gate.h"

#include "family/family.h"
#include "language/language_choice.h"
#include "language/translations.h"

#include <QTimer>

namespace rookling {

Gate::Gate(const LanguageChoice& language, Family& family, TimeSource clock, QRandomGenerator& chance)
    : m_language(language), m_family(family), m_clock(std::move(clock)), m_chance(chance), m_lastMiss(m_clock().steady)
{
}

void Gate::ask(QWidget* owner, const std::function<void()>& passed, const QString& reason)
{
    if (m_family.settings().gateCode.isEmpty()) {
        QObject::connect(new GateSheet(owner, m_language.inUse(), reason, m_chance), &GateSheet::passed, owner, passed);
    } else {
        QObject::connect(new CodeSheet(owner, *this, reason), &CodeSheet::passed, owner, passed);
    }
}

std::chrono::milliseconds Gate::wait() const
{
    // Trying every code takes a week, yet a toddler's drumming keeps a parent out for a minute at most.
    constexpr std::chrono::minutes betweenTries{1};
    const bool slowed = m_family.settings().wrongCodes == Settings::mostWrongCodes;
    return std::max(slowed ? m_lastMiss + betweenTries - m_clock().steady : std::chrono::milliseconds(), {});
}

bool Gate::tryCode(const QString& digits)
{
    const bool right = digits == m_family.settings().gateCode;
    m_family.changeSettings([right](Settings& settings) {
        settings.wrongCodes = right ? 0 : std::min(settings.wrongCodes + 1, Settings::mostWrongCodes);
    });
    if (!right) {
        m_lastMiss = m_clock().steady;
    }
    return right;
}

GateSheet::GateSheet(QWidget* owner, const QString& language, const QString& reason, QRandomGenerator& chance)
    : KeypadSheet(owner, tr("For grown-ups"), Digits::Open, reason),
      m_otherLanguage(new Button(Button::Shape::Round, "icons/language", {}))
{
    // No digit comes twice, so drumming on one key never gets through.
    std::shuffle(m_wanted.begin(), m_wanted.end(), chance);
    m_wanted.truncate(Settings::gateDigits);
    connect(this, &KeypadSheet::entered, this, [this](const QString& digits) {
        dismiss();
        if (digits == m_wanted) {
            emit passed();
        }
    });

    m_otherLanguage->setAccessibleDescription(tr("Ask the question in this language."));
    connect(m_otherLanguage, &Button::clicked, this, [this] { ask(m_nextLanguage); });
    m_otherLanguage->setObjectName("globe");
    addBesideDigits(m_otherLanguage);
    ask(language);
    open();
    setNextStep({closeButton()}); // For a child who has come here by mistake.
}

void GateSheet::ask(const QString& language)
{
    //: A child who cannot read must not know these words, so avoid digits and the simplest numerals.
    constexpr std::array numbers{QT_TR_NOOP("one"),   QT_TR_NOOP("two"),   QT_TR_NOOP("three"),
                                 QT_TR_NOOP("four"),  QT_TR_NOOP("five"),  QT_TR_NOOP("six"),
                                 QT_TR_NOOP("seven"), QT_TR_NOOP("eight"), QT_TR_NOOP("nine")};
    const auto worded = [&language](const char* source) {
        return Translations::lookUp(language, staticMetaObject.className(), source);
    };
    QString question = worded(QT_TR_NOOP("Enter these numbers: %1, %2, %3, %4."));
    for (const QChar digit : std::as_const(m_wanted)) {
        question = question.arg(worded(numbers.at(digit.digitValue() - 1)));
    }
    setQuestion(question);

    // English is offered first, as the language that most people can make out.
    const QStringList codes = Translations::codes();
    const bool englishNext = m_nextLanguage.isEmpty() && language != codes.first();
    m_nextLanguage = codes[englishNext ? 0 : (codes.indexOf(language) + 1) % codes.size()];
    m_otherLanguage->setWord(Translations::ownName(m_nextLanguage));
}

CodeSheet::CodeSheet(QWidget* owner, Gate& gate, const QString& reason)
    : KeypadSheet(owner, GateSheet::tr("For grown-ups"), Digits::Secret, reason)
{
    connect(this, &KeypadSheet::entered, this, [this, &gate](const QString& digits) {
        dismiss();
        if (gate.tryCode(digits)) {
            emit passed();
        }
    });
    ask(gate);
    open(gate.wait().count() > 0 ? closeButton() : nullptr);
    setNextStep({closeButton()});
}

void CodeSheet::ask(const Gate& gate)
{
    const bool waiting = gate.wait().count() > 0;
    setKeysEnabled(!waiting);
    setQuestion(waiting ? tr("Too many wrong codes were entered. Please wait a minute.") : tr("Enter your code."));
    if (waiting) {
        QTimer::singleShot(gate.wait(), Qt::PreciseTimer, this, [this, &gate] { ask(gate); });
    }
}

} // namespace rookling
