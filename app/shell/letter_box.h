#pragma once

#include "pages/destination.h"
#include "post/letter_meaning.h"

#include <QObject>

#include <functional>

class QWidget;

namespace rookling {

class ProgressSheet;
struct Services;

/// Sees all short text that is pasted, dropped or opened, and takes the letters that carry the key of a game by post.
class LetterBox : public QObject {
    Q_OBJECT

public:
    LetterBox(QWidget* window, Services& services);

    /// Runs `otherwise` if the text is no letter.
    ProgressSheet* sort(const QString& text, const std::function<void()>& otherwise);

signals:
    void opened(const rookling::Destination& destination);

private:
    void answer(const GameRecord& record, const post::Meaning& meaning);
    void askToJoin(const post::Letter& letter);

    QWidget* m_window;
    Services& m_services;
};

} // namespace rookling
