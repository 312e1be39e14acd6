#include "link/sockets/web_wire.h"

#include <QTimer>
#include <QWebSocket>

namespace rookling::net {

WebWire::WebWire(QWebSocket* socket, int mostBytes, QObject* keeper) : m_socket(socket), m_mostBytes(mostBytes)
{
    socket->setParent(keeper);
    socket->setMaxAllowedIncomingFrameSize(static_cast<quint64>(mostBytes));
    socket->setMaxAllowedIncomingMessageSize(static_cast<quint64>(mostBytes));
    // Room for one whole frame, and so little more that a flood is read in short turns.
    socket->setReadBufferSize(mostBytes + 1024);
}

WebWire::~WebWire()
{
    QObject::disconnect(m_socket, nullptr, &m_context, nullptr);
    if (m_socket->state() == QAbstractSocket::ConnectedState) {
        // A last message, such as a refusal, still has to leave.
        m_socket->close();
        QTimer::singleShot(500, m_socket, [socket = m_socket] {
            socket->abort();
            socket->deleteLater();
        });
    } else {
        m_socket->deleteLater();
    }
}

void WebWire::watch(const Events& events)
{
    const auto end = [socket = m_socket, ended = events.ended] {
        ended(socket->closeCode() == QWebSocketProtocol::CloseCodeTooMuchData ? End::TooLarge : End::Closed);
    };
    QObject::connect(m_socket, &QWebSocket::connected, &m_context, events.opened);
    // Qt reads on in a frame that it has refused, and now and then takes a part of it for a message.
    const auto received = [socket = m_socket, take = events.received](const QByteArray& bytes) {
        if (socket->closeCode() != QWebSocketProtocol::CloseCodeTooMuchData) {
            take(bytes);
        }
    };
    QObject::connect(m_socket, &QWebSocket::binaryMessageReceived, &m_context, received);
    QObject::connect(m_socket, &QWebSocket::textMessageReceived, &m_context,
                     [received](const QString& text) { received(text.toUtf8()); });
    // Queued, since a failed write reports it from within send().
    QObject::connect(
        m_socket, &QWebSocket::stateChanged, &m_context,
        [end](QAbstractSocket::SocketState state) {
            if (state == QAbstractSocket::UnconnectedState) {
                end();
            }
        },
        Qt::QueuedConnection);
}

void WebWire::send(const QByteArray& message)
{
    constexpr qint64 mostWaiting = 8;
    if (m_socket->bytesToWrite() > mostWaiting * m_mostBytes) {
        m_socket->abort(); // The other side has stopped reading.
    } else {
        m_socket->sendTextMessage(QString::fromUtf8(message));
        m_socket->flush();
    }
}

} // namespace rookling::net
