#include "core/formats/pathery_text.hpp"

#include <algorithm>
#include <set>

#include "core/formats/encoding.hpp"
#include "core/formats/json.hpp"
#include "core/formats/pathery_code.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

/// Every entry of a code has a letter, and no solution has.
bool is_solution_text(std::string_view text) {
  const bool old = text.starts_with('.') && text.ends_with('.') && text.find(',') != std::string_view::npos;
  return text.find_first_not_of("0123456789,.:") == std::string_view::npos && (old || text.ends_with(".:"));
}

/// Takes a solution off the end of a line, where it may follow a code or a label.
std::string_view take_solution(std::string_view& text) {
  const std::string_view word = text.substr(text.find_last_of(" \t") + 1);
  if (!is_solution_text(word)) return {};
  text = trim(text.substr(0, text.size() - word.size()));
  return word;
}

void collect_pathery_strings(const Json& json, std::set<std::string>& codes,
                             std::set<std::string>& solutions) {
  if (json.is_structured()) {
    for (const Json& inner : json) collect_pathery_strings(inner, codes, solutions);
  } else if (json.is_string()) {
    const auto& text = json.get_ref<const std::string&>();
    if (looks_like_pathery_code(text)) codes.insert(text);
    if (is_solution_text(text)) solutions.insert(text);
  }
}

}  // namespace

std::optional<PatheryText> find_pathery_text(const Lines& lines, Notes& notes) {
  const auto is_code = [](const Line& line) { return looks_like_pathery_code(line.text); };
  const auto first = std::ranges::find_if(lines, is_code);
  if (first == lines.end()) return std::nullopt;
  PatheryText found;
  bool wrapped = true;  // a code goes on in the lines below it, until a word or a solution comes
  for (auto line = first; line != lines.end(); ++line) {
    std::string_view text = trim(line->text);
    const std::string_view solution = take_solution(text);
    if (line != first && is_code(*line))
      throw InputError("line {0}: a second Pathery code; choose one, as with --lines {0}", line->number);
    if (!solution.empty() && !found.solution.empty()) {
      throw InputError("line {}: a second solution; keep one, or add --lines {} and --solution", line->number,
                       first->number);
    }
    if (line != first && text.find(".:") != std::string_view::npos) {
      throw InputError("line {}: '{}' is no solution; write one as .ROW,COLUMN.ROW,COLUMN.:", line->number,
                       excerpt(trim(line->text)));
    }
    wrapped = wrapped && (line == first || !has_word(text));
    if (wrapped) found.code += text;
    if (!wrapped && solution.empty() && !text.empty()) note_skipped(*line, notes);
    if (solution.empty()) continue;
    found.solution = solution;
    wrapped = false;
  }
  return found;
}

std::optional<PatheryText> find_pathery_text(const Json& json) {
  std::set<std::string> codes;
  std::set<std::string> solutions;
  collect_pathery_strings(json, codes, solutions);
  if (codes.empty()) return std::nullopt;
  if (codes.size() > 1)
    throw InputError("this JSON holds {} Pathery codes; give one in place of the file", codes.size());
  if (solutions.size() > 1)
    throw InputError("this JSON holds {} solutions; give its code in place of the file, and add --solution",
                     solutions.size());
  return PatheryText{*codes.begin(), solutions.empty() ? "" : *solutions.begin()};
}

}  // namespace longmaze
