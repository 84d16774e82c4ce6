#pragma once

#include <mutex>

#include "apps/serve/folder.hpp"
#include "apps/serve/job.hpp"
#include "core/support/files.hpp"

namespace longmaze {

/// What stands behind the page: its folder, the file that holds its work, and its one job.
class Workbench {
 public:
  /// Holds `work_file`, a name inside the folder, from now on. It is first written when the page saves.
  Workbench(Folder folder, std::string work_file, Maze maze, int threads);

  /// Shows the run in a file of the folder, if it holds one, and returns whether it does.
  bool follow(const std::string& file);

  /// Shows the newest run that a workbench has made of this problem, so that it can be continued.
  void follow_last_run();

  /// Several requests may come at once. Throws InputError if this one is bad, and then nothing has changed.
  std::string answer(const std::string& action, const std::string& body);

 private:
  Json setup();
  Json open(const Json& request);
  Json save(const Json& request);
  void start(const std::string& action, const Json& request);

  Folder folder_;
  std::string work_file_;
  FileLock lock_;
  std::mutex saving_;
  Maze saved_;
  BenchJob job_;
};

}  // namespace longmaze
