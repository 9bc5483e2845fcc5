// The baselines for one search: 0-1 BFS on std::deque, and Dijkstra on std::priority_queue.
// Both use flat arrays with a solid ring, so that they need no bounds checks.
//
//   search deque|heap SIDE SOURCE TARGET < tolls
//
// The tolls are one byte a cell, 255 for solid. SOURCE and TARGET are row-major, and a TARGET of -1
// asks for the whole field. Prints the median milliseconds, then the cost or the sum of the field.
#include <algorithm>
#include <chrono>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <queue>
#include <string>
#include <vector>

constexpr unsigned char SOLID = 255;
static std::vector<unsigned char> tolls;
static std::vector<int> costs;
static int stride;

static void zeroOneBfs(int source, int target) {
  std::deque<int> waiting{source};
  while (!waiting.empty()) {
    const int cell = waiting.front();
    waiting.pop_front();
    if (cell == target) return;
    for (const int next : {cell + 1, cell - 1, cell + stride, cell - stride}) {
      if (tolls[next] == SOLID || costs[cell] + tolls[next] >= costs[next]) continue;
      costs[next] = costs[cell] + tolls[next];
      if (tolls[next]) waiting.push_back(next);
      else waiting.push_front(next);
    }
  }
}

static void dijkstra(int source, int target) {
  using Entry = std::pair<int, int>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<Entry>> waiting;
  waiting.push({0, source});
  while (!waiting.empty()) {
    const auto [cost, cell] = waiting.top();
    waiting.pop();
    if (cell == target) return;
    if (cost > costs[cell]) continue;
    for (const int next : {cell + 1, cell - 1, cell + stride, cell - stride}) {
      if (tolls[next] == SOLID || cost + tolls[next] >= costs[next]) continue;
      costs[next] = cost + tolls[next];
      waiting.push({costs[next], next});
    }
  }
}

int main(int, char** argv) {
  const auto search = std::string(argv[1]) == "deque" ? zeroOneBfs : dijkstra;
  const int side = std::atoi(argv[2]);
  stride = side + 2;
  const auto cellOf = [&](int index) { return index < 0 ? -1 : (index / side + 1) * stride + index % side + 1; };
  const int source = cellOf(std::atoi(argv[3]));
  const int target = cellOf(std::atoi(argv[4]));
  tolls.assign(stride * stride, SOLID);
  for (int y = 0; y < side; y++) {
    if (std::fread(&tolls[cellOf(y * side)], side, 1, stdin) != 1) return 1;
  }

  std::vector<double> times;
  for (int round = 0; round < 5; round++) {
    const auto start = std::chrono::steady_clock::now();
    costs.assign(tolls.size(), INT_MAX);
    costs[source] = 0;
    search(source, target);
    times.push_back(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
  }
  std::sort(times.begin(), times.end());
  long long sum = 0;
  for (const int cost : costs) sum += cost == INT_MAX ? 0 : cost;
  std::printf("%f %lld\n", times[2], target < 0 ? sum : costs[target]);
}
