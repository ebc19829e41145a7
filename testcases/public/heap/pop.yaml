part: heap
cases:
  - name: pop-takes-the-smaller-child
    why: Both children are smaller than the entry that sinks, and the right one is the smaller.
    operations: [push A 1, push B 3, push C 2, push D 4, pop, pop, pop, pop]
  - name: pop-with-an-only-child
    why: The entry that sinks has a left child and no right one. Then the heap is emptied and used again.
    operations: [push A 1, push B 2, push C 3, pop, pop, pop, push A 9, push D 4, push E 6, pop]
