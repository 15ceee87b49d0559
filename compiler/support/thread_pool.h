// Parallel loops, which may be nested, on one set of threads.
#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <vector>

#include "compiler/support/thread.h"

namespace shaderlab {

class ThreadPool {
 public:
  /// Counts the calling thread; 0 means one a core. The others start when there is work for them and the pool
  /// is a few milliseconds old, for a small `check` is over sooner without them.
  ThreadPool(unsigned threads, std::function<void()> onStart);
  ~ThreadPool();

  /// Calls `body` for each index below `count`, starting them in order, and returns when all are done.
  /// Rethrows the first exception.
  void forEach(std::size_t count, const std::function<void(std::size_t)>& body);

  /// Lets the threads start however young the pool is.
  void expectLongWork();

  unsigned size() const { return size_; }

 private:
  struct Loop;
  void runOne(Loop& loop, std::unique_lock<std::mutex>& lock);
  void startWorkers();
  void work();

  unsigned size_;
  std::function<void()> onStart_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<Loop*> open_;  ///< Loops with indices that nobody has taken.
  std::vector<Thread> workers_;
  std::chrono::steady_clock::time_point startAfter_ = std::chrono::steady_clock::now() + std::chrono::milliseconds(3);
  bool stopping_ = false;
};

}  // namespace shaderlab
