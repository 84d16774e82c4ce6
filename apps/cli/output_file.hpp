#pragma once

#include <filesystem>
#include <memory>

#include "apps/cli/command.hpp"
#include "core/support/files.hpp"

namespace longmaze {

Option force_option();

/// Holds a file that is about to be replaced by something made from the command's operand. Throws InputError
/// if another process is writing it or, without --force, if it is that operand, a run or a record.
std::unique_ptr<FileLock> claim_export(const Arguments& arguments, const std::filesystem::path& path);

}  // namespace longmaze
