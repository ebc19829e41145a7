part: heap
cases:
  - name: decrease-a-leaf-to-the-root
    why: A smaller key may have to climb several levels, or none.
    operations: [push A 2, push B 4, push C 6, push D 8, decrease_key C 5, decrease_key D 1]
  - name: decrease-an-item-that-has-moved
    why: A was pushed down by the others, so it is no longer in the slot where it began.
    operations: [push A 9, push B 7, push C 8, push D 5, decrease_key A 3, decrease_key B 1]
