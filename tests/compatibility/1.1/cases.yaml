# With the other problem files here, this uses every member and placeholder.
title: Several mazes
summary: the fewest moves to a goal with K breaks
before: "{cases}"
input: "{case} {rows} {cols} {K}\n{grid}"
cells: {open: ".", wall: "#", solid: "%", start: "S", goal: "G", others: "~", between: " "}
limits: {rows: 1..5, cols: 2..5, cells: 2..20, K: 0..rows*cols, goals: 1..2, cases: 1..3, seconds: 3, megabytes: 200}
ask: shortest --breaks {K}
found: "Case {case}: {moves} {cells} {breaks} {moves+1} {letters}"
none: "Case {case}: -1"
stray_white_space: true
