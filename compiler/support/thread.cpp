#include "compiler/support/thread.h"

#include <system_error>
#include <thread>

#if __has_include(<pthread.h>)
#include <pthread.h>
#endif

namespace shaderlab {

#if __has_include(<pthread.h>)
struct Thread::Native {
  Native(std::function<void()> given, std::size_t stackBytes) : body(std::move(given)) {
    const auto run = [](void* self) -> void* {
      static_cast<Native*>(self)->body();
      return nullptr;
    };
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, stackBytes);
    const int error = pthread_create(&thread, &attributes, run, this);
    pthread_attr_destroy(&attributes);
    if (error != 0) throw std::system_error(error, std::generic_category(), "cannot start a thread");
  }
  ~Native() { pthread_join(thread, nullptr); }

  std::function<void()> body;
  pthread_t thread = {};
};
#else
struct Thread::Native {
  Native(std::function<void()> body, std::size_t /*stackBytes*/) : thread(std::move(body)) {}
  std::jthread thread;
};
#endif

Thread::Thread(std::function<void()> body, std::size_t stackBytes)
    : native_(std::make_unique<Native>(std::move(body), stackBytes)) {}
Thread::Thread(Thread&& other) noexcept = default;
Thread::~Thread() = default;

}  // namespace shaderlab
