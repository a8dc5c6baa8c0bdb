# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Gretchin:
    faction: Orks
    points: 40
    keywords: [gretchin, grots, infantry, orks]
    models:
    - name: Gretchin
      count: 10
      toughness: 2
      wounds: 1
      leadership: 8+
      weapons: [Grot blasta, Close combat weapon]
    - name: Runtherd
      toughness: 5
      save: 5+
      wounds: 2
      leadership: 7+
      weapons: [Slugga, Runtherd tools]
      rules:
        Runtherd: ['toughness 2: own models 2+']
    sizes:
    - {models: [10, 1], points: 40}
    - {models: [20, 2], points: 80}
weapons:
  Close combat weapon: {range: melee, A: 1, WS: 5+, S: 2, AP: 0, D: 1}
  Grot blasta: {range: 12, A: 1, BS: 4+, S: 3, AP: 0, D: 1, abilities: [pistol]}
  Runtherd tools: {range: melee, A: 3, WS: 3+, S: 5, AP: 0, D: 1}
  Slugga: {range: 12, A: 1, BS: 5+, S: 4, AP: 0, D: 1, abilities: [pistol]}
pack:
  faction_keywords: [Orks]
  digests: {Runtherd: 35190be27e, Thievin’ Scavengers: fde2c523d9, (models): aa25131dcb, (options): e4a4487ebb}
