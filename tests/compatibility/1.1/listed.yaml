input: "{rows} {cols} {walls}\n{start_row} {start_col} {goal_row} {goal_col}\n{wall_list}"
limits: {rows: 1..3, cols: 1..3, walls: 0..rows+cols}
ends: {origin: 0, walls: goal, same: true}
ask: count
found: "{count}"
none: "0"
