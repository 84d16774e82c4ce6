#pragma once

#include <string>

namespace longmaze {

/// The random word in the workbench's address, without which it answers nobody. It is the same at each start,
/// and lies in a file that only this user can read. Where there can be no such file, it lasts for one start.
std::string address_secret();

}  // namespace longmaze
