// Thrifty with nothing: pairs passed by value, ties settled by item, positions in a std::map, and a
// decrease_key that removes the entry and pushes it again.
#include <bits/stdc++.h>

#include <astarlab/heap.hpp>

using namespace std;
using namespace astarlab;

class MinHeap {
  deque<pair<Key, Item>> data;
  map<Item, int> index;

  static bool before(const pair<Key, Item>& a, const pair<Key, Item>& b) {
    return a.first < b.first || (a.first == b.first && a.second < b.second);
  }

  void exchange(int i, int j) {
    swap(index[data[i].second], index[data[j].second]);
    swap(data[i], data[j]);
  }

  void up(int i) {
    if (i == 0 || !before(data[i], data[(i - 1) / 2])) return;
    exchange(i, (i - 1) / 2);
    up((i - 1) / 2);
  }

  void down(int i) {
    int smallest = i;
    for (int child : {2 * i + 1, 2 * i + 2}) {
      if (child < (int)data.size() && before(data[child], data[smallest])) smallest = child;
    }
    if (smallest == i) return;
    exchange(i, smallest);
    down(smallest);
  }

  void remove(Item item) {
    const int i = index[item];
    exchange(i, (int)data.size() - 1);
    data.pop_back();
    index.erase(item);
    if (i == (int)data.size()) return;
    up(i);
    down(i);
  }

 public:
  void push(Item item, Key key) {
    cout << "push " << item << " " << key << endl;
    index[item] = (int)data.size();
    data.push_back({key, item});
    up((int)data.size() - 1);
  }

  Entry top() { return {data[0].second, data[0].first}; }

  Entry pop() {
    Entry result = top();
    remove(result.item);
    return result;
  }

  void decrease_key(Item item, Key key) {
    remove(item);
    push(item, key);
  }

  size_t size() { return data.size(); }

  vector<Entry> entries() {
    vector<Entry> all;
    for (auto [key, item] : data) all.push_back({item, key});
    return all;
  }
};

int main() {
  MinHeap mine;
  priority_queue<int, vector<int>, greater<int>> theirs;
  for (int n : {3, 1, 2}) {
    mine.push(Item(n), Key(n));
    theirs.push(n);
  }
  assert(mine.top().key == Key(theirs.top()));
}
