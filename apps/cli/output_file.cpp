#include "apps/cli/output_file.hpp"

#include "core/export/write.hpp"

namespace longmaze {

Option force_option() {
  return {"force", "", "replace the file even if it is the input, a finished run or a record"};
}

std::unique_ptr<FileLock> claim_export(const Arguments& arguments, const std::filesystem::path& path) {
  require_writable(path);
  auto lock = std::make_unique<FileLock>(path);
  if (arguments.has("force")) return lock;
  const std::string source = arguments.first_operand().value_or("");
  std::error_code ignored;
  const char* held = std::filesystem::equivalent(source == "-" ? "/dev/stdin" : source, path, ignored)
                         ? "the input"
                     : holds_format(path, run_format)    ? "a run"
                     : holds_format(path, record_format) ? "a record"
                                                         : nullptr;
  if (held != nullptr)
    throw InputError("{}: this file is {}; choose another --out, or add --force", path.string(), held);
  return lock;
}

}  // namespace longmaze
