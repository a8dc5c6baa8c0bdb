# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Night Scythe:
    faction: Necrons
    points: 125
    keywords: [fly, necrons, night scythe, transport, vehicle]
    toughness: 9
    save: 3+
    wounds: 12
    leadership: 7+
    weapons: [Twin tesla destructor, Armoured bulk]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Damaged:
        bearer: [damaged 4]
weapons:
  Armoured bulk: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Twin tesla destructor: {range: 36, A: 6, BS: 3+, S: 8, AP: 0, D: 2, abilities: [sustained hits 2, twin-linked]}
pack:
  faction_keywords: [Necrons]
  digests: {Quantum Invader: a6db787c94, Invasion Beams: e6c5c1d62b, Damaged: e89ea3e0d8, (models): 08b413e461, (options): 1512ee08cd}
