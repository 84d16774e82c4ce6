#include "search/support/machine.hpp"

#include "tests/support/program.hpp"

namespace longmaze {
namespace {

class ControlGroups : public ProgramTest {
 protected:
  void put(const std::string& name, std::string_view text) const {
    std::filesystem::create_directories(path(name).parent_path());
    write(name, text);
  }
};

TEST_F(ControlGroups, TheTightestLimitAboveAJobCounts) {
  put("proc/self/cgroup", "0::/jobs/7/step\n");
  put("sys/fs/cgroup/jobs/memory.max", "9000\n");
  put("sys/fs/cgroup/jobs/7/memory.max", "4000\n");
  put("sys/fs/cgroup/jobs/7/step/memory.max", "max\n");
  put("sys/fs/cgroup/jobs/7/cpu.max", "250000 100000\n");
  put("sys/fs/cgroup/jobs/7/step/cpu.max", "max 100000\n");
  EXPECT_EQ(control_group_limits(path("")).bytes, 4000);
  EXPECT_EQ(control_group_limits(path("")).cores, 2.5);
}

TEST_F(ControlGroups, AContainerOfVersionOneSeesItsOwnAtTheTop) {
  EXPECT_FALSE(control_group_limits(path("")).bytes);
  put("proc/self/cgroup", "4:memory:/docker/a1\n2:cpu,cpuacct:/docker/a1\n");
  put("sys/fs/cgroup/memory/memory.limit_in_bytes", "5000\n");
  put("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "-1\n");
  put("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000\n");
  EXPECT_EQ(control_group_limits(path("")).bytes, 5000);
  EXPECT_FALSE(control_group_limits(path("")).cores);
  put("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "50000\n");
  EXPECT_EQ(control_group_limits(path("")).cores, 0.5);
}

}  // namespace
}  // namespace longmaze
