// longmaze-mpi: `search` and `resume`, with the workers spread over the ranks of an MPI job.
#include <mpi.h>

#include <cstdio>
#include <numeric>

#include "apps/cli/program.hpp"
#include "apps/cli/run_session.hpp"
#include "apps/commands/commands.hpp"

namespace longmaze {
namespace {

class MpiCluster final : public Cluster {
 public:
  MpiCluster() {
    MPI_Comm_rank(MPI_COMM_WORLD, &island_.index);
    MPI_Comm_size(MPI_COMM_WORLD, &island_.count);
  }

  Island island() const override { return island_; }

  std::vector<std::string> exchange(const std::string& message) override {
    const int length = static_cast<int>(message.size());
    std::vector<int> lengths(island_.count);
    MPI_Allgather(&length, 1, MPI_INT, lengths.data(), 1, MPI_INT, MPI_COMM_WORLD);
    std::vector<int> starts(island_.count);
    std::exclusive_scan(lengths.begin(), lengths.end(), starts.begin(), 0);
    std::string all(starts.back() + lengths.back(), '\0');
    MPI_Allgatherv(message.data(), length, MPI_CHAR, all.data(), lengths.data(), starts.data(), MPI_CHAR,
                   MPI_COMM_WORLD);
    std::vector<std::string> messages(island_.count);
    for (int rank = 0; rank < island_.count; ++rank) messages[rank] = all.substr(starts[rank], lengths[rank]);
    return messages;
  }

 private:
  Island island_;
};

}  // namespace
}  // namespace longmaze

int main(int count, char** words) {
  using namespace longmaze;
  int threading = 0;
  MPI_Init_thread(&count, &words, MPI_THREAD_FUNNELED, &threading);
  MpiCluster cluster;
  current_cluster() = &cluster;
  if (cluster.island().index > 0 && std::freopen("/dev/null", "w", stdout) == nullptr) return exit_unfinished;
  const int code = run_program({search_command(), resume_command()}, {words + 1, words + count});
  // A rank that fails alone would leave the others waiting for it.
  if (code == exit_refused || code == exit_unfinished) MPI_Abort(MPI_COMM_WORLD, code);
  MPI_Finalize();
  return code;
}
