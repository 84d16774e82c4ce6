// longmaze-mpi: `search` and `resume`, with the workers spread over the ranks of an MPI job.
#include <mpi.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <numeric>

#include "apps/cli/program.hpp"
#include "apps/cli/run_session.hpp"
#include "apps/cli/signals.hpp"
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

  std::vector<std::string> exchange(const std::string& message) override { return collect(message, true); }
  std::vector<std::string> gather(const std::string& message) override { return collect(message, false); }

 private:
  /// MPI counts bytes in an int, so long messages go in pieces.
  std::vector<std::string> collect(std::string_view message, bool for_all) const {
    const int ranks = island_.count;
    const std::size_t piece = (std::size_t{1} << 28) / ranks;
    const std::uint64_t length = message.size();
    std::vector<std::uint64_t> left(ranks);
    MPI_Allgather(&length, 1, MPI_UINT64_T, left.data(), 1, MPI_UINT64_T, MPI_COMM_WORLD);
    std::vector<std::string> messages(for_all || island_.index == 0 ? ranks : 0);
    while (std::ranges::max(left) > 0) {
      std::vector<int> sizes(ranks);
      for (int rank = 0; rank < ranks; ++rank) {
        sizes[rank] = static_cast<int>(std::min<std::uint64_t>(left[rank], piece));
        left[rank] -= sizes[rank];
      }
      std::vector<int> starts(ranks);
      std::exclusive_scan(sizes.begin(), sizes.end(), starts.begin(), 0);
      std::string all(messages.empty() ? 0 : starts.back() + sizes.back(), '\0');
      const int own = sizes[island_.index];
      if (for_all) {
        MPI_Allgatherv(message.data(), own, MPI_CHAR, all.data(), sizes.data(), starts.data(), MPI_CHAR,
                       MPI_COMM_WORLD);
      } else {
        MPI_Gatherv(message.data(), own, MPI_CHAR, all.data(), sizes.data(), starts.data(), MPI_CHAR, 0,
                    MPI_COMM_WORLD);
      }
      message.remove_prefix(own);
      for (std::size_t rank = 0; rank < messages.size(); ++rank)
        messages[rank].append(all, starts[rank], sizes[rank]);
    }
    return messages;
  }

  Island island_;
};

}  // namespace
}  // namespace longmaze

int main(int count, char** words) {
  using namespace longmaze;
  int threading = 0;
  MPI_Init_thread(&count, &words, MPI_THREAD_FUNNELED, &threading);
  // Open MPI kills the ranks a second after a SIGTERM, but passes this signal on and waits.
  std::signal(SIGUSR1, [](int signal) { signal_token().request(signal); });
  MpiCluster cluster;
  current_cluster() = &cluster;
  if (cluster.island().index > 0 && std::freopen("/dev/null", "w", stdout) == nullptr) return exit_unfinished;
  const int code = run_program({search_command(), resume_command()}, {words + 1, words + count});
  // A rank that fails alone would leave the others waiting for it.
  if (code == exit_refused || code == exit_unfinished) MPI_Abort(MPI_COMM_WORLD, code);
  MPI_Finalize();
  return code;
}
