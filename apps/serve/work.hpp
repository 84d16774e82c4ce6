#pragma once

#include <set>

#include "apps/serve/draft.hpp"
#include "apps/serve/folder.hpp"
#include "core/support/files.hpp"

namespace longmaze {

/// The draft that a file of the workbench holds, unless it is another file or was edited since.
std::optional<Draft> stored_draft(std::string_view bytes);

/// The one draft that all tabs share, and its file. That is maze JSON of the last draft that made a problem,
/// with the draft itself beside it. No draft is replaced unseen, or without a copy in the folder's
/// `replaced`.
class SavedWork {
 public:
  /// Holds `file`, a name inside the folder, and goes on from it if it exists. Otherwise the work is `first`.
  SavedWork(const Folder& folder, std::string file, const Maze& first);

  /// Takes over what has changed in the source since the last start, and returns whether that changed the
  /// work. `unknown` stands in for what the source was then, if the file does not say.
  bool catch_up(const Draft& source, const Draft& unknown, const Rules& flags);
  /// The same where the work's file is the source, and `flagged` is what the flags make of its maze.
  bool take_flags(const Draft& flagged, const Rules& flags);

  const std::string& file() const { return file_; }
  /// No other work on this computer has it.
  std::string identity() const { return (folder_.root() / file_).string(); }
  /// It follows from the draft alone, and so outlasts a restart.
  const std::string& revision() const { return revision_; }
  const Draft& draft() const { return draft_; }
  bool is_saved() const { return is_saved_; }
  /// Whether each best maze of the job becomes the work.
  bool watches() const { return watches_; }

  /// Whether nothing but the job has changed the work since that revision.
  bool goes_back_to(const std::string& revision) const;

  /// Saves the user's edit of the revision `base`. If another tab has got in between, it is shelved instead.
  bool edit(const Draft& draft, const std::string& base);

  void watch();
  /// Saves the job's maze.
  void adopt(const Draft& draft);

  /// Keeps a copy that Open lists.
  void shelve(const Draft& draft) const;

 private:
  bool turn_into(const Draft& draft);
  void save(const Draft& draft, bool watches);

  const Folder& folder_;
  std::string file_;
  FileLock lock_;
  Maze maze_;
  Draft draft_;
  std::optional<Draft> source_;
  std::string revision_;
  std::set<std::string> passed_;  // the revisions that the job has replaced since the last edit
  bool watches_ = false;
  bool is_adopted_ = false;  // from the job that is being watched
  bool is_saved_ = false;
};

}  // namespace longmaze
