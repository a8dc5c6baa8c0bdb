# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Flare Shields: ['invulnerable 4+: ranged and own unit caladius/own unit pallas grav attack/own unit coronus grav carrier']
  Advanced Stabilisers:
    source: stratagem
    cp: 1
    for: grav assault
    unit: ['assault: ranged']
  Inevitable Annihilation:
    source: stratagem
    cp: 1
    for: grav assault
    unit: ['ignore hit modifiers: ranged']
pack:
  name: Grav-Assault Force
  points: 1
  enhancements:
    Combat Deployment:
      points: 20
      for: grav assault and transport
      upgrade: true
      up_to: 3
      rules:
        Combat Deployment:
          friendly: ['reroll charge: own unit adeptus custodes and if it disembarked']
    Anti-gravitic Mobility: {points: 15, for: grav assault, upgrade: true, up_to: 3}
