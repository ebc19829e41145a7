part: heap
cases:
  - name: push-ever-smaller
    why: Each new key is the smallest so far, so it must climb all the way to the root.
    operations: [push A 8, push B 7, push C 6, push D 5, push E 4, push F 3, push G 2, push H 1]
  - name: push-between
    why: A new key stops below a smaller ancestor, and leaves the other branches alone.
    operations: [push A 1, push B 7, push C 3, push D 9, push E 5, push F 4, push G 2]
