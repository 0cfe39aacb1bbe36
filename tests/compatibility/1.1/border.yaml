function: leave
input: "{char_matrix}\n[{start_row},{start_col}]"
cells: {open: ".", wall: "+"}
limits: {rows: 1..4, cols: 1..4}
ends: {origin: 0, goal: border}
ask: shortest
found: "{moves}"
none: "-1"
