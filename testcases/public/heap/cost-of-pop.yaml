part: heap
name: cost-of-pop
why: A pop follows one path to a leaf. Searching for the smallest key or rebuilding the heap costs far more.
cost_of: pop
size: 4096
