#include "apps/cli/program.hpp"
#include "apps/commands/commands.hpp"

int main(int count, char** words) {
  using namespace longmaze;
  return run_program({score_command()}, {words + 1, words + count});
}
