part: heap
cases:
  - name: keys-of-either-sign
    why: No key is special. A heap that takes 0 or -1 for an empty slot loses entries here.
    operations: [push A 0, push B -1, push C 1000000000, push D -1000000000, push E 3, top, pop,
                 decrease_key C -5, push F 1, pop, decrease_key E -2, pop, pop, pop, pop]
  - name: all-keys-equal
    why: Equal keys may come out in any order, but each item comes out once.
    operations: [push A 4, push B 4, push C 4, push D 4, push E 4, push F 4, decrease_key E 3, pop,
                 pop, top, pop, pop, pop, pop]
