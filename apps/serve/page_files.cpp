#include "apps/serve/page_files.hpp"

#include "core/pictures/page.hpp"

namespace longmaze {

std::vector<PageFile> page_files() {
  const char* markup =
#include "embedded/workbench.html.inc"
      ;
  const char* style =
#include "embedded/workbench.css.inc"
      ;
  const char* script =
#include "embedded/workbench.js.inc"
      ;
  return {{"", "text/html; charset=utf-8", filled_in(markup)},
          {"workbench.css", "text/css; charset=utf-8", std::string(board_style()) + style},
          {"workbench.js", "text/javascript; charset=utf-8", script}};
}

}  // namespace longmaze
