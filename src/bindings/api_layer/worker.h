#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace playspace::api_layer {

// A thread that has one job at a time. Whatever a job uses is the caller's again after Wait.
class Worker {
 public:
  // Each job is put off for that long, unless someone waits for it.
  explicit Worker(std::chrono::microseconds delay) : delay_(delay) {}
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker() {
    Start([this] { stopping_ = true; });
    thread_.join();
  }

  void Start(std::function<void()> job) {
    Wait();
    {
      const std::lock_guard lock(mutex_);
      job_ = std::move(job);
      awaited_ = false;
    }
    wanted_.notify_one();
  }

  void Wait() {
    std::unique_lock lock(mutex_);
    if (!job_) return;
    awaited_ = true;
    wanted_.notify_one();
    done_.wait(lock, [this] { return !job_; });
  }

 private:
  void Run() {
    while (!stopping_) {
      std::unique_lock lock(mutex_);
      wanted_.wait(lock, [this] { return job_ != nullptr; });
      wanted_.wait_for(lock, delay_, [this] { return awaited_; });
      lock.unlock();
      job_();
      lock.lock();
      job_ = nullptr;
      done_.notify_all();
    }
  }

  std::chrono::microseconds delay_;
  std::mutex mutex_;
  std::condition_variable wanted_;
  std::condition_variable done_;
  std::function<void()> job_;
  bool awaited_ = false;
  bool stopping_ = false;
  std::thread thread_{[this] { Run(); }};
};

}  // namespace playspace::api_layer
