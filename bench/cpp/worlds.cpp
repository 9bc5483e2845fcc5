// The baselines for floors and for turning, on std::priority_queue over flat arrays that are allocated once.
//
//   worlds field SIDE DEPTH SOURCE < tolls climbs      Dijkstra, with 4 moves and a friction of 1
//   worlds turns SIDE PRICE... [SOURCE TARGET]... < frictions
//
// The second is A* over cell and heading, with 8 moves and no cut corners. It takes four prices, for 45 to 180 degrees.
// The layers are 32-bit floats. Prints the median milliseconds, then the sum of the finite costs.
#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <queue>
#include <vector>

using Entry = std::pair<double, int>;
using Queue = std::priority_queue<Entry, std::vector<Entry>, std::greater<Entry>>;

static std::vector<float> readLayer(int count) {
  std::vector<float> values(count);
  if (std::fread(values.data(), 4, count, stdin) != size_t(count)) std::exit(1);
  return values;
}

template <typename Job>
static double medianTime(Job job) {
  std::vector<double> times;
  for (int round = 0; round < 5; round++) {
    const auto start = std::chrono::steady_clock::now();
    job();
    times.push_back(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
  }
  std::sort(times.begin(), times.end());
  return times[2];
}

static void field(int side, int depth, int source) {
  const int floor = side * side, count = floor * depth;
  const auto tolls = readLayer(count), climbs = readLayer(count);
  std::vector<double> costs;
  const double time = medianTime([&] {
    costs.assign(count, INFINITY);
    Queue waiting;
    waiting.push({costs[source] = 0, source});
    while (!waiting.empty()) {
      const double here = waiting.top().first;
      const int cell = waiting.top().second;
      waiting.pop();
      if (here > costs[cell]) continue;
      const auto offer = [&](int next, double travel) {
        const double cost = here + travel + tolls[next];
        if (cost < costs[next]) waiting.push({costs[next] = cost, next});
      };
      if (cell % side + 1 < side) offer(cell + 1, 1);
      if (cell % side > 0) offer(cell - 1, 1);
      if (cell % floor < floor - side) offer(cell + side, 1);
      if (cell % floor >= side) offer(cell - side, 1);
      if (cell + floor < count) offer(cell + floor, climbs[cell]);
      if (cell >= floor) offer(cell - floor, climbs[cell - floor]);
    }
  });
  double sum = 0;
  for (const double cost : costs) sum += std::isinf(cost) ? 0 : cost;
  std::printf("%f %.17g", time, sum);
}

static void turns(int side, char** prices, char** trips) {
  constexpr int DX[] = {1, 1, 0, -1, -1, -1, 0, 1}, DY[] = {0, 1, 1, 1, 0, -1, -1, -1};
  const int stride = side + 2;
  const auto cellOf = [&](int index) { return (index / side + 1) * stride + index % side + 1; };
  const auto given = readLayer(side * side);
  std::vector<float> frictions(stride * stride, INFINITY);
  for (int index = 0; index < side * side; index++) frictions[cellOf(index)] = given[index];
  const double least = *std::min_element(given.begin(), given.end());
  double byEighths[8] = {0};
  for (int eighths = 1; eighths <= 4; eighths++) byEighths[eighths] = byEighths[8 - eighths] = std::atof(prices[eighths - 1]);
  std::vector<double> costs(8 * frictions.size(), INFINITY);
  std::vector<int> parents(costs.size()), touched, path;
  std::vector<char> closed(costs.size());

  const auto search = [&](int source, int target) -> double {
    for (const int state : touched) costs[state] = INFINITY, closed[state] = 0;
    touched.clear();
    Queue waiting;
    for (int state = 8 * source; state < 8 * source + 8; state++) {
      touched.push_back(state);
      parents[state] = -1;
      waiting.push({costs[state] = 0, state});
    }
    while (!waiting.empty()) {
      const int state = waiting.top().second, cell = state >> 3;
      waiting.pop();
      if (cell == target) {
        path.clear();
        for (int at = state; at >= 0; at = parents[at]) path.push_back(at >> 3);
        return costs[state];
      }
      if (closed[state]) continue;
      closed[state] = 1;
      const int across = cell % stride - target % stride, down = cell / stride - target / stride;
      for (int heading = 0; heading < 8; heading++) {
        const int next = cell + DX[heading] + DY[heading] * stride, onward = 8 * next + heading;
        const double travel = (heading & 1 ? M_SQRT1_2 : 0.5) * (double(frictions[cell]) + frictions[next]);
        const double cost = costs[state] + travel + byEighths[(heading - state) & 7];
        if (cost >= costs[onward] || closed[onward]) continue;
        if (heading & 1 && std::isinf(frictions[cell + DX[heading]] + frictions[next - DX[heading]])) continue;
        if (std::isinf(costs[onward])) touched.push_back(onward);
        costs[onward] = cost;
        parents[onward] = state;
        const int dx = std::abs(across + DX[heading]), dy = std::abs(down + DY[heading]);
        waiting.push({cost + least * (std::max(dx, dy) + (M_SQRT2 - 1) * std::min(dx, dy)), onward});
      }
    }
    return 0;
  };
  double sum = 0;
  const double time = medianTime([&] {
    sum = 0;
    for (char** trip = trips; *trip; trip += 2) sum += search(cellOf(std::atoi(trip[0])), cellOf(std::atoi(trip[1])));
  });
  std::printf("%f %.17g", time, sum);
}

int main(int, char** argv) {
  if (std::strcmp(argv[1], "field") == 0) field(std::atoi(argv[2]), std::atoi(argv[3]), std::atoi(argv[4]));
  else turns(std::atoi(argv[2]), argv + 3, argv + 7);
}
