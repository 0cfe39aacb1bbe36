input: "{matrix}"
cells: {open: "0", wall: "1"}
limits: {rows: 1, cols: 2..3}
ask: shortest
found: "{breaks_needed}"
