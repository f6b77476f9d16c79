### The solver of the hard stages on 4×4. Its boards are positions, and always number thousands.

# Follows "Chance of 32768", until the solver has an answer.
solver-rough = rough
solver-under-way = Solving…
solver-so-far = Solving: { $boards } boards
solver-settled = Solved over { $boards } boards
solver-stopped = Stopped at { $boards } boards, not yet settled
solver-narrowed = Narrower for lack of memory
solver-proven = { $share } proven
# The engine that also solves the hard stages.
agent-deep-engine = Deep engine
work-solve = Solving { $shape }. This happens only once.
