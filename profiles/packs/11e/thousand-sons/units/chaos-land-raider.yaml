# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Chaos Land Raider:
    faction: Thousand Sons
    points: 220
    keywords: [chaos, chaos land raider, frame, land raider, smoke, thousand sons, transport, tzeentch, vehicle]
    toughness: 12
    save: 2+
    wounds: 16
    leadership: 6+
    weapons: [Twin inferno heavy bolter, 2x Soulshatter lascannon, Armoured tracks]
    rules:
      Deadly Demise D6:
        bearer: [deadly demise D6]
      Damaged:
        bearer: [damaged 5]
    options:
    - with:
      - [Havoc launcher]
    - with:
      - [Inferno combi-bolter]
      - [Inferno combi-weapon]
weapons:
  Armoured tracks: {range: melee, A: 6, WS: 4+, S: 8, AP: 0, D: 1}
  Havoc launcher: {range: 48, A: D6, BS: 3+, S: 5, AP: 0, D: 1, abilities: [blast]}
  Inferno combi-bolter: {range: 24, A: 2, BS: 3+, S: 5, AP: -2, D: 1, abilities: [rapid fire 2]}
  Inferno combi-weapon: {range: 24, A: 1, BS: 4+, S: 5, AP: -2, D: 1, abilities: [anti-infantry 4+, devastating wounds, rapid fire 1]}
  Soulshatter lascannon: {range: 48, A: 2, BS: 3+, S: 12, AP: -3, D: D6+1}
  Twin inferno heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -2, D: 2, abilities: [sustained hits 1, twin-linked]}
pack:
  faction_keywords: [Thousand Sons]
  without: [Cabal of Sorcerers]
  surcharges: {from_copy: 3, later: 20}
  digests: {Assault Ramp: 41e6af5fd7, Damaged: bd4c4f4b01, (models): cdd52d31d9, (options): ca39b5d9ff}
