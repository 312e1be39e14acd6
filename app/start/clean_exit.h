#pragma once

#include <QThread>

#include <cstdlib>

namespace rookling {

/// Windows kills threads that are still leaving when a process ends. With MinGW, one may then hold a lock that
/// libstdc++ waits for as it is unloaded, so the process would never end. A moment's wait lets them go.
inline void letThreadsLeaveBeforeExit()
{
#ifdef __MINGW32__
    std::atexit([] { QThread::msleep(200); });
#endif
}

} // namespace rookling
