#include "compiler/support/thread.h"

#include <cerrno>
#include <system_error>

#ifdef _WIN32
#include <process.h>

#include "runtime/win32.h"
#else
#include <pthread.h>
#endif

namespace shaderlab {

#ifndef _WIN32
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
  Native(std::function<void()> given, std::size_t stackBytes) : body(std::move(given)) {
    const auto run = [](void* self) {
      static_cast<Native*>(self)->body();
      return 0U;
    };
    thread = reinterpret_cast<HANDLE>(_beginthreadex(nullptr, static_cast<unsigned>(stackBytes), run, this,
                                                     STACK_SIZE_PARAM_IS_A_RESERVATION, nullptr));
    if (!thread) throw std::system_error(errno, std::generic_category(), "cannot start a thread");
  }
  ~Native() {
    WaitForSingleObject(thread, INFINITE);
    CloseHandle(thread);
  }

  std::function<void()> body;
  HANDLE thread = nullptr;
};
#endif

Thread::Thread(std::function<void()> body, std::size_t stackBytes)
    : native_(std::make_unique<Native>(std::move(body), stackBytes)) {}
Thread::Thread(Thread&& other) noexcept = default;
Thread::~Thread() = default;

}  // namespace shaderlab
