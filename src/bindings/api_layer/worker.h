#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace playspace::api_layer {

// A thread that has one job at a time. Whatever a job uses is the caller's again after Wait.
class Worker {
 public:
  Worker() = default;
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker() {
    Start([this] { stopping_ = true; });
    thread_.join();
  }

  void Start(std::function<void()> job) {
    {
      std::unique_lock lock(mutex_);
      done_.wait(lock, [this] { return !job_; });
      job_ = std::move(job);
    }
    started_.notify_one();
  }

  void Wait() {
    std::unique_lock lock(mutex_);
    done_.wait(lock, [this] { return !job_; });
  }

 private:
  void Run() {
    while (!stopping_) {
      std::unique_lock lock(mutex_);
      started_.wait(lock, [this] { return job_ != nullptr; });
      lock.unlock();
      job_();
      lock.lock();
      job_ = nullptr;
      done_.notify_all();
    }
  }

  std::mutex mutex_;
  std::condition_variable started_;
  std::condition_variable done_;
  std::function<void()> job_;
  bool stopping_ = false;
  std::thread thread_{[this] { Run(); }};
};

}  // namespace playspace::api_layer
