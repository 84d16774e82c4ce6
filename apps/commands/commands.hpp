#pragma once

#include "apps/cli/command.hpp"

namespace longmaze {

Command search_command();
Command resume_command();
Command status_command();
Command merge_command();
Command score_command();
Command compare_command();
Command parameters_command();
Command prove_command();
Command records_command();
Command export_command();
Command route_command();
Command profit_command();
Command curve_command();
Command order_command();
Command generate_command();
Command serve_command();

}  // namespace longmaze
