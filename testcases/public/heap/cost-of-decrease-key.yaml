part: heap
name: cost-of-decrease-key
why: The item must be found without a search through the array, and then climbs one path.
cost_of: decrease_key
size: 4096
