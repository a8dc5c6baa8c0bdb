# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Wyches:
    faction: Drukhari
    points: 90
    keywords: [aeldari, battleline, drukhari, grenades, infantry, wych cult, wyches]
    toughness: 3
    save: 6+
    wounds: 1
    leadership: 7+
    models:
    - name: Wych
      count: 9
      abilities: [invulnerable 6+, 'invulnerable 4+: melee']
      weapons: [Splinter pistol, Hekatarii blade]
    - name: Hekatrix
      abilities: [invulnerable 6+, 'invulnerable 4+: melee']
      weapons: [Hekatarii blade, Splinter pistol]
    options:
    - model: [Hekatrix]
      replace: [Hekatarii blade]
      with:
      - [Power weapon]
    - model: [Wych]
      replace: [Splinter pistol, Hekatarii blade]
      with:
      - [Gladiatorial weapons]
      up_to: 3
      limits:
      - {of: [Gladiatorial weapons], up_to: 3}
      - {of: [Gladiatorial weapons], up_to: 3, per: 10}
    - model: [Hekatrix]
      replace: [Splinter pistol]
      with:
      - [Blast pistol]
weapons:
  Blast pistol: {range: 6, A: 1, BS: 3+, S: 8, AP: -4, D: D3, abilities: [pistol]}
  Gladiatorial weapons: {range: melee, A: 5, WS: 3+, S: 4, AP: -2, D: 1}
  Hekatarii blade: {range: melee, A: 4, WS: 3+, S: 3, AP: -1, D: 1}
  Power weapon: {range: melee, A: 5, WS: 3+, S: 3, AP: -2, D: 1, abilities: [anti-infantry 3+]}
  Splinter pistol: {range: 12, A: 1, BS: 3+, S: 2, AP: 0, D: 1, abilities: [anti-infantry 3+, assault, pistol]}
pack:
  faction_keywords: [Drukhari]
  digests: {Acrobatic Gladiators: 64c2bd49c1, No Escape: 25a259e362, (models): 83648beef2, (options): 897cf2b847}
