#pragma once

#include "voice/narrator.h"

namespace rookling::test {

/// Collects what the coach is given to say, and would leave to the system's voice.
class Unrecorded : public QObject {
public:
    explicit Unrecorded(const Narrator& narrator) : m_narrator(narrator)
    {
        connect(&narrator, &Narrator::said, this, &Unrecorded::hear);
    }

    void hear(const QString& words)
    {
        for (const QString& paragraph : words.split(u'\n', Qt::SkipEmptyParts)) {
            if (m_narrator.recordingsFor(paragraph).isEmpty() && !m_lines.contains(paragraph)) {
                m_lines << paragraph;
            }
        }
    }

    QString lines() const { return m_lines.join(u'\n'); }

private:
    const Narrator& m_narrator;
    QStringList m_lines;
};

} // namespace rookling::test
