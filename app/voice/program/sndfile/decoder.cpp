// On Linux, Qt's decoder would need GStreamer's plug-ins, whereas PulseAudio's library has loaded this one already.

#include "voice/program/decoder.h"

#include <QFile>

#include <memory>
#include <sndfile.h>

namespace rookling::voice {

Samples decode(const QString& path)
{
    SF_INFO info{};
    const std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> file(
        sf_open(QFile::encodeName(path).constData(), SFM_READ, &info), &sf_close);
    if (!file || info.channels != 1 || info.samplerate != recordingRate ||
        info.frames > sf_count_t{60} * recordingRate) {
        return {};
    }
    sf_command(file.get(), SFC_SET_CLIPPING, nullptr, SF_TRUE);
    Samples samples(info.frames);
    return sf_readf_short(file.get(), samples.data(), info.frames) == info.frames ? samples : Samples();
}

} // namespace rookling::voice
