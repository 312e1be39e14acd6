#pragma once

#include "pages/shared/land_pictures.h"
#include "widgets/pressable.h"

namespace rookling {

/// A stop on the map, with its name on a sign below it.
class StopButton : public Pressable {
    Q_OBJECT

public:
    StopButton(const QString& title, StopPicture picture);

    bool isHere() const { return m_picture.isHere(); }
    QRectF disc() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_title;
    StopPicture m_picture;
};

} // namespace rookling
