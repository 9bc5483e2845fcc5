// The baselines for weighted searches: Dijkstra and A* on std::priority_queue, with 8 moves and no cut corners.
// Like ours, they keep the way back. They use flat arrays with a solid ring, which are allocated once, and A* resets
// only the cells that it touched.
//
//   weighted SIDE ROUNDS [SOURCE TARGET]... < frictions
//
// The frictions are 32-bit floats, infinite for solid. SOURCE and TARGET are row-major, and a TARGET of -1 asks
// for the whole field. Prints the median milliseconds for all the trips, then each cost or the sum of the field.
#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <queue>
#include <vector>

using Entry = std::pair<double, int>;
using Queue = std::priority_queue<Entry, std::vector<Entry>, std::greater<Entry>>;

constexpr int DX[] = {1, -1, 0, 0, 1, -1, -1, 1};
constexpr int DY[] = {0, 0, 1, -1, 1, -1, 1, -1};
static std::vector<float> frictions;
static std::vector<double> costs;
static std::vector<char> closed, directions;
static std::vector<int> parents, touched, path;
static double leastFriction = INFINITY;
static int stride;

// Calls `improve` for each neighbour to which the way through `cell` is the best so far.
template <typename Improve>
static inline void expand(int cell, Improve improve) {
  const double here = costs[cell], friction = frictions[cell];
  for (int direction = 0; direction < 8; direction++) {
    const int next = cell + DX[direction] + DY[direction] * stride;
    const double cost = here + (direction < 4 ? 0.5 : M_SQRT1_2) * (friction + frictions[next]);
    if (cost >= costs[next]) continue;
    if (direction >= 4 && std::isinf(frictions[cell + DX[direction]] + frictions[next - DX[direction]])) continue;
    improve(next, direction, cost);
  }
}

static void dijkstra(int source) {
  costs.assign(frictions.size(), INFINITY);
  Queue waiting;
  costs[source] = 0;
  waiting.push({0, source});
  while (!waiting.empty()) {
    const auto [cost, cell] = waiting.top();
    waiting.pop();
    if (cost > costs[cell]) continue;
    expand(cell, [&](int next, int direction, double better) {
      costs[next] = better;
      directions[next] = direction;
      waiting.push({better, next});
    });
  }
}

static double aStar(int source, int target) {
  for (const int cell : touched) costs[cell] = INFINITY, closed[cell] = 0;
  touched.assign(1, source);
  Queue waiting;
  costs[source] = 0;
  waiting.push({0, source});
  while (!waiting.empty() && waiting.top().second != target) {
    const int cell = waiting.top().second;
    waiting.pop();
    if (closed[cell]) continue;
    closed[cell] = 1;
    const int across = cell % stride - target % stride, down = cell / stride - target / stride;
    expand(cell, [&](int next, int direction, double better) {
      if (closed[next]) return;
      if (std::isinf(costs[next])) touched.push_back(next);
      costs[next] = better;
      parents[next] = cell;
      const int dx = std::abs(across + DX[direction]), dy = std::abs(down + DY[direction]);
      waiting.push({better + leastFriction * (std::max(dx, dy) + (M_SQRT2 - 1) * std::min(dx, dy)), next});
    });
  }
  path.clear();
  if (!waiting.empty()) {
    for (int cell = target; cell != source; cell = parents[cell]) path.push_back(cell);
  }
  return costs[target];
}

int main(int argc, char** argv) {
  const int side = std::atoi(argv[1]), rounds = std::atoi(argv[2]);
  stride = side + 2;
  const auto cellOf = [&](int index) { return index < 0 ? -1 : (index / side + 1) * stride + index % side + 1; };
  frictions.assign(stride * stride, INFINITY);
  for (int y = 0; y < side; y++) {
    if (std::fread(&frictions[cellOf(y * side)], 4 * side, 1, stdin) != 1) return 1;
  }
  leastFriction = *std::min_element(frictions.begin(), frictions.end());
  costs.assign(frictions.size(), INFINITY);
  directions.resize(frictions.size());
  closed.resize(frictions.size());
  parents.resize(frictions.size());

  const bool whole = std::atoi(argv[4]) < 0;
  std::vector<double> times, answers;
  for (int round = 0; round < rounds; round++) {
    answers.clear();
    const auto start = std::chrono::steady_clock::now();
    for (int word = 3; word < argc; word += 2) {
      const int source = cellOf(std::atoi(argv[word]));
      if (whole) dijkstra(source);
      else answers.push_back(aStar(source, cellOf(std::atoi(argv[word + 1]))));
    }
    times.push_back(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
  }
  if (whole) {
    answers.push_back(0);
    for (const double cost : costs) answers[0] += std::isinf(cost) ? 0 : cost;
  }
  std::sort(times.begin(), times.end());
  std::printf("%f", times[rounds / 2]);
  for (const double answer : answers) std::printf(" %.17g", std::isinf(answer) ? -1 : answer);
}
