#include "compiler/support/thread_pool.h"

#include <algorithm>
#include <exception>
#include <thread>

namespace shaderlab {

struct ThreadPool::Loop {
  std::size_t count;
  const std::function<void(std::size_t)>& body;
  std::size_t started = 0;
  std::size_t finished = 0;
  std::exception_ptr failure;
};

ThreadPool::ThreadPool(unsigned threads, std::function<void()> onStart)
    : size_(Thread::kCanStart ? std::max(1U, threads != 0 ? threads : std::thread::hardware_concurrency()) : 1),
      onStart_(std::move(onStart)) {}

ThreadPool::~ThreadPool() {
  std::unique_lock lock(mutex_);
  stopping_ = true;
  lock.unlock();
  changed_.notify_all();
  workers_.clear();
}

void ThreadPool::runOne(Loop& loop, std::unique_lock<std::mutex>& lock) {
  const std::size_t index = loop.started++;
  if (loop.started == loop.count) std::erase(open_, &loop);
  lock.unlock();
  std::exception_ptr failure;
  try {
    loop.body(index);
  } catch (...) {
    failure = std::current_exception();
  }
  lock.lock();
  if (!loop.failure) loop.failure = failure;
  if (++loop.finished == loop.count) changed_.notify_all();
}

void ThreadPool::expectLongWork() {
  const std::lock_guard lock(mutex_);
  startAfter_ = {};
}

/// One for each index that is waiting, but for the one that the caller is about to take.
void ThreadPool::startWorkers() {
  if (workers_.size() + 1 == size_ || std::chrono::steady_clock::now() < startAfter_) return;
  std::size_t waiting = 0;
  for (const Loop* loop : open_) waiting += loop->count - loop->started;
  while (workers_.size() + 1 < std::min<std::size_t>(size_, waiting)) workers_.emplace_back([this] { work(); });
}

void ThreadPool::work() {
  if (onStart_) onStart_();
  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, [&] { return stopping_ || !open_.empty(); });
    if (stopping_) return;
    // The outermost loop first: threads on different files seldom wait for each other's results.
    runOne(*open_.front(), lock);
  }
}

void ThreadPool::forEach(std::size_t count, const std::function<void(std::size_t)>& body) {
  if (count <= 1 || size_ == 1) {
    for (std::size_t i = 0; i < count; ++i) body(i);
    return;
  }
  Loop loop{count, body};
  std::unique_lock lock(mutex_);

  open_.push_back(&loop);
  changed_.notify_all();
  while (loop.finished < count) {
    if (loop.started < count) {
      startWorkers();
      runOne(loop, lock);
    } else if (!open_.empty()) {
      runOne(*open_.back(), lock);  // Loops are never entered under a lock, so helping cannot deadlock.
    } else {
      changed_.wait(lock);
    }
  }
  if (loop.failure) std::rethrow_exception(loop.failure);
}

}  // namespace shaderlab
