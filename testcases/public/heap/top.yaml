part: heap
name: top-changes-nothing
why: top gives the smallest entry so far, and gives it again when it is asked again.
operations: [push A 5, top, push B 7, top, push C 2, top, top, push D 3, top]
