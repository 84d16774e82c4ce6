#include "core/formats/encoding.hpp"

#include <unicode/ubrk.h>
#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/utext.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <memory>

#include "core/support/error.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

void refuse_binary_formats(std::string_view bytes) {
  if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xd0\xcf\x11\xe0"))
    throw InputError(
        "such a workbook or archive is not read here; save the sheet as CSV, or unpack the archive");
  if (bytes.starts_with("\x89PNG") || bytes.starts_with("\xff\xd8\xff") || bytes.starts_with("%PDF-") ||
      bytes.starts_with("GIF8"))
    throw InputError(
        "such a picture is not read here; a maze may be a PNG, PBM or PGM with a block for each cell");
  if (bytes.starts_with("\x1f\x8b")) throw InputError("the file is compressed; unpack it with gunzip");
}

std::string converted(std::string_view bytes, const char* encoding) {
  const int room = static_cast<int>(bytes.size() / 2 * 3 + 3);  // two bytes of UTF-16 take up to three
  // NOLINTNEXTLINE(modernize-avoid-c-arrays): only the pages that are written take memory
  const auto text = std::make_unique_for_overwrite<char[]>(room);
  UErrorCode status = U_ZERO_ERROR;
  const int length = ucnv_convert("UTF-8", encoding, text.get(), room, bytes.data(),
                                  static_cast<int>(bytes.size()), &status);
  if (U_FAILURE(status) != 0) throw InputError("this {} text cannot be read; save it as UTF-8", encoding);
  return {text.get(), text.get() + length};
}

}  // namespace

std::string to_utf8(std::string bytes) {
  refuse_binary_formats(bytes);
  UErrorCode status = U_ZERO_ERROR;
  int mark = 0;
  const char* marked =
      ucnv_detectUnicodeSignature(bytes.data(), static_cast<int>(bytes.size()), &mark, &status);
  if (marked != nullptr) bytes = converted(std::string_view(bytes).substr(mark), marked);
  if (bytes.find('\0') != std::string::npos) throw InputError("not a text file; save it as UTF-8 text");
  return bytes;
}

std::string_view first_character(std::string_view text) {
  const int size = static_cast<int>(std::min<std::size_t>(text.size(), U8_MAX_LENGTH));
  int length = 0;
  UChar32 code = 0;
  U8_NEXT(text, length, size, code);  // NOLINT(bugprone-inc-dec-in-conditions): inside ICU's macro
  return text.substr(0, code < 0 ? 1 : length);
}

std::string_view first_grapheme(std::string_view text) {
  const std::string_view first = first_character(text);
  const auto stands_alone = [](std::string_view rest) {
    if (rest.empty() || static_cast<unsigned char>(rest[0]) < 0x80) return true;
    int at = 0;
    UChar32 code = 0;
    const int size = std::min<int>(rest.size(), U8_MAX_LENGTH);
    U8_NEXT(rest, at, size, code);  // NOLINT(bugprone-inc-dec-in-conditions)
    return code < 0 || u_getIntPropertyValue(code, UCHAR_GRAPHEME_CLUSTER_BREAK) == U_GCB_OTHER;
  };
  if (stands_alone(text.substr(first.size()))) return first;
  UErrorCode status = U_ZERO_ERROR;
  thread_local const icu::LocalUBreakIteratorPointer breaks(
      ubrk_open(UBRK_CHARACTER, "", nullptr, 0, &status));
  text = text.substr(0, 64);
  const icu::LocalUTextPointer head(utext_openUTF8(nullptr, text.data(), text.size(), &status));
  ubrk_setUText(breaks.getAlias(), head.getAlias(), &status);
  return U_FAILURE(status) != 0 ? first : text.substr(0, ubrk_next(breaks.getAlias()));
}

std::string without_selectors(std::string_view text) {
  std::string plain(text);
  for (const std::string_view selector : {"\ufe0e", "\ufe0f"}) {
    for (std::size_t at = 0; (at = plain.find(selector, at)) != std::string::npos;)
      plain.erase(at, selector.size());
  }
  return plain;
}

std::string excerpt(std::string_view text) {
  std::string shown;
  for (int count = 0; count < 30 && !text.empty(); ++count) {
    const std::string_view character = first_character(text);
    shown += character.size() == 1 && static_cast<unsigned char>(text[0]) >= 0x80 ? "?" : character;
    text.remove_prefix(character.size());
  }
  return printable(shown) + (text.empty() ? "" : "...");
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& byte : lower) byte = is_letter(byte) ? static_cast<char>(byte | 0x20) : byte;
  return lower;
}

}  // namespace longmaze
