# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Daemonic Invulnerability:
    source: stratagem
    cp: 1
    for: legiones daemonica
    turn: opponents
    unit: ['reroll invulnerable saves of 1: ranged']
  Draught of Terror:
    source: stratagem
    cp: 1
    for: legiones daemonica
    unit: [+1 ap]
  Draught of Terror (Target battle-shocked):
    source: stratagem
    cp: 1
    for: legiones daemonica
    unit: ['reroll wounds: if the target is battle-shocked']
pack:
  name: Daemonic Incursion
  points: 3
  enhancements:
    A'rgath, The King of Blades:
      points: 20
      for: khorne and legiones daemonica
      rules:
        A'rgath, The King of Blades:
          bearer: ['+1 attacks: melee', '+1 strength: melee', '+1 attacks: melee and if it is in the shadow of chaos', '+1 strength: melee and if it is in the shadow of chaos']
    The Endless Gift:
      points: 30
      for: nurgle and legiones daemonica
      rules:
        The Endless Gift:
          bearer: [feel no pain 5+]
    The Everstave:
      points: 25
      for: tzeentch and legiones daemonica
      rules:
        The Everstave:
          bearer: ['+1 strength: ranged', '+3 range: ranged', '+1 strength: ranged and if it is in the shadow', '+3 range: ranged and if it is in the shadow']
    Soulstealer:
      points: 15
      for: slaanesh and legiones daemonica
      rules:
        Soulstealer: ['regain 1 wound on 4+ for each kill: melee and non-if it is in the shadow of chaos', 'regain 1 wound on 3+ for each kill: melee and if it is in the shadow of chaos']
  digests: {Warp Rifts: f0d70dae4a, Draught of Terror: dd94104c96, The Realm of Chaos: 77369220f5, Daemonic Invulnerability: e41ac31b09, Corrupt Realspace: af5d8e691b, Warp Surge: 687ba607b0, Denizens of the Warp: cc9010b62e, 'A’rgath, The King of Blades': 4c0fb6c828, The Everstave: e23b504a38, The Endless Gift: a3fa6061e0, Soulstealer: e9d5844284}
