part: heap
name: cost-of-push
why: A push follows one path to the root. Keeping the whole array sorted costs far more.
cost_of: push
size: 4096
