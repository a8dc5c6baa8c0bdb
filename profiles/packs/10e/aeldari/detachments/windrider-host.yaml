# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Death From On High:
    source: stratagem
    cp: 1
    for: asuryani/vypers and mounted/vypers
    unit: ['reroll wounds: if it has just arrived']
  Focused Firepower:
    source: stratagem
    cp: 1
    for: asuryani/vypers and mounted/vypers
    unit: ['+1 ap: ranged']
  Spiralling Evasion:
    source: stratagem
    cp: 1
    for: asuryani/vypers and mounted/vypers
    turn: opponents
    unit: ['invulnerable 4+: ranged']
  Wind of Blades:
    source: stratagem
    cp: 1
    for: asuryani and mounted/vypers
    unit: ['assault: ranged']
pack:
  name: Windrider Host
  enhancements:
    Firstdrawn Blade: {points: 10, for: asuryani and mounted}
    Mirage Field:
      points: 25
      for: asuryani and mounted
      rules:
        Mirage Field: [-1 to be hit]
    Seersight Strike:
      points: 15
      for: asuryani and mounted and psyker
      rules:
        Seersight Strike:
          bearer: ['anti-monster 2+: psychic', 'anti-vehicle 2+: psychic']
    Echoes of Ulthanesh: {points: 20, for: asuryani and mounted}
  digests: {Ride the Wind: 8020c26478, Death From On High: 2e005ef01f, Focused Firepower: 7265b686ca, Spiralling Evasion: c623d60e6d, Overflight: 974318c477, Wind of Blades: d485359a01, Daring Riders: 0f984d1754, Firstdrawn Blade: c6673e9ada, Mirage Field: fbd44b3da1, Seersight Strike: 61e9ef53da, Echoes of Ulthanesh: 223a4b5f04}
