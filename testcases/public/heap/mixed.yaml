part: heap
cases:
  - name: as-a-search-uses-it
    why: A pop moves the last entry, which is then decreased, and a popped item comes back as a reopened state does.
    operations: [push A 2, push B 6, push C 4, pop, decrease_key C 3, push D 8, push A 7, top,
                 decrease_key A 1, pop, decrease_key D 2, pop, pop, pop]
  - name: last-entry-stays-at-the-root
    why: The pop moves C to the root, where it stays without a swap. D then takes its old slot.
    operations: [push A 2, push B 6, push C 4, pop, push D 8, decrease_key C 3, pop, pop, pop]
