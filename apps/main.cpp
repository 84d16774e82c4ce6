#include "apps/cli/program.hpp"
#include "apps/commands/commands.hpp"

int main(int count, char** words) {
  using namespace longmaze;
  return run_program({search_command(), serve_command(), resume_command(), status_command(), merge_command(),
                      score_command(), export_command(), curve_command(), order_command(), generate_command(),
                      compare_command(), parameters_command(), prove_command(), records_command(),
                      route_command(), profit_command()},
                     {words + 1, words + count});
}
