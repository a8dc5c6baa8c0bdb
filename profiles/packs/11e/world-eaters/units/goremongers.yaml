# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Goremongers:
    faction: World Eaters
    points: 70
    keywords: [chaos, goremongers, grenades, infantry, khorne, world eaters]
    toughness: 4
    save: 6+
    wounds: 1
    leadership: 7+
    models:
    - name: Goremongers
      count: 7
      weapons: [Autopistol, Chainblade, Close combat weapon]
    - name: Blood Herald
      weapons: [Autopistol, Chainblade, Close combat weapon]
    options:
    - model: [Goremongers]
      replace: [Chainblade]
      with:
      - [Blood harpoon]
      up_to: 1
    - model: [Goremongers]
      replace: [Chainblade]
      with:
      - [Autopistol]
      up_to: 1
weapons:
  Autopistol: {range: 12, A: 1, BS: 4+, S: 3, AP: 0, D: 1, abilities: [pistol]}
  Blood harpoon: {range: 18, A: 1, BS: 4+, S: 5, AP: -1, D: 2, abilities: [assault, sustained hits D3]}
  Chainblade: {range: melee, A: 3, WS: 4+, S: 3, AP: 0, D: 1, abilities: [lance]}
  Close combat weapon: {range: melee, A: 2, WS: 4+, S: 3, AP: 0, D: 1}
pack:
  faction_keywords: [World Eaters]
  digests: {Loping Speed: f5f5b51b50, (models): b1db2f31b9, (options): f89b642961}
