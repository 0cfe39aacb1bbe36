input: "{side}\n{grid}"
after: "0"
cells: {costs: 0..9, between: ","}
limits: {side: 1..4, cases: 1..2}
ends: {start: entered}
ask: shortest
found: "{cost}"
solvable: true
