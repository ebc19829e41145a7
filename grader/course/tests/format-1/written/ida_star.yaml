grid: S.G
check_memory: true
expect: {cost: 2}
