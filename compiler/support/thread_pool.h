// Parallel loops, which may be nested, on one set of threads.
#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <vector>

#include "compiler/support/thread.h"

namespace shaderlab {

class ThreadPool {
 public:
  /// Counts the calling thread; 0 means one a core. The others start when there is first work for them.
  ThreadPool(unsigned threads, std::function<void()> onStart);
  ~ThreadPool();

  /// Calls `body` for each index below `count`, starting them in order, and returns when all are done.
  /// Rethrows the first exception.
  void forEach(std::size_t count, const std::function<void(std::size_t)>& body);

  unsigned size() const { return size_; }

 private:
  struct Loop;
  void runOne(Loop& loop, std::unique_lock<std::mutex>& lock);
  void work();

  unsigned size_;
  std::function<void()> onStart_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<Loop*> open_;  ///< Loops with indices that nobody has taken.
  std::vector<Thread> workers_;
  bool stopping_ = false;
};

}  // namespace shaderlab
