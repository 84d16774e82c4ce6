#include "core/formats/encoding.hpp"

#include <algorithm>

#include "core/support/error.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

void append_utf8(std::string& text, char32_t code) {
  const int more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  text += static_cast<char>(more == 0 ? code : (0xff80 >> more) | (code >> (6 * more)));
  for (int left = more - 1; left >= 0; --left)
    text += static_cast<char>(0x80 | ((code >> (6 * left)) & 0x3f));
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
  if (bytes.size() % 2 != 0) throw InputError("the UTF-16 text is cut short; save it again, as UTF-8");
  const auto unit = [&](std::size_t at) -> char32_t {
    const auto byte = [&](bool second) { return static_cast<unsigned char>(bytes[at + (second ? 1 : 0)]); };
    return byte(!big_endian) << 8 | byte(big_endian);
  };
  std::string text;
  text.reserve(bytes.size() / 2);
  for (std::size_t at = 0; at < bytes.size(); at += 2) {
    char32_t code = unit(at);
    if (code < 0x80) {
      text += static_cast<char>(code);
      continue;
    }
    if (code >> 10 == 0x36 && at + 2 < bytes.size() && unit(at + 2) >> 10 == 0x37) {
      at += 2;
      code = 0x10000 + ((code & 0x3ff) << 10 | (unit(at) & 0x3ff));
    }
    append_utf8(text, code >> 11 == 0x1b ? 0xfffd : code);
  }
  return text;
}

/// Whether most characters at the start have a zero byte on that side, as plain text in UTF-16 has.
bool has_zero_bytes(std::string_view bytes, std::size_t side) {
  const std::size_t units = std::min<std::size_t>(bytes.size() / 2, 200);
  std::size_t zeros = 0;
  for (std::size_t unit = 0; unit < units; ++unit) zeros += bytes[2 * unit + side] == 0 ? 1 : 0;
  return 4 * zeros > units && bytes[1 - side] != 0;
}

void refuse_binary_formats(std::string_view bytes) {
  if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xd0\xcf\x11\xe0")) {
    throw InputError("a workbook or zip archive is not read; save the sheet as CSV, or unpack the archive");
  }
  if (bytes.starts_with("\x89PNG") || bytes.starts_with("\xff\xd8\xff") || bytes.starts_with("%PDF-")) {
    throw InputError("a picture is not read; use the maze as text, CSV or JSON");
  }
  if (bytes.starts_with("\x1f\x8b")) throw InputError("the file is compressed; unpack it with gunzip");
}

}  // namespace

std::string to_utf8(std::string bytes) {
  refuse_binary_formats(bytes);
  if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff")) {
    bytes = from_utf16(bytes, bytes[0] == '\xfe');
  } else if (has_zero_bytes(bytes, 0) || has_zero_bytes(bytes, 1)) {
    bytes = from_utf16(bytes, has_zero_bytes(bytes, 0));
  }
  if (bytes.starts_with("\xef\xbb\xbf")) bytes.erase(0, 3);
  if (bytes.find('\0') != std::string::npos) throw InputError("not a text file; save it as UTF-8 text");
  return bytes;
}

std::string_view first_character(std::string_view text) {
  const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(text[at]); };
  const unsigned lead = byte(0);
  const std::size_t length = lead < 0xc2 || lead > 0xf4 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
  if (length == 1 || length > text.size()) return text.substr(0, 1);
  // The second byte's range rules out long forms, surrogates and codes past the last.
  const unsigned lowest = lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80;
  const unsigned highest = lead == 0xed ? 0x9f : lead == 0xf4 ? 0x8f : 0xbf;
  bool valid = byte(1) >= lowest && byte(1) <= highest;
  for (std::size_t at = 2; at < length; ++at) valid = valid && byte(at) >> 6 == 2;
  return text.substr(0, valid ? length : 1);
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
