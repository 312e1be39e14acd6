#pragma once

#include "link/channel.h"

namespace rookling::net {

struct FoundTable {
    says::Table table;
    Endpoint host;
    /// How often it has been asked since it last answered.
    int unanswered = 0;
};

/// Asks again and again which tables there are.
class Finder : public QObject {
    Q_OBJECT

public:
    /// With a `table`, it looks for that one alone. `known` hosts are also asked directly.
    Finder(const Access& access, QString table, QList<Endpoint> known);

    /// In the order in which they first answered.
    const QList<FoundTable>& tables() const { return m_tables; }

signals:
    void changed();
    void otherVersionAnswered();

private:
    void ask();
    void hear(const QByteArray& answer, const QString& address);

    QString m_wanted;
    QList<Endpoint> m_known;
    std::unique_ptr<Asker> m_asker;
    QTimer m_timer;
    QList<FoundTable> m_tables;
};

} // namespace rookling::net
