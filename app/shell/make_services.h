#pragma once

#include "disk/data_folder.h"
#include "family/clock_reading.h"
#include "language/language_choice.h"
#include "pages/services.h"
#include "session/pace.h"

#include <memory>

namespace rookling {

struct ServiceOptions {
    QString dataPath;
    LanguageWishes languages = {};
    DataFolder::Access access = DataFolder::Access::ReadWrite;
    /// Without one, nothing is heard.
    QString voiceProgram = {};
    TimeSource clock = ClockReading::now;
    Pace pace = {};
};

/// Builds the parts that the pages share, and hands them to each other. They live as long as the pointer does.
std::shared_ptr<Services> makeServices(const ServiceOptions& options);

} // namespace rookling
