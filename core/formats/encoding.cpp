#include "core/formats/encoding.hpp"

#include <unicode/ucnv.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <memory>

#include "core/support/error.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

void refuse_binary_formats(std::string_view bytes) {
  if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xd0\xcf\x11\xe0")) {
    throw InputError("a workbook or zip archive is not read; save the sheet as CSV, or unpack the archive");
  }
  if (bytes.starts_with("\x89PNG") || bytes.starts_with("\xff\xd8\xff") || bytes.starts_with("%PDF-")) {
    throw InputError("a picture is not read; use the maze as text, CSV or JSON");
  }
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
