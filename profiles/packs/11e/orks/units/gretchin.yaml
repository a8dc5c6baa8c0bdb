# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Gretchin:
    faction: Orks
    points: 45
    keywords: [gretchin, grots, infantry, orks]
    toughness: 2
    save: 6+
    wounds: 1
    leadership: 8+
    models: 10
    weapons: [Grot Blasta, Scavenged Shivs]
    sizes:
    - {models: [10], points: 45}
    - {models: [20], points: 80}
weapons:
  Grot Blasta: {range: 12, A: 1, BS: 4+, S: 3, AP: 0, D: 1, abilities: [pistol]}
  Scavenged Shivs: {range: melee, A: 1, WS: 5+, S: 2, AP: 0, D: 1}
pack:
  faction_keywords: [Orks]
