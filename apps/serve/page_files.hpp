#pragma once

#include <string>
#include <vector>

namespace longmaze {

struct PageFile {
  std::string name;
  std::string type;
  std::string text;
};

/// All that the workbench's page is made of. They are compiled into the program.
std::vector<PageFile> page_files();

}  // namespace longmaze
