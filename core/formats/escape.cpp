#include "core/formats/escape.hpp"

#include <iomanip>
#include <sstream>

#include "core/formats/encoding.hpp"
#include "core/support/quantities.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

std::string_view markup_for(std::string_view character) {
  switch (character.front()) {
    case '&': return "&amp;";
    case '<': return "&lt;";
    case '>': return "&gt;";
    case '"': return "&quot;";
    case '\'': return "&#39;";
    case '\t':
    case '\n':
    case '\r': return character;
    default: break;
  }
  const auto lead = static_cast<unsigned char>(character.front());
  const bool forbidden =
      character.size() == 1 ? lead < ' ' || lead >= 0x80 : character == "\ufffe" || character == "\uffff";
  return forbidden ? "\ufffd" : character;
}

}  // namespace

std::string escape_markup(std::string_view text) {
  std::string escaped;
  while (!text.empty()) {
    const std::string_view character = first_character(text);
    escaped += markup_for(character);
    text.remove_prefix(character.size());
  }
  return escaped;
}

std::string csv_field(std::string_view text) {
  const bool formula = trim(text).find_first_of("=+-@") == 0 || text.find_first_of("\t\r") == 0;
  std::string field = (formula && !to_number(text) ? "'" : "") + std::string(text);
  if (text.find_first_of(",;\"\t\r\n") == std::string_view::npos && trim(text) == text) return field;
  return (std::ostringstream() << std::quoted(field, '"', '"')).str();
}

}  // namespace longmaze
