#include "pgn/decoding.h"

#include <algorithm>
#include <memory>

#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
// Both systems have ICU, but neither Apple's SDK nor MinGW has this header. ICU keeps its C interface stable.
extern "C" {
enum UErrorCode : int { U_ZERO_ERROR };
struct UCharsetDetector;
struct UCharsetMatch;
UCharsetDetector* ucsdet_open(UErrorCode*);
void ucsdet_close(UCharsetDetector*);
void ucsdet_setText(UCharsetDetector*, const char*, std::int32_t, UErrorCode*);
const UCharsetMatch** ucsdet_detectAll(UCharsetDetector*, std::int32_t*, UErrorCode*);
const char* ucsdet_getName(const UCharsetMatch*, UErrorCode*);
std::int32_t ucsdet_getConfidence(const UCharsetMatch*, UErrorCode*);
std::int32_t ucsdet_getUChars(const UCharsetMatch*, char16_t*, std::int32_t, UErrorCode*);
}
#else
#include <unicode/ucsdet.h>
#endif

namespace rookling::pgn {

Decoded decode(std::string_view bytes)
{
    const auto size = static_cast<std::int32_t>(bytes.size());
    UErrorCode status = U_ZERO_ERROR;
    const std::shared_ptr<UCharsetDetector> detector(ucsdet_open(&status), ucsdet_close);
    ucsdet_setText(detector.get(), bytes.data(), size, &status);
    std::int32_t count = 0;
    const UCharsetMatch* const* const matches = ucsdet_detectAll(detector.get(), &count, &status);
    // ICU ranks by language, which can put a code page above valid Unicode. It gives UTF-8 15 for plain ASCII, 25 with
    // faults, and 80 or more without. It never counts a last byte as a fault.
    const auto* const unicode = std::find_if(matches, matches + count, [&](const UCharsetMatch* each) {
        const std::int32_t confidence = ucsdet_getConfidence(each, &status);
        return std::string_view(ucsdet_getName(each, &status)).starts_with("UTF") &&
               (confidence > 25 || (confidence == 15 && (bytes.empty() || (bytes.back() & 0x80) == 0)));
    });
    const bool isUnicode = unicode != matches + count;
    const UCharsetMatch* const match = count > 0 ? *(isUnicode ? unicode : matches) : nullptr;
    QString text(size, Qt::Uninitialized);
    text.truncate(match ? ucsdet_getUChars(match, reinterpret_cast<char16_t*>(text.data()), size, &status) : 0);
    if (!match || status > U_ZERO_ERROR) { // Warnings are negative.
        return {};
    }
    return {text, isUnicode};
}

} // namespace rookling::pgn
