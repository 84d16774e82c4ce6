#include "core/formats/encoding.hpp"

#include <algorithm>

#include "core/model/grid.hpp"
#include "core/support/error.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

/// Room for the largest board with two block characters for each cell, and some text.
constexpr std::size_t most_symbols = 2 * largest_side * (largest_side + 100);

char* put_utf8(char* out, char32_t code) {
  const int more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  *out++ = static_cast<char>(more == 0 ? code : (0xff80 >> more) | (code >> (6 * more)));
  for (int left = more - 1; left >= 0; --left)
    *out++ = static_cast<char>(0x80 | ((code >> (6 * left)) & 0x3f));
  return out;
}

/// Converts in place, since a second copy of the largest file would take most of a second.
void convert_utf16(std::string& bytes, bool big_endian) {
  if (bytes.size() % 2 != 0) throw InputError("the UTF-16 text is cut short; save it again, as UTF-8");
  const auto unit = [big_endian](const char* at) -> char32_t {
    const auto first = static_cast<unsigned char>(at[0]);
    const auto second = static_cast<unsigned char>(at[1]);
    return big_endian ? first << 8 | second : second << 8 | first;
  };
  // A unit from 0x800 on grows by a byte, so the writing needs that much of a head start.
  const std::size_t mark = unit(bytes.data()) == 0xfeff ? 2 : 0;
  std::size_t lead = 0;
  for (std::size_t at = mark; at < bytes.size(); at += 2) lead += unit(&bytes[at]) >= 0x800;
  if (lead > most_symbols)
    throw InputError("more symbols than a board has; each side may be up to {}", largest_side);
  bytes.insert(0, lead, 0);
  char* out = bytes.data();
  const char* const end = out + bytes.size();
  for (const char* at = out + lead + mark; at != end; at += 2) {
    char32_t code = unit(at);
    if (code >> 10 == 0x36 && at + 2 != end && unit(at + 2) >> 10 == 0x37) {
      at += 2;
      code = 0x10000 + ((code & 0x3ff) << 10 | (unit(at) & 0x3ff));
    }
    out = put_utf8(out, code >> 11 == 0x1b ? 0xfffd : code);
  }
  bytes.resize(out - bytes.data());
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
    convert_utf16(bytes, bytes[0] == '\xfe');
  } else if (has_zero_bytes(bytes, 0) || has_zero_bytes(bytes, 1)) {
    convert_utf16(bytes, has_zero_bytes(bytes, 0));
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
