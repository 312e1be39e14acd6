#pragma once

#include <QWidget>

namespace rookling {

/// The three places of a picture code, with the pictures that are known so far.
class CodeRow : public QWidget {
    Q_OBJECT

public:
    explicit CodeRow(const QList<int>& pictures = {});

    void setPictures(const QList<int>& pictures);
    /// "Apple, Boat, Sun"
    QString names() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<int> m_pictures;
};

} // namespace rookling
