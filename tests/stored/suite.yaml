# Format 1, with every key that it has. Never edit this file or its baseline.
format: 1
edition: 10e
profiles: [profiles.yaml]
false_alarm: 1e-7
cases:
  - name: typed  # 8 shots hit on 3+ re-rolling 1s, wound on 4+ and meet a 3+ save in cover
    attacker: Line squad
    weapon: [Bolt rifle]
    target: 10x T4 Sv3+ W2
    cover: true
    expect: {hits: 6.222, damage: "1.03..1.04", slain: ">= 0.1", destroyed: 0%}
  - name: within a tolerance  # 2 shots hit on 2+
    attacker: Tank
    target: Line squad
    tolerance: 0.01
    baseline: true
    expect: {hits: 1.67}
  - name: recorded
    attacker: Line squad
    target: Tank
    with: [+1 to wound]
    target_with: [feel no pain 6+]
    range: 12
    stationary: true
  - name: sampled
    attacker: 10x Bolt rifle
    target: Line squad
    simulate: true
    trials: 20000
    seed: 3
  - name: a fight
    attacker: Line squad
    target: Line squad
    fight: true
    charge: 7
    rounds: 2
  - name: a blast
    edition: 7e
    profiles: [profiles-7e.yaml]
    attacker: Transport
    target: Veterans
  - name: short range  # 10 shots hit on 2+, wound on 4+ and meet a 5+ save
    edition: 1992
    profiles: [profiles-1992.yaml]
    attacker: Marines
    target: Marines
    range: 10
    expect: {unsaved: 2.778}
