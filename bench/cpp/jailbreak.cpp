// Jailbreak as a contestant would write it.
//
//   jailbreak [three-fields|meet|meet-unsorted] [deque|heap] < input
//
// The map gets a ring of floor, which stands for the outside, and a solid ring around that.
#include <algorithm>
#include <deque>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

using Entry = std::pair<int, int>;  // A cost and a cell.
using Field = std::vector<int>;
constexpr int FAR = 100000000;
static std::string map;
static int stride;

struct Deque {
  std::deque<Entry> entries;
  void add(Entry entry, bool free) { free ? entries.push_front(entry) : entries.push_back(entry); }
  Entry take() {
    const Entry first = entries.front();
    entries.pop_front();
    return first;
  }
};

struct Heap {
  std::priority_queue<Entry, std::vector<Entry>, std::greater<Entry>> entries;
  void add(Entry entry, bool) { entries.push(entry); }
  Entry take() {
    const Entry first = entries.top();
    entries.pop();
    return first;
  }
};

// It runs until nothing improves, so sources in any order give the right costs, sooner or later.
template <class Queue>
void search(const std::vector<Entry>& sources, Field& costs) {
  costs.assign(map.size(), FAR);
  Queue waiting;
  for (const Entry& source : sources) {
    costs[source.second] = source.first;
    waiting.add(source, false);
  }
  while (!waiting.entries.empty()) {
    const auto [cost, cell] = waiting.take();
    if (cost > costs[cell]) continue;
    for (const int next : {cell + 1, cell - 1, cell + stride, cell - stride}) {
      const int toll = map[next] == '#';
      if (map[next] == '*' || cost + toll >= costs[next]) continue;
      costs[next] = cost + toll;
      waiting.add({cost + toll, next}, toll == 0);
    }
  }
}

template <class Queue>
int solve(const std::string& method) {
  static Field first, second, third;
  const int outside = stride + 1;
  const int cells = map.size();
  search<Queue>({{0, map.find('$')}}, first);
  search<Queue>({{0, map.rfind('$')}}, second);
  int best = first[outside] + second[outside];
  if (method == "three-fields") {
    search<Queue>({{0, outside}}, third);
    for (int cell = 0; cell < cells; cell++) {
      best = std::min(best, first[cell] + second[cell] + third[cell] - 2 * (map[cell] == '#'));
    }
    return best;
  }
  if (best >= FAR) return best;
  std::vector<Entry> meetings;
  for (int cell = 0; cell < cells; cell++) {
    const int cost = first[cell] + second[cell] - (map[cell] == '#');
    if (cost < best) meetings.push_back({cost, cell});
  }
  if (method == "meet") std::sort(meetings.begin(), meetings.end());
  search<Queue>(meetings, third);
  return std::min(best, third[outside]);
}

int main(int argc, char** argv) {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  const std::string method = argc > 1 ? argv[1] : "three-fields";
  const bool heap = argc > 2 && std::string(argv[2]) == "heap";
  int cases, height, width;
  for (std::cin >> cases; cases > 0 && std::cin >> height >> width; cases--) {
    stride = width + 4;
    const std::string solid(stride, '*'), floor = "*" + std::string(width + 2, '.') + "*";
    map = solid + floor;
    for (std::string row; height > 0 && std::cin >> row; height--) map += "*." + row + ".*";
    map += floor + solid;
    const int best = heap ? solve<Heap>(method) : solve<Deque>(method);
    std::cout << (best < FAR - 2 ? best : -1) << '\n';
  }
}
